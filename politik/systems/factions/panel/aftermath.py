"""A card for each Faction after a turn: how it went, why, the fallout, and what comes next."""

from collections.abc import Callable

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.display.reports import Report
from politik.story.suggestions import suggester_for
from politik.widgets.kit import Board, ScreenContext, present
from politik.widgets.suggestions import offer, taking
from ..handle import FactionGame
from . import render

#: The decisions that these cards answer.
KINDS = ("failure", "why", "fallout")


class Aftermath(Board):
    def __init__(
        self, context: ScreenContext, handle: FactionGame, write: Callable[[str], object]
    ) -> None:
        """`write(name)` turns to the form for a Faction's Agenda."""
        self._handle = handle
        living = read(handle).members
        actions = {
            "why": lambda key, text: self._explain(key, why=text),
            "fallout": lambda key, text: self._explain(key, fallout=text),
            "carry": lambda number, _: self._decide(number, "carry"),
            "abandon": lambda number, _: self._decide(number, "abandon"),
            "write": lambda key, _: write(present(living(), key)),
            "roll": lambda key, _: handle.roll_agendas(present(living(), key)),
            "take": taking(lambda key: self._offered().get(key, ()), self._take),
            "rest": lambda *_: context.campaign.decide_all(),
        }
        super().__init__(context, self._html, actions)

    def _explain(self, roll: str, why: str | None = None, fallout: str | None = None) -> Report:
        reader = read(self._handle)
        rolls = {
            f"{key} {faction.result.turn}": reader.world.name_of(key)
            for key, faction in reader.state.factions.items()
            if faction.result
        }
        return self._handle.explain(present(rolls, roll), why, fallout)

    def _offered(self) -> dict[str, tuple[str, ...]]:
        """By the number of a decision, or by the id of a Faction with no Agenda."""
        offers = suggester_for(read(self._handle).timeline).offers
        plans = offers.plans.items()
        return {str(number): texts for number, texts in offers.answers.items()} | {
            f"plan {key}": texts for (system, key), texts in plans if system == self._handle.name
        }

    def _take(self, key: str, text: str) -> Report:
        if key.isdecimal():
            return self._decide(key, text)
        name = read(self._handle).world.name_of(key.removeprefix("plan "))
        return self.context.campaign.give_plan(name, text, self._handle.name)

    def _decide(self, number: str, answer: str) -> Report:
        if number not in read(self._handle).world.questions:
            raise PolitikError("That decision is settled already.")
        return self.context.campaign.decide(int(number), answer)

    def _html(self) -> Markup:
        handle = self._handle
        game = read(handle).state
        world = read(handle).world
        questions = [each for each in world.questions.values() if each.system == handle.name]
        undecided = {each.actors[0]: each.id for each in questions if each.kind == "failure"}
        asked = {each.actors[0] for each in questions if each.kind in KINDS}
        told = {each.actors[0]: each for each in questions if each.form == "text"}
        offered, cards = self._offered(), []

        def offers(key: str) -> Markup:
            return offer("take", key, offered[key]) if key in offered else Markup()

        for key, faction in game.factions.items():
            result = faction.result
            current = result and (result.turn == handle.turn or key in asked)
            idle = faction.active and not (faction.divine or faction.agenda)
            if current or idle:
                cards.append(
                    {
                        "key": key,
                        "name": world.name_of(key),
                        "result": result if current else None,
                        "idle": idle,
                        "decision": undecided.get(key),
                        "offers": {told[key].kind: offers(str(told[key].id))}
                        if key in told
                        else {},
                        "agendas": offers(f"plan {key}"),
                        "rest": (idle or key in asked) and not world.actors[key].starred,
                        "cost": cost_of_abandoning(handle, key),
                    }
                )
        return render("aftermath.html", cards=cards)


def cost_of_abandoning(handle: FactionGame, key: str) -> str:
    """Who would lose Power, and who would not survive it."""
    game = read(handle).state
    if (agenda := game.factions[key].agenda) is None:
        return ""
    losses = []
    for payer in (key, *agenda.helpers):
        faction = game.factions[payer]
        end = "" if faction.power > 1 else " and fades" if faction.divine else " and is destroyed"
        losses.append(
            f"{read(handle).world.name_of(payer)} drops to Power {faction.power - 1}{end}"
        )
    return "; ".join(losses) + "."
