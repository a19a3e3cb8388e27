"""What the players do, and what follows from it."""

from __future__ import annotations

from politik.campaign.base import CampaignBase
from politik.campaign.methods import method
from politik.core import consequence_commands, deed_commands, killings
from politik.core.deferring import deferred

with deferred():
    import pandas as pd

    from politik.display import frames


class Deeds(CampaignBase):
    kill = method(deed_commands.kill)
    reveal_killer = method(killings.reveal_killer)
    retire = method(deed_commands.retire)
    restore = method(deed_commands.restore)
    shift = method(deed_commands.shift)
    tick = method(deed_commands.tick)
    set_feeling = method(deed_commands.set_feeling)
    when = method(consequence_commands.when)
    remove_consequence = method(consequence_commands.remove_consequence)

    def consequences(self) -> pd.DataFrame:
        """Your consequences by number, those that wait and those that are over."""
        return frames.consequences_frame(self._timeline.world)
