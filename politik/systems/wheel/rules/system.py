"""The Wheel, as the rest of politik sees it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from politik.core.actors import PARTY, PARTY_ID
from politik.core.blanks import Blank
from politik.core.commands import commands_in
from politik.core.contract import System
from politik.core.declarations import DecisionKind, Metric, Plan, Rewrite, Roster, Row, Sheet
from politik.core.table import Table
from politik.core.world import World
from . import (
    aim_lines,
    aims,
    blanks,
    closing,
    deeds,
    figures,
    forecasting,
    listings,
    requests,
    reveals,
    rumors,
    suggestion_tables,
    turn,
)
from .events import rolling
from .happenings import TELLINGS
from .house_rules import ALLY, ENEMY, MOST_INFLUENCE, Influence, WheelRules
from .long_aims import clock_text, is_long
from .matters import drop_dismissed
from .odds import turn_odds
from .prospects import prospects
from .renaming import follow_rename
from .secret_ids import aim_id
from .secrets import conceal, secrets, told_by, unshared
from .state import Court, Figure
from .ties import derived_ties


class WheelSystem(System[Court]):
    kind = "wheel"
    title = "The Wheel"
    member_word = "Figure"
    feeling = "sentiment"

    state_type = Court
    rules_type = WheelRules
    commands = commands_in(aims, figures, requests, reveals, rolling, rumors, closing, turn)
    decisions: ClassVar[Mapping[str, DecisionKind]] = {
        **rolling.DECISIONS,
        "new aim": replace(aim_lines.NEW_AIM, blank=blanks.aim_asked),
        "blank rumor": replace(rumors.BLANK_RUMOR, blank=blanks.rumor_asked),
        "counter-demand": requests.COUNTER_DEMAND,
    }
    metrics = (
        Metric("influence", "Influence", 0, MOST_INFLUENCE, falls_at_zero=True),
        Metric("sentiment", "Sentiment", ENEMY, ALLY),
    )
    columns = listings.COLUMNS
    outcomes = forecasting.OUTCOMES
    tellings = TELLINGS
    assumptions = forecasting.ASSUMPTIONS
    roster = Roster(
        figures.add_figure,
        {"aims": ("aim", "objectives", "plans")},
        lists={"aims": aim_lines.LISTING},
    )

    suggestion_tables = suggestion_tables.TABLES
    plan_word = "Aim"
    idle = staticmethod(blanks.idle)
    give_plan = staticmethod(aim_lines.give_line)
    texts = staticmethod(blanks.texts)
    blanks: ClassVar[Mapping[str, Callable[[Court, World, str], Blank]]] = {
        "Aim": blanks.aim_blank,
        "rumor": blanks.rumor_blank,
    }

    odds = staticmethod(turn_odds)
    ties = ties_from = staticmethod(derived_ties)
    forget = staticmethod(figures.forget)
    take_out = staticmethod(deeds.take_out)
    bring_back = staticmethod(deeds.bring_back)
    shifts = staticmethod(deeds.shifts)
    shift = staticmethod(deeds.shift)
    feel = staticmethod(deeds.feel)
    unmask = staticmethod(deeds.unmask)
    killing_of = staticmethod(deeds.killing_of)
    renamed = staticmethod(follow_rename)
    conceal = staticmethod(conceal)
    secrets = staticmethod(secrets)
    unshared = staticmethod(unshared)
    told_by = staticmethod(told_by)
    prepare = staticmethod(forecasting.supply_aims)
    prospects = staticmethod(prospects)
    moves = staticmethod(forecasting.moves)
    drift = staticmethod(forecasting.drift)
    notices = staticmethod(listings.notices)
    roll_tables = staticmethod(listings.roll_tables)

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

    def fate_of(self, state: Court, actor: str) -> str:
        return fate.how if (fate := state.figures[actor].fate) else ""

    def readings(self, state: Court) -> dict[str, dict[str, int | float]]:
        everyone = state.figures.items()
        return {
            "influence": {key: figure.influence for key, figure in everyone},
            "sentiment": {key: figure.sentiment for key, figure in everyone},
        }

    def readings_row(
        self, state: Court, metrics: Sequence[str], actors: Sequence[str]
    ) -> list[Any]:
        figures: Collection[Figure] = state.figures.values()
        if len(figures) > len(actors):  # Newcomers are not followed.
            figures = [state.figures[actor] for actor in actors]
        influence, sentiment = [], []
        for figure in figures:
            influence.append(figure.influence if figure.held else figure.base)
            sentiment.append(figure.sentiment)
        return influence + sentiment

    def public_readings(self, state: Court) -> dict[str, dict[str, int | float]]:
        everyone = state.figures.items()
        return self.readings(state) | {"sentiment": {k: f.shown_sentiment for k, f in everyone}}

    def rows(self, state: Court, world: World) -> dict[str, Row]:
        return listings.standings(state)

    def in_short(self, state: Court, world: World) -> str:
        if state.ruler:
            return f"{world.name_of(state.ruler)} rules"
        # A court that has lost nobody may never have had a throne.
        return "nobody rules" if len(state.active()) < len(state.figures) else ""

    def party_row(self, state: Court) -> Row:
        return {"influence": state.party_influence}

    def tidy(self, state: Court, table: Table) -> None:
        if state.matters:
            drop_dismissed(state, table)

    def plans(self, state: Court, world: World, name: str, actor: str) -> Iterator[Plan]:
        whose = {"figure": world.name_of(actor)}
        for priority, aim in enumerate(state.figures[actor].aims, 1):
            rewrite = Rewrite(aims.edit_aim, "text", whose | {"aim": aim.text})
            label = f"Aim {priority}" + f" ({clock_text(aim)})" * is_long(state, aim)
            yield Plan(aim_id(world, name, actor, aim.text), label, aim.text, rewrite)
        yield Plan("new", "New Aim", "", Rewrite(aims.add_aim, "text", whose))

    def sheets(self, state: Court, world: World, turn: int) -> Iterator[Sheet]:
        heard = [row for row in listings.rumor_rows(state, world) if row["heard"]]
        for title, rows, columns in (
            ("Aims", listings.aim_rows(state, world), (*listings.AIM_COLUMNS, "clock")),
            ("What lasts", listings.matter_rows(state, world, turn), listings.MATTER_COLUMNS[2:]),
            ("Who they are", listings.profiles(state, world), listings.PROFILE_COLUMNS),
            ("Rumors heard", heard, ("about", "rumor", "true")),
        ):
            filled = [name for name in columns if any(row[name] not in ("", None) for row in rows)]
            if filled[1:]:
                yield Sheet(title, [{name: row[name] for name in filled} for row in rows])

    def roster_rows(self, state: Court, world: World) -> dict[str, Row]:
        rows = self.rows(state, world)
        return {
            actor: {
                **{name: rows[actor][name] for name in listings.COLUMNS[:4]},
                **figure.profile.parts(),
                "aims": "\n".join(map(aim_lines.write_aim, figure.aims)),
            }
            for actor, figure in state.figures.items()
        }

    def take_extras(self, state: Court, table: Table, actor: str, cells: Mapping[str, str]) -> None:
        aim_lines.take_listed(state, table, actor, cells.get("aims", ""))


WHEEL = WheelSystem()
