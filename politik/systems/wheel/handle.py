"""The Wheel, as a GM types it."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from politik.campaign.handle import Handle
from politik.core.arguments import checked
from politik.core.table import find_among
from politik.core.typed_dice import Rolls
from politik.display.frames import ProseFrame, indexed_frame, rows_frame
from politik.display.reports import Report
from politik.systems.wheel.rules import listings, odds
from politik.systems.wheel.rules.house_rules import Sphere
from politik.systems.wheel.rules.state import Court
from politik.systems.wheel.rules.system import WHEEL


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
        return int(self._state.party_influence)

    @property
    def situations(self) -> list[str]:
        """The titles of the situations that have a rumor table."""
        return list(self._state.situations)

    def add_figure(
        self,
        name: str,
        influence: int | None = None,
        sphere: str | None = None,
        status: str = "subject",
        sentiment: int | str | None = None,
        *,
        position: str = "",
        desires: str = "",
        methods: str = "",
        history: str = "",
        goal: str = "",
        rolls: Rolls = None,
        again: bool = False,
    ) -> Report:
        """Add a "subject", "claimant" or "ruler", of the Sphere "knowledge", "riches" or "sway".

        Influence and then Sentiment (2 to 12, or a band such as "ally") are rolled unless given.
        """
        return self._run(
            "add_figure",
            rolls,
            again,
            name=name,
            influence=influence,
            sphere=sphere,
            status=status,
            sentiment=sentiment,
            position=position,
            desires=desires,
            methods=methods,
            history=history,
            goal=goal,
        )

    def roll_cast(self, count: int = 8, again: bool = False) -> Report:
        """Add Figures with invented names, profiles and Aims, a ruler and claimants among them."""
        return self._run("roll_cast", again=again, count=count)

    def add_aim(
        self,
        figure: str,
        text: str,
        sphere: str | None = None,
        kind: str = "national",
        conflicts_with: Sequence[str] = (),
        *,
        priority: int | None = None,
        secret: bool = True,
        again: bool = False,
    ) -> Report:
        """Give a Figure an Aim, last unless `priority` says otherwise (1 is the top).

        Aims with equal text are shared. `conflicts_with` lists the texts of opposed Aims.
        """
        return self._run(
            "add_aim",
            again=again,
            figure=figure,
            text=text,
            sphere=sphere,
            kind=kind,
            conflicts_with=conflicts_with,
            priority=priority,
            secret=secret,
        )

    def edit_aim(self, figure: str, aim: str, reason: str = "", **changes: Any) -> Report:
        """Change an Aim's text, sphere (or "none"), kind, conflicts_with, priority or secret."""
        if changes.get("sphere", "") is None:
            changes["sphere"] = "none"
        return self._run("edit_aim", figure=figure, aim=aim, reason=reason, **changes)

    def remove_aim(self, figure: str, aim: str, reason: str = "") -> Report:
        """Have a Figure drop an Aim."""
        return self._run("remove_aim", figure=figure, aim=aim, reason=reason)

    def play_turn(
        self,
        rolls: Rolls = None,
        event: str | None = None,
        subject: str | None = None,
        other: str | None = None,
    ) -> Report:
        """Play a turn. A Figure's `rolls` are their 2d6; `pk.GM`'s are the d100 and its event's.

        `event`, `subject` and `other` choose the event, and whom it befalls, in place of chance.
        """
        return self._run("play_turn", rolls, event=event, subject=subject, other=other)

    def trigger(
        self,
        event: str | None = None,
        subject: str | None = None,
        other: str | None = None,
        rolls: Rolls = None,
    ) -> Report:
        """Play one event now, between turns; with no name, roll for it.

        `other` is a Trial's accuser, a killer, or the second Figure of a Schism, Wedding or
        Spectacle.
        """
        return self._run("trigger", rolls, event=event, subject=subject, other=other)

    def request(
        self, figure: str, text: str, sphere: str | None = None, rolls: Rolls = None
    ) -> Report:
        """The players ask something of a Figure. `rolls` are their d20, then the Figure's."""
        return self._run("request", rolls, figure=figure, text=text, sphere=sphere)

    def close_matter(self, number: int, reason: str = "") -> Report:
        """End one of `matters()`, such as a promise kept. Temporary losses are given back."""
        return self._run("close_matter", number=number, reason=reason)

    def rumor(self, about: str | None = None, rolls: Rolls = None) -> Report:
        """The players hear a rumor. `rolls` are the row and column; for a Figure, the column."""
        return self._run("rumor", rolls, about=about)

    def add_situation(self, title: str, again: bool = False) -> Report:
        """Start a rumor table, lettered G to Z, for something that is going on."""
        return self._run("add_situation", again=again, title=title)

    def rename_situation(self, title: str, new_title: str) -> Report:
        """Give a situation another title."""
        return self._run("rename_situation", title=title, new_title=new_title)

    def remove_situation(self, title: str, reason: str = "") -> Report:
        """End a situation, and with it its rumors."""
        return self._run("remove_situation", title=title, reason=reason)

    def add_rumor(
        self,
        about: str,
        text: str,
        letter: str | None = None,
        true: bool | None = None,
        heard: bool = False,
        again: bool = False,
    ) -> Report:
        """Write a rumor about a Figure (A to F) or a situation (G to Z), in the first free slot."""
        return self._run(
            "add_rumor", again=again, about=about, text=text, letter=letter, true=true, heard=heard
        )

    def edit_rumor(self, about: str, letter: str, reason: str = "", **changes: Any) -> Report:
        """Change a rumor's text, true, heard or truth_known (whether the players know if it is)."""
        if changes.get("true", "") is None:
            changes["true"] = "undecided"
        return self._run("edit_rumor", about=about, letter=letter, reason=reason, **changes)

    def remove_rumor(self, about: str, letter: str, reason: str = "") -> Report:
        """Blank a slot of a rumor table."""
        return self._run("remove_rumor", about=about, letter=letter, reason=reason)

    def aims(self) -> pd.DataFrame:
        """Every Aim of the Figures in play, with who shares it and what it conflicts with."""
        rows = listings.aim_rows(self._state, self._world)
        return ProseFrame(rows, columns=[*listings.AIM_COLUMNS, "secret"])

    def profiles(self) -> pd.DataFrame:
        """Each Figure's position, desires, methods, history, goal and fate."""
        rows = listings.profiles(self._state, self._world)
        return indexed_frame(rows, listings.PROFILE_COLUMNS)

    def rumors(self) -> pd.DataFrame:
        """Every rumor written: about, letter, rumor, true, heard."""
        rows = listings.rumor_rows(self._state, self._world)
        return ProseFrame(rows, columns=list(listings.RUMOR_COLUMNS))

    def matters(self) -> pd.DataFrame:
        """What lasts, by number: trials, unrest, lies, plots, false allies, promises and posts."""
        rows = listings.matter_rows(self._state, self._world, self.turn)
        return indexed_frame(rows, listings.MATTER_COLUMNS)

    def request_odds(
        self, figure: str | None = None, sphere: str | None = None, exact: bool = False
    ) -> pd.DataFrame:
        """For one Figure or all: the chance that a request is granted, is easy, and is both."""
        court, world = self._state, self._world
        sphere = checked("sphere", Sphere | None, sphere)
        asked = [find_among(world, "Figure", figure, court.figures)] if figure else court.active()
        return rows_frame([odds.request_odds(court, world, each, sphere) for each in asked], exact)

    def event_odds(self, exact: bool = False) -> pd.DataFrame:
        """Each event's chance on one d100, and how many of it a turn brings on average."""
        return rows_frame(odds.event_odds(self._state), exact)
