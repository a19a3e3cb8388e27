"""The Wheel, as the rest of politik sees it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import ClassVar

from politik.core.actors import PARTY, PARTY_ID
from politik.core.arguments import Text
from politik.core.contract import System
from politik.core.declarations import (
    Command,
    DecisionKind,
    Metric,
    Move,
    Notice,
    RollTable,
    Roster,
    Row,
    Sheet,
)
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.world import World
from politik.systems.wheel.rules import aims, figures, forecasting, listings, requests, rumors
from politik.systems.wheel.rules.events import rolling
from politik.systems.wheel.rules.house_rules import (
    ALLY,
    ENEMY,
    MOST_INFLUENCE,
    Influence,
    WheelRules,
)
from politik.systems.wheel.rules.matters import drop_dismissed, end_matter
from politik.systems.wheel.rules.odds import turn_odds
from politik.systems.wheel.rules.secrets import conceal
from politik.systems.wheel.rules.state import Court, Figure
from politik.systems.wheel.rules.ties import derived_ties
from politik.systems.wheel.rules.turn import play_turn


def close_matter(court: Court, table: Table, number: int, reason: Text = "") -> None:
    if (matter := court.matters.get(str(number))) is None:
        raise PolitikError(f"Matter {number} is not open. matters() lists those that are.")
    what = listings.matter_text(matter, table.world)
    end_matter(court, table, matter)
    table.log("No longer so: {what}", kind="edit", reason=reason, what=what)


class WheelSystem(System[Court]):
    kind = "wheel"
    title = "The Wheel"
    member_word = "Figure"

    state_type = Court
    rules_type = WheelRules
    commands: ClassVar[Mapping[str, Command]] = {
        "play_turn": Command(play_turn),
        "add_figure": Command(figures.add_figure, setup=True),
        "roll_cast": Command(figures.roll_cast, setup=True),
        "edit": Command(figures.edit),
        "add_aim": Command(aims.add_aim, setup=True),
        "edit_aim": Command(aims.edit_aim),
        "remove_aim": Command(aims.remove_aim),
        "request": Command(requests.request),
        "trigger": Command(rolling.trigger),
        "close_matter": Command(close_matter),
        "rumor": Command(rumors.draw_rumor),
        "add_rumor": Command(rumors.add_rumor, setup=True),
        "edit_rumor": Command(rumors.edit_rumor),
        "remove_rumor": Command(rumors.remove_rumor),
        "add_situation": Command(rumors.add_situation, setup=True),
        "rename_situation": Command(rumors.rename_situation),
        "remove_situation": Command(rumors.remove_situation),
    }
    decisions: ClassVar[Mapping[str, DecisionKind]] = {
        **rolling.DECISIONS,
        "new aim": aims.NEW_AIM,
        "blank rumor": rumors.BLANK_RUMOR,
        "counter-demand": requests.COUNTER_DEMAND,
    }
    metrics = (
        Metric("influence", "Influence", 0, MOST_INFLUENCE),
        Metric("sentiment", "Sentiment", ENEMY, ALLY),
    )
    columns = listings.COLUMNS
    outcomes = forecasting.OUTCOMES
    assumptions = forecasting.ASSUMPTIONS
    roster = Roster(
        "add_figure",
        {
            "influence": ("power", "score"),
            "sphere": ("specialty", "speciality"),
            "status": ("claim", "standing"),
            "sentiment": ("attitude", "disposition", "sentiment to players"),
            "position": ("post", "office"),
            "desires": ("desire", "wants"),
            "methods": ("method", "modus operandi"),
            "history": ("background", "backstory"),
            "goal": ("end goal",),
        },
        {"aims": ("aim", "objectives", "plans")},
    )

    def start(
        self, rules: WheelRules, table: Table, party_influence: Influence | None = None
    ) -> Court:
        table.world.enrol(PARTY)
        score = party_influence or table.roll(PARTY_ID, "Influence", 2, 6)
        wording = "The players start with Influence {score}."
        table.log(wording, public=True, kind="setup", score=score)
        return Court(rules, score)

    def members(self, state: Court) -> Mapping[str, Figure]:
        return state.figures

    def readings(self, state: Court) -> dict[str, dict[str, int | float]]:
        influence: dict[str, int | float] = {}
        sentiment: dict[str, int | float] = {}
        for key, figure in state.figures.items():
            influence[key] = figure.influence if figure.held else figure.base
            sentiment[key] = figure.sentiment
        return {"influence": influence, "sentiment": sentiment}

    def public_readings(self, state: Court) -> dict[str, dict[str, int | float]]:
        everyone = state.figures.items()
        return self.readings(state) | {"sentiment": {k: f.shown_sentiment for k, f in everyone}}

    def rows(self, state: Court, world: World) -> dict[str, Row]:
        return listings.standings(state)

    def odds(self, state: Court, world: World) -> list[Row]:
        return turn_odds(state, world)

    def ties(self, state: Court) -> Iterable[Tie]:
        return derived_ties(state)

    def forget(self, state: Court, table: Table, actor: str) -> None:
        figures.forget(state, table, actor)

    def conceal(self, state: Court, hidden: Collection[str]) -> None:
        conceal(state, hidden)

    def tidy(self, state: Court, table: Table) -> None:
        if state.matters:
            drop_dismissed(state, table)

    def prepare(self, state: Court, table: Table) -> None:
        forecasting.supply_aims(state, table)

    def moves(self, state: Court, world: World) -> Iterable[Move]:
        return forecasting.moves(state, world)

    def drift(self, start: Court, end: Court) -> str | None:
        return forecasting.drift(start, end)

    def notices(self, state: Court, world: World, turn: int) -> Iterable[Notice]:
        return listings.notices(state, world, turn)

    def sheets(self, state: Court, world: World, turn: int) -> Iterator[Sheet]:
        heard = [row for row in listings.rumor_rows(state, world) if row["heard"]]
        for title, rows, columns in (
            ("Aims", listings.aim_rows(state, world), listings.AIM_COLUMNS),
            ("What lasts", listings.matter_rows(state, world, turn), listings.MATTER_COLUMNS[2:]),
            ("Who they are", listings.profiles(state, world), listings.PROFILE_COLUMNS),
            ("Rumors heard", heard, ("about", "rumor", "true")),
        ):
            filled = [name for name in columns if any(row[name] not in ("", None) for row in rows)]
            if filled[1:]:
                yield Sheet(title, [{name: row[name] for name in filled} for row in rows])

    def roll_tables(self, state: Court, world: World) -> Iterable[RollTable]:
        return listings.roll_tables(state, world)

    def roster_rows(self, state: Court, world: World) -> dict[str, Row]:
        rows = self.rows(state, world)
        return {
            actor: {
                **{name: rows[actor][name] for name in listings.COLUMNS[:4]},
                **asdict(figure.profile),
                "aims": "\n".join(map(aims.write_aim, figure.aims)),
            }
            for actor, figure in state.figures.items()
        }

    def take_extras(self, state: Court, table: Table, actor: str, cells: Mapping[str, str]) -> None:
        aims.take_listed(state, table, actor, cells.get("aims", ""))


WHEEL = WheelSystem()
