"""The Wheel, as a GM types it."""

from __future__ import annotations

from politik.campaign.handle import Handle
from politik.campaign.methods import method
from politik.core.arguments import checked
from politik.core.deferring import deferred
from politik.core.table import find_among
from .rules import aims, closing, figures, listings, odds, players, requests, reveals, rumors, turn
from .rules.events import rolling
from .rules.house_rules import Sphere
from .rules.state import Court
from .rules.system import WHEEL

with deferred():
    import pandas as pd

    from politik.display import frames


class Wheel(Handle[Court]):
    """Figures at a court chase their Aims, and rise or fall by them."""

    _system = WHEEL

    @property
    def ruler(self) -> str | None:
        """The ruler's name, or None while the throne is empty."""
        ruler = self._state.ruler
        return self._world.name_of(ruler) if ruler else None

    @property
    def party_influence(self) -> int:
        """The players' Influence. Change it with `edit(pk.PARTY, influence=...)`."""
        return self._state.party_influence

    @property
    def situations(self) -> list[str]:
        """The titles of the situations that have a rumor table."""
        return list(self._state.situations)

    add_figure = method(figures.add_figure)
    edit = method(figures.edit)
    roll_cast = method(figures.roll_cast)
    reveal_killer = method(figures.reveal_killer)
    reveal_profile = method(reveals.reveal_profile)
    reveal_matter = method(reveals.reveal_matter)
    add_aim = method(aims.add_aim)
    edit_aim = method(aims.edit_aim)
    remove_aim = method(aims.remove_aim)
    reveal_aim = method(aims.reveal_aim)
    rename_aim = method(aims.rename_aim)
    play_turn = method(turn.play_turn)
    trigger = method(rolling.trigger)
    request = method(requests.request)
    close_matter = method(closing.close_matter)
    remove_matter = close_matter
    rumor = method(rumors.draw_rumor)
    add_situation = method(rumors.add_situation)
    rename_situation = method(rumors.rename_situation)
    remove_situation = method(rumors.remove_situation)
    add_rumor = method(rumors.add_rumor)
    edit_rumor = method(rumors.edit_rumor)
    remove_rumor = method(rumors.remove_rumor)
    reveal_rumor = method(rumors.reveal_rumor)
    reveal_truth = method(rumors.reveal_truth)

    def aims(self) -> pd.DataFrame:
        """Every Aim of the Figures in play, with who shares it and what it conflicts with."""
        rows = listings.aim_rows(self._state, self._world)
        clock = ["progress", "successes"] if self._state.rules.long_aims else []
        return frames.ProseFrame(rows, columns=[*listings.AIM_COLUMNS, "secret", *clock])

    def profiles(self) -> pd.DataFrame:
        """Each Figure's position, desires, methods, history, goal and fate."""
        rows = listings.profiles(self._state, self._world)
        return frames.indexed_frame(rows, listings.PROFILE_COLUMNS)

    def rumors(self) -> pd.DataFrame:
        """Every rumor written: about, letter, rumor, true, heard."""
        rows = listings.rumor_rows(self._state, self._world)
        return frames.ProseFrame(rows, columns=list(listings.RUMOR_COLUMNS))

    def matters(self) -> pd.DataFrame:
        """What lasts, by number: trials, unrest, lies, plots, false allies, promises and posts."""
        rows = listings.matter_rows(self._state, self._world, self.turn)
        return frames.indexed_frame(rows, listings.MATTER_COLUMNS)

    def request_odds(
        self,
        figure: str | None = None,
        sphere: str | None = None,
        exact: bool = False,
        asker: str | None = None,
    ) -> pd.DataFrame:
        """For one Figure or all: the chance that a request is granted, is easy, and is both.

        With the house rule `leverage`, also what the party or one `asker` could call in.
        """
        court, world = self._state, self._world
        sphere = checked("sphere", Sphere | None, sphere)
        asked = [find_among(world, "Figure", figure, court.figures)] if figure else court.active()
        who = players.find_asker(world, asker)
        rows = [
            odds.request_odds(court, world, each, sphere)
            | odds.leverage_odds(court, world, each, who)
            for each in asked
        ]
        return frames.rows_frame(rows, exact)

    def event_odds(self, exact: bool = False) -> pd.DataFrame:
        """Each event's chance on one d100, and how many of it a turn brings on average."""
        return frames.rows_frame(odds.event_odds(self._state), exact)
