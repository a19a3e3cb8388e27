"""A card for each Faction after a turn: how it went, why, the fallout, and what comes next."""

from collections.abc import Callable

from markupsafe import Markup

from politik.campaign.reading import read
from politik.widgets.kit import Board, ScreenContext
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
        actions = {
            "why": lambda name, text: handle.explain(name, why=text),
            "fallout": lambda name, text: handle.explain(name, fallout=text),
            "carry": lambda number, _: context.campaign.decide(int(number), "carry"),
            "abandon": lambda number, _: context.campaign.decide(int(number), "abandon"),
            "write": lambda name, _: write(name),
            "roll": lambda name, _: handle.roll_agendas(name),
        }
        super().__init__(context, self._html, actions)

    def _html(self) -> Markup:
        handle = self._handle
        game = read(handle).state
        world = read(handle).world
        questions = [each for each in world.questions.values() if each.system == handle.name]
        undecided = {each.actors[0]: each.id for each in questions if each.kind == "failure"}
        asked = {each.actors[0] for each in questions if each.kind in KINDS}
        cards = []
        for key, faction in game.factions.items():
            result = faction.result
            current = result and (result.turn == handle.turn or key in asked)
            idle = faction.active and not (faction.divine or faction.agenda)
            if current or idle:
                cards.append(
                    {
                        "name": world.name_of(key),
                        "result": result if current else None,
                        "idle": idle,
                        "decision": undecided.get(key),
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
