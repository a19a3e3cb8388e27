"""The Moot, as the rest of politik sees it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from politik.core.actors import PARTY, PARTY_ID, Kind
from politik.core.commands import commands_in
from politik.core.contract import System
from politik.core.declarations import Metric, Notice, RollTable, Roster, Row, Sheet
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.world import World
from . import (
    agenda,
    autoplay,
    convening,
    days,
    deeds,
    events,
    forecasting,
    leaving,
    listings,
    meetings,
    nobles,
    pending,
    pool,
    reveals,
    social,
    voting,
)
from .happenings import TELLINGS
from .prospects import prospects
from .secrets import background, conceal, secrets, told_by
from .state import Noble, State
from .tables import SENTIMENT, UNKNOWN, Rules


def _readings(
    state: State, nobles: Collection[tuple[str, Noble]]
) -> dict[str, dict[str, int | float]]:
    return {
        "points": {key: noble.points for key, noble in nobles},
        "sentiment": {
            key: SENTIMENT[noble.disposition]
            for key, noble in nobles
            if noble.disposition != UNKNOWN
        },
        "bloc": {PARTY_ID: len(state.bloc())},
        "pool": {PARTY_ID: state.pool},
    }


class MootSystem(System[State]):
    kind = "moot"
    title = "The Moot"
    member_word = "noble"
    feeling = "disposition"
    turn_word = "day"
    turn_days = 1
    on_calendar = False
    counts_turn_last = True

    state_type = State
    rules_type = Rules
    commands = commands_in(
        agenda, autoplay, convening, days, deeds, events, meetings, nobles, reveals, social, voting
    )
    decisions = pending.DECISIONS
    metrics = (
        Metric("points", "Influence Points", 0, 25),
        Metric("sentiment", "Sentiment toward the bloc", -100, 100),
        Metric("bloc", "Votes in the bloc", 0, of_party=True),
        Metric("pool", "Points in the pool", 0, of_party=True),
    )
    charted = "bloc"
    columns = listings.COLUMNS
    outcomes = forecasting.OUTCOMES
    tellings = TELLINGS
    assumptions = autoplay.ASSUMPTIONS
    roster = Roster(
        nobles.add_noble,
    )
    forecast_runs = 150

    conceal = staticmethod(conceal)
    secrets = staticmethod(secrets)
    told_by = staticmethod(told_by)
    background = staticmethod(background)
    take_out = staticmethod(deeds.take_out)
    bring_back = staticmethod(deeds.bring_back)
    feel = staticmethod(deeds.feel)
    prospects = staticmethod(prospects)
    moves = staticmethod(forecasting.moves)
    drift = staticmethod(forecasting.drift)

    def start(self, rules: Rules, table: Table) -> State:
        table.world.enrol(PARTY)
        return State(rules)

    def members(self, state: State) -> Mapping[str, Noble]:
        return state.nobles

    def kind_of(self, state: State, actor: str) -> Kind:
        return "pc" if state.nobles[actor].player else "person"

    def readings(self, state: State) -> dict[str, dict[str, int | float]]:
        return _readings(state, state.nobles.items())

    def readings_row(
        self, state: State, metrics: Sequence[str], actors: Sequence[str]
    ) -> list[Any]:
        """The crowd, whom a forecast does not follow, are not read."""
        nobles = state.nobles
        readings = _readings(state, [(key, nobles[key]) for key in actors if key in nobles])
        return [value for metric in metrics for value in map(readings[metric].get, actors)]

    def public_readings(self, state: State) -> dict[str, dict[str, int | float]]:
        readings = self.readings(state)
        known = {
            key: value for key, value in readings["sentiment"].items() if state.nobles[key].met
        }
        return readings | {"sentiment": known}

    def rows(self, state: State, world: World) -> dict[str, Row]:
        return listings.standings(state)

    def odds(self, state: State, world: World) -> list[Row]:
        return listings.vote_odds(state)

    def ties(self, state: State) -> Iterator[Tie]:
        for key, noble in state.nobles.items():
            if noble.active and noble.met:
                label = "in the bloc" if noble.disposition == "bloc" else noble.disposition
                yield Tie(key, PARTY_ID, SENTIMENT[noble.disposition], label)

    def tidy(self, state: State, table: Table) -> None:
        if not state.opened:
            pool.derive(state)
        pending.close_unanswered(state, table)

    def forget(self, state: State, table: Table, actor: str) -> None:
        leaving.forget(state, table, actor)

    def turn_name(self, state: State, now: int, turn: int) -> str:
        # A day's turn is counted as it ends, and each Moot counts its days anew.
        starts = (*state.earlier_starts, state.start(now))
        start = max((each for each in starts if each <= turn), default=0)
        return f"day {turn - start + 1}"

    def horizon(self, state: State, turn: int) -> int:
        return len(state.days) - state.day + 1 if state.days else 7

    def finished(self, state: State) -> bool:
        return state.adjourned

    def notices(self, state: State, world: World, turn: int) -> Iterable[Notice]:
        return listings.notices(state, world)

    def sheets(self, state: State, world: World, turn: int) -> Iterator[Sheet]:
        coming = [row for row in listings.calendar(state, world) if row["day"] >= state.day]
        for title, rows in (
            ("The agenda", listings.agenda(state, world)),
            ("The social calendar", coming),
            ("The pool", listings.ledger(state, world)),
        ):
            if rows:
                filled = [name for name in rows[0] if any(r[name] not in (None, "") for r in rows)]
                yield Sheet(title, [{name: row[name] for name in filled} for row in rows])

    def roll_tables(self, state: State, world: World) -> Iterable[RollTable]:
        return listings.roll_tables(state)

    def roster_rows(self, state: State, world: World) -> dict[str, Row]:
        return {
            key: {name: getattr(noble, name) for name in self.roster.columns}
            | ({"disposition": None} if noble.disposition == UNKNOWN else {})
            for key, noble in state.nobles.items()
        }


MOOT = MootSystem()
