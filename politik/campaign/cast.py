"""Actors, their ties, and the GM's notes in the journal."""

from collections.abc import Mapping, Sequence

import pandas as pd

from politik.campaign.base import CampaignBase
from politik.core.actors import Detail
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.display.frames import actors_frame, journal_frame, ties_frame
from politik.display.reports import Report, report_of


class Cast(CampaignBase):
    def add_actor(
        self,
        name: str,
        secret: bool | None = None,
        notes: str | None = None,
        details: Mapping[str, Detail | None] | None = None,
        again: bool = False,
    ) -> Report:
        """Add a person or a group. `details` keeps anything else, such as {"seat": "Varn"}."""
        return self._run(
            "add_actor", again=again, name=name, secret=secret, notes=notes, details=details
        )

    def edit_actor(
        self,
        name: str,
        secret: bool | None = None,
        notes: str | None = None,
        notes_secret: bool | None = None,
        details: Mapping[str, Detail | None] | None = None,
        reason: str = "",
    ) -> Report:
        """Change an actor. `secret=False` reveals them, and `notes_secret=False` their notes."""
        return self._run(
            "edit_actor",
            name=name,
            secret=secret,
            notes=notes,
            notes_secret=notes_secret,
            details=details,
            reason=reason,
        )

    def rename(self, name: str, new_name: str) -> Report:
        """Rename an actor everywhere, the journal included."""
        if not self._timeline.world.lookup(str(name)):
            for step in self._timeline.steps():
                names = [fold(str(each)) for each in step.arguments.values()]
                if step.command == "rename" and names == [fold(str(name)), fold(str(new_name))]:
                    return report_of(self._timeline, step, repeated=True)
        return self._run("rename", name=name, new_name=new_name)

    def remove_actor(self, name: str, reason: str = "") -> Report:
        """Take an actor out of every system, with their ties. The journal still names them."""
        return self._run("remove_actor", name=name, reason=reason)

    def relate(
        self,
        source: str,
        target: str,
        sentiment: int | str,
        label: str = "",
        mutual: bool = False,
        secret: bool = False,
        reason: str = "",
        again: bool = False,
    ) -> Report:
        """Set how one actor feels about another: -100 to 100, or a word such as "ally"."""
        return self._run(
            "relate",
            again=again,
            source=source,
            target=target,
            sentiment=sentiment,
            label=label,
            mutual=mutual,
            secret=secret,
            reason=reason,
        )

    def unrelate(
        self,
        source: str,
        target: str,
        label: str | None = None,
        mutual: bool = False,
        secret: bool | None = None,
        reason: str = "",
    ) -> Report:
        """Remove one actor's ties to another: all of them, or those with a label or secrecy."""
        return self._run(
            "unrelate",
            source=source,
            target=target,
            label=label,
            mutual=mutual,
            secret=secret,
            reason=reason,
        )

    def reveal_tie(
        self, source: str, target: str, label: str | None = None, mutual: bool = False
    ) -> Report:
        """Make a secret tie known to the players."""
        return self._run("reveal_tie", source=source, target=target, label=label, mutual=mutual)

    def add_note(
        self, text: str, actors: Sequence[str] = (), secret: bool = True, again: bool = False
    ) -> Report:
        """Write an entry of your own in the journal, about some actors or none."""
        about = [actors] if isinstance(actors, str) else actors
        return self._run("add_note", again=again, text=text, actors=about, secret=secret)

    def edit_entry(self, entry: str, note: str | None = None, secret: bool | None = None) -> Report:
        """Annotate a journal entry, by its id in `journal()`, or rule whether the players know."""
        if all(key != entry for key, _ in self._timeline.entries()):
            raise PolitikError(f'No journal entry has the id {entry!r}. Ids are text, like "12.3".')
        return self._run("edit_entry", entry=entry, note=note, secret=secret)

    def actors(self) -> pd.DataFrame:
        """Everyone in the campaign, by name."""
        return actors_frame(self._timeline.world)

    def ties(self) -> pd.DataFrame:
        """Your own ties: source, target, sentiment, label, secret."""
        return ties_frame(self._timeline.world)

    def journal(self) -> pd.DataFrame:
        """All that has happened, oldest first. `text` explains each roll."""
        return journal_frame(self._timeline)
