"""Tug of war, as a GM types it."""

from politik.campaign.handle import Handle, SystemPlots
from politik.campaign.methods import method
from politik.campaign.reading import read
from politik.plots.theme import Figure
from . import rules


class TugPlots(SystemPlots[rules.Contest]):
    def rope(self) -> Figure:
        """Each team's ground."""
        rows = read(self._handle).standings()
        bars = {
            "type": "bar",
            "x": [row["name"] for row in rows],
            "y": [row["ground"] for row in rows],
        }
        return Figure([bars])


class TugOfWar(Handle[rules.Contest]):
    """Teams pull on a rope."""

    _system = rules.TugSystem()

    add_team = method(rules.add_team)
    edit = method(rules.edit)

    @property
    def plot(self) -> TugPlots:
        return TugPlots(self)
