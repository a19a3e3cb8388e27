"""Rebellion, as a GM types it."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from politik.campaign.handle import Handle, SystemPlots
from politik.core.table import find_among
from politik.core.typed_dice import Rolls
from politik.display.frames import rows_frame
from politik.display.reports import Report
from politik.plots.theme import Figure
from politik.systems.rebellion.plots import control_figure
from politik.systems.rebellion.rules import listings, odds
from politik.systems.rebellion.rules.state import War
from politik.systems.rebellion.rules.system import REBELLION


class RebellionPlots(SystemPlots[War]):
    """The charts of a rebellion."""

    def control(self) -> Figure:
        """Each side's share of control, month by month, in a band for each of its affiliations."""
        handle = self._handle
        return control_figure(handle._state, handle._world, handle._timeline.readings(handle.name))


class Rebellion(Handle[War]):
    """Affiliations use one power a month, and their scale follows their capital."""

    _system = REBELLION

    @property
    def victors(self) -> list[str]:
        """The winning side, once you have called the war."""
        return [self._world.name_of(actor) for actor in self._state.victors]

    @property
    def plot(self) -> RebellionPlots:
        """Its charts."""
        return RebellionPlots(self)

    def add_affiliation(
        self,
        name: str,
        kind: str,
        scale: int,
        capital: int | None = None,
        powers: Sequence[str] | None = None,
        side: str = "",
        outside: bool = False,
        again: bool = False,
    ) -> Report:
        """Add a party to the struggle. `kind` is a type in `kinds()`, such as "government".

        Capital starts equal to scale, and three powers are drawn if you name none. Those with the
        same `side` fight together. `outside` marks a foreign power, which follows the same rules.
        """
        return self._run(
            "add_affiliation",
            again=again,
            name=name,
            kind=kind,
            scale=scale,
            capital=capital,
            powers=powers,
            side=side,
            outside=outside,
        )

    def roll_cast(self, count: int = 4, again: bool = False) -> Report:
        """Add affiliations with invented names: first a government, if there is none."""
        return self._run("roll_cast", again=again, count=count)

    def order(
        self,
        name: str,
        power: str,
        target: str | None = None,
        drop: str | None = None,
        take: str | None = None,
    ) -> Report:
        """Order a power for the coming month, "rest", or "restructuring" with `drop` and `take`.

        The policy chooses for those with no order, and picks any target that you leave out.
        """
        return self._run("order", name=name, power=power, target=target, drop=drop, take=take)

    def cancel_order(self, name: str) -> Report:
        """Leave an affiliation's coming month to the policy."""
        return self._run("cancel_order", name=name)

    def adjust(self, name: str, capital: int, reason: str = "") -> Report:
        """Enter capital gained or lost in the coming month, in place of any entered before.

        Unlike an edit, it lands after Consolidation, and so counts at the month's end.
        """
        return self._run("adjust", name=name, capital=capital, reason=reason)

    def play_turn(
        self, rolls: Rolls = None, outcomes: Mapping[str, bool | None] | None = None
    ) -> Report:
        """Play a month. An affiliation's `rolls` are its d20, then the defender's if it attacks.

        `outcomes` calls a power a success (True) or a failure in place of the dice.
        """
        return self._run("play_turn", rolls, outcomes=outcomes)

    def declare_victory(self, name: str | None, reason: str = "") -> Report:
        """Call the war for a side, or for an affiliation and its side. None takes it up again."""
        return self._run("declare_victory", name=name, reason=reason)

    def control(self) -> pd.DataFrame:
        """Each share of control in percent, and the capital to gain or lose for scale to change."""
        rows = listings.control(self._state, self._world)
        return pd.DataFrame(rows, columns=list(listings.CONTROL_COLUMNS)).set_index("affiliation")

    def orders(self) -> pd.DataFrame:
        """The coming month's orders, modifiers to the next check, and capital that you entered."""
        return rows_frame(listings.orders(self._state, self._world))

    def power_odds(self, name: str, exact: bool = False) -> pd.DataFrame:
        """The chance of each of an affiliation's powers against each target, with its effects."""
        actor = find_among(self._world, "affiliation", name, self._state.affiliations)
        return rows_frame(odds.power_odds(self._state, self._world, actor), exact)

    def powers(self) -> pd.DataFrame:
        """The table of powers. Its numbers are politik's own; change them with `set_power`."""
        return rows_frame(listings.powers(self._state))

    def kinds(self) -> pd.DataFrame:
        """The table of types: each one's strong check and the powers that it may hold."""
        return rows_frame(listings.kinds(self._state))

    def set_power(self, name: str, **changes: Any) -> Report:
        """Change a power or add one, as in `set_power("raid", cost=1)`.

        A power has a `check`, an `aim` ("self", "rival" or "friend"), a `cost` and a `difficulty`.
        Success brings `capital`, `modifier`, `target_capital` and `target_modifier`; failure brings
        `failure_capital` and `failure_modifier`. A modifier goes on the next check.
        """
        return self._run("set_power", name=name, **changes)

    def set_kind(
        self, name: str, strong_check: str | None = None, powers: Sequence[str] | None = None
    ) -> Report:
        """Change a type of affiliation, or add one."""
        return self._run("set_kind", name=name, strong_check=strong_check, powers=powers)

    def remove_power(self, name: str) -> Report:
        """Strike a power that nobody holds from both tables."""
        return self._run("remove_power", name=name)

    def remove_kind(self, name: str) -> Report:
        """Strike a type that no affiliation has from the table."""
        return self._run("remove_kind", name=name)
