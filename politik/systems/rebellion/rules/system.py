"""Rebellion, as the rest of politik sees it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from politik.core.commands import commands_in
from politik.core.contract import System
from politik.core.declarations import DecisionKind, Metric, Notice, Plan, Roster, Row, Sheet
from politik.core.table import Table
from politik.core.world import World
from . import deeds, forecasting, house_tables, listings, month, orders, secrets, setup, victory
from .happenings import TELLINGS
from .odds import month_odds
from .prospects import prospects
from .state import Affiliation, RebellionRules, War
from .ties import derived_ties
from .victory import VICTORY


class RebellionSystem(System[War]):
    kind = "rebellion"
    title = "Rebellion"
    member_word = "affiliation"
    member_kind = "group"
    turn_word = "month"
    turn_days = 30

    state_type = War
    rules_type = RebellionRules
    commands = commands_in(house_tables, month, orders, secrets, setup, victory)
    decisions: ClassVar[Mapping[str, DecisionKind]] = {"victory": VICTORY}
    metrics = (Metric("scale", "Scale", 0, falls_at_zero=True), Metric("capital", "Capital"))
    columns = listings.COLUMNS
    outcomes = forecasting.OUTCOMES
    tellings = TELLINGS
    reads_ties = True
    assumptions = forecasting.ASSUMPTIONS
    roster = Roster(
        setup.add_affiliation,
    )

    odds = staticmethod(month_odds)
    secrets = staticmethod(secrets.declared)
    ties = staticmethod(derived_ties)
    take_out = staticmethod(deeds.take_out)
    bring_back = staticmethod(deeds.bring_back)
    shifts = staticmethod(deeds.shifts)
    shift = staticmethod(deeds.shift)
    prospects = staticmethod(prospects)
    moves = staticmethod(forecasting.moves)
    drift = staticmethod(forecasting.drift)

    def start(self, rules: RebellionRules, table: Table) -> War:
        house_tables.refuse_broken_tables(rules)
        return War(rules)

    def members(self, state: War) -> Mapping[str, Affiliation]:
        return state.affiliations

    def readings(self, state: War) -> dict[str, dict[str, int | float]]:
        everyone = state.affiliations.items()
        return {
            "scale": {key: each.scale for key, each in everyone},
            "capital": {key: each.capital for key, each in everyone},
        }

    def rows(self, state: War, world: World) -> dict[str, Row]:
        return listings.standings(state)

    def tidy(self, state: War, table: Table) -> None:
        if table.recording:  # A forecast never edits the rules.
            house_tables.refuse_broken_tables(state.rules)
            house_tables.refuse_stranded_affiliations(state, table)
            most = state.rules.max_modifier
            for each in state.affiliations.values():
                each.modifier = max(-most, min(most, each.modifier))
        orders.drop_stale_orders(state, table)

    def forget(self, state: War, table: Table, actor: str) -> None:
        del state.affiliations[actor]
        state.victors = tuple(each for each in state.victors if each != actor)
        for each in state.affiliations.values():
            for dealings in each.deeds():
                dealings.pop(actor, None)

    def notices(self, state: War, world: World, turn: int) -> Iterable[Notice]:
        return listings.notices(state, world)

    def plans(self, state: War, world: World, name: str, actor: str) -> Iterator[Plan]:
        if order := listings.order_text(state.affiliations[actor], world):
            yield Plan("order", "Order", order)

    def sheets(self, state: War, world: World, turn: int) -> Iterator[Sheet]:
        if not state.active():
            return
        yield Sheet("Control", listings.control(state, world))
        if given := [row for row in listings.orders(state, world) if row["order"]]:
            yield Sheet("Orders for the coming month", given)
        held = {power for each in state.active().values() for power in each.powers}
        in_play = [row for row in listings.powers(state) if row["power"] in held]
        yield Sheet("Powers in play (politik's own numbers)", in_play)

    def roster_rows(self, state: War, world: World) -> dict[str, Row]:
        rows = super().roster_rows(state, world)
        return {key: {**row, "powers": ", ".join(row["powers"])} for key, row in rows.items()}


REBELLION = RebellionSystem()
