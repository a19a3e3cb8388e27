"""Influence dice, as the rest of politik sees them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import ClassVar

from politik.core.arguments import Name, checked
from politik.core.commands import commands_in
from politik.core.contract import System
from politik.core.declarations import (
    DecisionKind,
    Listing,
    Metric,
    Notice,
    Plan,
    RollTable,
    Roster,
    Row,
    Sheet,
)
from politik.core.names import fold
from politik.core.table import Table
from politik.core.world import World
from . import deeds, forecasting, listings, setup, week
from .happenings import TELLINGS
from .members import DISSOLUTION, release_landmarks
from .odds import week_odds
from .prospects import prospects
from .state import City, InfluenceRules, Organization
from .ties import derived_ties


def _hold(city: City, table: Table, actor: str, landmark: str) -> None:
    name = checked("landmark", Name, landmark)
    place = setup.give_landmark if fold(name) in map(fold, city.landmarks) else setup.add_landmark
    place(city, table, name, table.name_of(actor))


LANDMARKS = Listing(
    lambda cell: [it.strip() for it in cell.replace("\n", ";").split(";") if it.strip()],
    str,
    _hold,
    drop=lambda city, table, _, name: setup.give_landmark(city, table, name, None),
)


class InfluenceSystem(System[City]):
    kind = "influence"
    title = "Influence dice"
    member_word = "organization"
    member_kind = "group"
    turn_word = "week"

    state_type = City
    rules_type = InfluenceRules
    commands = commands_in(setup, week)
    decisions: ClassVar[Mapping[str, DecisionKind]] = {"dissolution": DISSOLUTION}
    metrics = (
        Metric("influence", "Influence die", 4, 12),
        Metric("wealth", "Wealth die", 4, 12),
        Metric("size", "Size Die", 4, 12),
        Metric("influence_points", "Influence points"),
        Metric("wealth_points", "Wealth points"),
        Metric("members", "Members", 0),
    )
    columns = listings.COLUMNS
    outcomes = forecasting.OUTCOMES
    tellings = TELLINGS
    assumptions = forecasting.ASSUMPTIONS
    roster = Roster(
        setup.add_organization,
        {"landmarks": ("landmark", "holdings", "edifices")},
        lists={"landmarks": LANDMARKS},
    )

    odds = staticmethod(week_odds)
    ties = staticmethod(derived_ties)
    take_out = staticmethod(deeds.take_out)
    bring_back = staticmethod(deeds.bring_back)
    shifts = staticmethod(deeds.shifts)
    shift = staticmethod(deeds.shift)
    prospects = staticmethod(prospects)
    moves = staticmethod(forecasting.moves)
    drift = staticmethod(forecasting.drift)

    def start(self, rules: InfluenceRules, table: Table) -> City:
        return City(rules)

    def members(self, state: City) -> Mapping[str, Organization]:
        return state.organizations

    def readings(self, state: City) -> dict[str, dict[str, int | float]]:
        everyone, size_die = state.organizations.items(), state.rules.size_die
        return {
            "influence": {key: each.influence for key, each in everyone},
            "wealth": {key: each.wealth for key, each in everyone},
            "size": {key: size_die(each.members) for key, each in everyone},
            "influence_points": {key: each.influence_points for key, each in everyone},
            "wealth_points": {key: each.wealth_points for key, each in everyone},
            "members": {key: each.members for key, each in everyone},
        }

    def rows(self, state: City, world: World) -> dict[str, Row]:
        return listings.standings(state)

    def forget(self, state: City, table: Table, actor: str) -> None:
        del state.organizations[actor]
        release_landmarks(state, actor)
        for organization in state.organizations.values():
            organization.dealings.pop(actor, None)
        state.board.pop(actor, None)
        for action in state.board.values():
            if action.target == actor:
                action.target = None

    def conceal(self, state: City, hidden: Collection[str]) -> None:
        # A line with its target blanked would show that there was one.
        state.board = {key: line for key, line in state.board.items() if line.target not in hidden}

    def horizon(self, state: City, turn: int) -> int:
        return state.weeks_left

    def notices(self, state: City, world: World, turn: int) -> Iterable[Notice]:
        return listings.notices(state, world)

    def plans(self, state: City, world: World, name: str, actor: str) -> Iterator[Plan]:
        if row := dict(zip(state.board, listings.board(state, world), strict=True)).get(actor):
            target = f", aimed at {row['target']}" if row["target"] else ""
            yield Plan("board", "This week", f"{row['activity']}{target} ({row['outcome']})")

    def sheets(self, state: City, world: World, turn: int) -> Iterator[Sheet]:
        if state.board:
            yield Sheet("The week's board", listings.board(state, world))
        if state.landmarks:
            yield Sheet("Landmarks", listings.landmarks(state, world))

    def roll_tables(self, state: City, world: World) -> Iterable[RollTable]:
        return [listings.activity_table()]

    def roster_rows(self, state: City, world: World) -> dict[str, Row]:
        names = [*self.roster.columns, *self.roster.extras]
        rows = self.rows(state, world)
        return {key: {name: row[name] for name in names} for key, row in rows.items()}

    def take_extras(self, state: City, table: Table, actor: str, cells: Mapping[str, str]) -> None:
        listed = cells.get("landmarks", "").replace("\n", ";")
        if listed == "; ".join(state.held_by(actor)):
            return
        for name in LANDMARKS.lines(listed):
            LANDMARKS.put(state, table, actor, name)


INFLUENCE = InfluenceSystem()
