"""Clocks, as the rest of politik sees them."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from politik.core.commands import commands_in
from politik.core.contract import System
from politik.core.declarations import Metric, Roster, Row
from politik.core.names import fold, heading
from politik.core.table import Table
from politik.core.world import World
from . import casting, clocks, factions, forecasting, listings, ticking, tracks
from .odds import clock_odds
from .prospects import TELLINGS, prospects
from .roster import EXTRAS, LISTING, roster_rows, take_extras
from .state import TIER, City, ClockRules, Faction, Track


def _metric(track: Track) -> Metric:
    return Metric(track.name, heading(track.name), track.low, track.high)


class ClockSystem(System[City]):
    kind = "clocks"
    title = "Clocks"
    member_word = "faction"
    member_kind = "group"

    state_type = City
    rules_type = ClockRules
    commands = commands_in(casting, clocks, factions, ticking, tracks)
    metrics = (_metric(TIER),)
    columns = (TIER.name, "active")
    roster = Roster(factions.add_faction, EXTRAS, (TIER.name,), {"clocks": LISTING})
    outcomes = forecasting.OUTCOMES
    tellings = TELLINGS
    assumptions = forecasting.ASSUMPTIONS

    odds = staticmethod(clock_odds)
    secrets = staticmethod(clocks.secrets)
    forget = staticmethod(factions.forget)
    removed = staticmethod(factions.removed)
    take_out = staticmethod(factions.take_out)
    bring_back = staticmethod(factions.bring_back)
    shifts = staticmethod(factions.shifts)
    shift = staticmethod(factions.shift)
    feel = staticmethod(factions.feel)
    ties = staticmethod(factions.ties)
    tick = staticmethod(ticking.tick)
    tidy = staticmethod(tracks.tidy)
    moves = staticmethod(forecasting.moves)
    notices = staticmethod(listings.notices)
    prospects = staticmethod(prospects)
    plans = staticmethod(listings.plans)
    sheets = staticmethod(listings.sheets)
    roll_tables = staticmethod(listings.roll_tables)
    roster_rows = staticmethod(roster_rows)
    take_extras = staticmethod(take_extras)

    def start(self, rules: ClockRules, table: Table) -> City:
        city = City(rules)
        self.tidy(city, table)
        return city

    def members(self, state: City) -> Mapping[str, Faction]:
        return state.factions

    def is_empty(self, state: City) -> bool:
        return not (state.factions or state.clocks)

    def clocks(self, state: City) -> Collection[str]:
        return state.clocks

    def clock_faces(self, state: City) -> Mapping[str, tuple[int, int]]:
        return {title: (it.filled, it.segments) for title, it in state.clocks.items()}

    def outsiders(self, state: City) -> Collection[str]:
        return {it.owner for it in state.clocks.values() if it.owner} - state.factions.keys()

    def metrics_of(self, state: City) -> tuple[Metric, ...]:
        return tuple(map(_metric, state.rules.tracks))

    def columns_of(self, state: City) -> tuple[str, ...]:
        return (*(track.name for track in state.rules.tracks), "active")

    def roster_of(self, state: City) -> Roster:
        return replace(self.roster, further=tuple(track.name for track in state.rules.tracks))

    def readings(self, state: City) -> dict[str, dict[str, int | float]]:
        everyone = state.factions.items()
        return {
            track.name: {key: faction.tracks[track.name] for key, faction in everyone}
            for track in state.rules.tracks
        }

    def rows(self, state: City, world: World) -> dict[str, Row]:
        return {
            key: {it.name: faction.tracks[it.name] for it in state.rules.tracks}
            | {"active": faction.active}
            for key, faction in state.factions.items()
        }

    def conceal(self, state: City, hidden: Collection[str]) -> None:
        for clock in state.clocks.values():
            clock.portents = clock.reached()
        # The order in which they were made would tell which is the older plot.
        state.clocks = dict(sorted(state.clocks.items(), key=lambda pair: fold(pair[0])))


CLOCKS = ClockSystem()
