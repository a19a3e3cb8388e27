"""Rebellion, as a GM types it."""

from __future__ import annotations

from politik.campaign.handle import Handle, SystemPlots
from politik.campaign.methods import method
from politik.core.deferring import deferred
from politik.core.table import find_among
from .rules import house_tables, listings, month, odds, orders, secrets, setup, victory
from .rules.state import War
from .rules.system import REBELLION

with deferred():
    import pandas as pd

    from politik.display import frames
    from politik.plots import theme
    from . import plots


class RebellionPlots(SystemPlots[War]):
    """The charts of a rebellion."""

    def control(self) -> theme.Figure:
        """Each side's share of control, month by month, in a band for each of its affiliations."""
        handle = self._handle
        return plots.control_figure(
            handle._state, handle._world, handle._timeline.readings(handle.name)
        )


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

    add_affiliation = method(setup.add_affiliation)
    edit = method(setup.edit)
    roll_cast = method(setup.roll_cast)
    order = method(orders.order)
    reveal_order = method(secrets.reveal_order)
    reveal_sabotage = method(secrets.reveal_sabotage)
    cancel_order = method(orders.cancel_order)
    remove_order = cancel_order
    adjust = method(orders.adjust)
    play_turn = method(month.play_turn)
    declare_victory = method(victory.declare_victory)

    def control(self) -> pd.DataFrame:
        """Each share of control in percent, and the capital to gain or lose for scale to change."""
        rows = listings.control(self._state, self._world)
        return pd.DataFrame(rows, columns=list(listings.CONTROL_COLUMNS)).set_index("affiliation")

    def orders(self) -> pd.DataFrame:
        """The coming month's orders, modifiers to the next check, and capital that you entered."""
        return frames.rows_frame(listings.orders(self._state, self._world))

    def power_odds(self, name: str, exact: bool = False) -> pd.DataFrame:
        """The chance of each of an affiliation's powers against each target, with its effects."""
        actor = find_among(self._world, "affiliation", name, self._state.affiliations)
        return frames.rows_frame(odds.power_odds(self._state, self._world, actor), exact)

    def powers(self) -> pd.DataFrame:
        """The table of powers. Its numbers are politik's own; change them with `set_power`."""
        return frames.rows_frame(listings.powers(self._state))

    def kinds(self) -> pd.DataFrame:
        """The table of types: each one's strong check and the powers that it may hold."""
        return frames.rows_frame(listings.kinds(self._state))

    set_power = method(house_tables.set_power)
    set_kind = method(house_tables.set_kind)
    remove_power = method(house_tables.remove_power)
    remove_kind = method(house_tables.remove_kind)
