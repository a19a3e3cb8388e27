"""The Faction Game as a rule system."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from politik.core.actors import PARTY_ID
from politik.core.arguments import parameters
from politik.core.blanks import Blank
from politik.core.commands import commands_in
from politik.core.contract import System
from politik.core.declarations import Assumption, DecisionKind, Metric, Plan, Rewrite, Roster, Row
from politik.core.table import Table
from politik.core.world import World
from . import (
    aftermath,
    agenda_lines,
    agendas,
    allocation,
    blanks,
    death,
    deeds,
    editing,
    forecasting,
    founding,
    listings,
    news,
    reveals,
    story_lines,
    timelines,
    turn,
)
from .dealings import derived_ties
from .happenings import TELLINGS
from .phrasing import PARTS, parts_of
from .prospects import prospects
from .secrets import secrets, told_by
from .state import Faction, Game, HouseRules


def _clear_part(game: Game, table: Table, actor: str, part: str) -> None:
    if part == "objective":
        death.drop_agenda(table, actor, game.factions[actor])
    elif game.factions[actor].agenda:
        blank: dict[str, Any] = {part: ""}
        agendas.set_agenda(game, table, table.name_of(actor), reword=True, **blank)


class FactionRules(System[Game]):
    kind = "factions"
    title = "The Faction Game"
    member_word = "Faction"
    member_kind = "group"
    state_type = Game
    rules_type = HouseRules
    columns = listings.COLUMNS
    metrics = (Metric("power", "Power", 0, falls_at_zero=True),)
    outcomes = forecasting.OUTCOMES
    tellings = TELLINGS
    reads_ties = True

    commands = commands_in(
        aftermath, agendas, allocation, death, editing, founding, news, reveals, timelines, turn
    )
    decisions: ClassVar[Mapping[str, DecisionKind]] = {
        "failure": DecisionKind(
            aftermath.answer_failure,
            "Whether to carry over or abandon a failed Agenda",
            ("carry", "abandon"),
            assume="carry",
            stands=aftermath.failure_stands,
            usual=aftermath.carry_or_give_up,
        ),
        "why": DecisionKind(aftermath.answer_why, assume="wait", blank=blanks.story_asked),
        "fallout": DecisionKind(aftermath.answer_fallout, assume="wait", blank=blanks.story_asked),
        "vacuum": DecisionKind(
            death.fill_vacuum,
            "What follows a death that leaves fewer than three Factions",
            ("leave", "split", "newcomer"),
            assume="leave",
            stands=death.vacuum_stands,
            usual=death.keep_the_game_alive,
            dice="the die of starting Power, for a newcomer",
        ),
        "return": DecisionKind(
            death.god_returns,
            "How a faded god returns",
            ("growth", "miracle"),
            assume="wait",
            stands=death.return_stands,
            dice="the die of starting Power, for a miracle",
        ),
    }
    assumptions: ClassVar[Mapping[str, Assumption]] = {
        "agendas": Assumption(
            "A Faction without an Agenda",
            {"new": "takes up a new one at once", "none": "goes without"},
        ),
        "allocation": Assumption(
            "Power that you have not allocated",
            {
                "house rule": "follows the house rule “allocation”",
                "ties": "goes half to a Faction's own Agenda, and half where its ties lead",
                "own": "all goes to a Faction's own Agenda",
                "idle": "is not spent",
            },
        ),
    }
    roster = Roster(
        founding.add_faction,
        {
            "agenda": ("current agenda",),
            "objective": ("wants", "goal", "aim"),
            "obstacle": ("however",),
            "scheme": ("therefore", "plan"),
        },
        clear=_clear_part,
    )

    suggestion_tables = (agenda_lines.AGENDAS, *story_lines.TABLES)
    plan_word = "Agenda"
    idle = staticmethod(blanks.idle)
    give_plan = staticmethod(blanks.give_plan)
    texts = staticmethod(blanks.texts)
    renamed = staticmethod(blanks.follow_rename)
    blanks: ClassVar[Mapping[str, Callable[[Game, World, str], Blank]]] = {
        "Agenda": blanks.agenda_blank,
        "news": blanks.news_blank,
    }

    rows = staticmethod(listings.standings)
    odds = staticmethod(listings.odds_rows)
    ties = staticmethod(derived_ties)
    secrets = staticmethod(secrets)
    told_by = staticmethod(told_by)
    take_out = staticmethod(deeds.take_out)
    bring_back = staticmethod(deeds.bring_back)
    shifts = staticmethod(deeds.shifts)
    shift = staticmethod(deeds.shift)
    prospects = staticmethod(prospects)
    moves = staticmethod(forecasting.moves)
    drift = staticmethod(forecasting.drift)
    notices = staticmethod(listings.notices)
    sheets = staticmethod(listings.sheets)

    def start(self, rules: HouseRules, table: Table) -> Game:
        return Game(rules)

    def members(self, state: Game) -> Mapping[str, Faction]:
        return state.factions

    def readings(self, state: Game) -> dict[str, dict[str, int | float]]:
        return {"power": {key: faction.power for key, faction in state.factions.items()}}

    def tidy(self, state: Game, table: Table) -> None:
        most = state.rules.max_power
        for key, faction in state.factions.items():
            if faction.power > most:
                table.changed(key, "Power", faction.power, most)
                faction.power = most
        if state.allocations:
            allocation.repair_allocations(state, table)

    def forget(self, state: Game, table: Table, actor: str) -> None:
        del state.factions[actor]
        death.forget_helper(state, actor)
        state.dealings = {
            source: {target: value for target, value in toward.items() if target != actor}
            for source, toward in state.dealings.items()
            if source != actor
        }
        for number, item in state.news.items():
            if item.faction == actor:
                state.news[number] = replace(item, faction=None)

    def conceal(self, state: Game, hidden: Collection[str]) -> None:
        state.concealed = True
        for faction in state.factions.values():
            # Numbers would count the Agendas and the news that were never revealed.
            faction.agendas_set = int(bool(faction.agenda and not faction.agenda.secret))
            if faction.agenda:
                faction.agenda.number = 1
        seen = [item for item in state.news.values() if item.seen]
        state.news, state.news_made = {}, 0
        for item in seen:
            news.post(state, item)
        dealt = state.dealings.get(PARTY_ID, {})
        state.dealings = {PARTY_ID: {key: dealt[key] for key in state.factions if key in dealt}}

    def prepare(self, state: Game, table: Table) -> None:
        policy = table.policy or {}
        if policy.get("agendas") != "none":
            agendas.roll_agendas(state, table)

    def plans(self, state: Game, world: World, name: str, actor: str) -> Iterator[Plan]:
        faction = state.factions[actor]
        labels = blanks.LABELS
        which = {"faction": world.name_of(actor), "reword": True}
        for part in [] if faction.divine else labels if faction.agenda else ["objective"]:
            text = getattr(faction.agenda, part, "")
            yield Plan(part, labels[part], text, Rewrite(agendas.set_agenda, part, which))

    def roster_rows(self, state: Game, world: World) -> dict[str, Row]:
        rows = super().roster_rows(state, world)
        for key, row in rows.items():
            row |= {part: getattr(state.factions[key].agenda, part, "") for part in PARTS}
        return rows

    def take_extras(self, state: Game, table: Table, actor: str, cells: Mapping[str, str]) -> None:
        name, faction = table.name_of(actor), state.factions[actor]
        given = parts_of(cells.get("agenda", ""), name)
        parts = {part: text for part in PARTS if (text := cells.get(part) or given[part])}
        if not parts:
            return
        for part in PARTS:
            if given[part] and given[part] != parts[part]:
                table.warn(f'{name} has two {part}s, so "{given[part]}" was left out.')
        if faction.divine or not faction.active:
            table.warn(f"{name} is divine or out of play, so its Agenda was left out.")
            return
        # A sheet that was corrected should cost nobody any Power.
        arguments = parameters(agendas.set_agenda).check({"faction": name, "reword": True, **parts})
        agendas.set_agenda(state, table, **arguments)


FACTIONS = FactionRules()
