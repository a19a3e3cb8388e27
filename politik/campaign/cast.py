"""Actors, their ties, and the GM's notes in the journal."""

from typing import Any

import pandas as pd

from politik.campaign.base import CampaignBase
from politik.campaign.methods import method
from politik.core import cast_commands, tie_commands
from politik.core.arguments import checked
from politik.core.declared_secrets import told_by
from politik.core.errors import PolitikError
from politik.core.journal import Entry, Mark
from politik.core.names import fold
from politik.core.secrets import Veil
from politik.core.voices import either
from politik.display.frames import actors_frame, journal_frame, ties_frame
from politik.display.reports import Report, report_of


class Cast(CampaignBase):
    add_actor = method(cast_commands.add_actor)
    edit_actor = method(cast_commands.edit_actor)
    reveal_actor = method(cast_commands.reveal_actor)

    def rename(self, name: str, new_name: str, reason: str = "") -> Report:
        """Rename an actor everywhere, the journal included."""
        if not self._timeline.world.lookup(str(name)):
            for step in self._timeline.steps():
                names = [fold(str(each)) for each in step.arguments.values()][:2]
                if step.command == "rename" and names == [fold(str(name)), fold(str(new_name))]:
                    return report_of(self._timeline, step, repeated=True)
        return self._run("rename", name=name, new_name=new_name, reason=reason)

    rename_actor = rename

    remove_actor = method(cast_commands.remove_actor)
    relate = method(tie_commands.relate)
    unrelate = method(tie_commands.unrelate)
    remove_tie = unrelate
    edit_tie = method(tie_commands.edit_tie)
    reveal_tie = method(tie_commands.reveal_tie)
    add_note = method(cast_commands.note)

    def edit_entry(
        self,
        entry: str,
        note: str | None = None,
        secret: bool | None = None,
        reason: str = "",
        in_full: bool = True,
    ) -> Report:
        """Annotate a journal entry, by its id in `journal()`, or rule whether the players know.

        With `secret=False, in_full=False` they read their own wording of it, if it has one.
        """
        found = next((each for key, each in self._timeline.entries() if key == entry), None)
        if found is None:
            raise PolitikError(
                either(
                    f'No journal entry has the id {entry!r}. Ids are text, like "12.3".',
                    "That entry is no longer in the chronicle.",
                )
            )
        world = self._timeline.world
        secret, in_full = checked("secret", bool | None, secret), checked("in_full", bool, in_full)
        if secret:
            # Hiding takes back a reveal in full, and leaves what the players had before it.
            as_told = self._wording_before_reveal(entry, found) not in (None, found.wording)
        else:
            as_told = secret is False and not in_full and found.public is not None
        ruling: dict[str, Any] = {
            "secret": secret,
            "as_told": as_told,
            "tells": told_by(world, found),
        }
        return self._run("edit_entry", entry=entry, note=note, reason=reason, **ruling)

    def _wording_before_reveal(self, key: str, entry: Entry) -> str | None:
        """What the players had of an entry that the GM has revealed. None for any other."""
        store = self._timeline.store
        if self._timeline.world.marks.get(key, Mark()).secret is False:
            for step in store.story(self._timeline.branch.head):
                if step.command == "edit_entry" and step.arguments["entry"] == key:
                    before = store.moment(step.parent)[0]
                    if before.marks.get(key, Mark()).secret is not False:
                        return Veil(before).wording(key, entry)
        return None

    def reveal_entry(self, entry: str, secret: bool = False, reason: str = "") -> Report:
        """Let the players read a journal entry in full. `secret=True` hides it."""
        return self.edit_entry(entry, secret=secret, reason=reason)

    def actors(self) -> pd.DataFrame:
        """Everyone in the campaign, by name."""
        return actors_frame(self._timeline.world)

    def ties(self) -> pd.DataFrame:
        """Your own ties: source, target, sentiment, label, secret."""
        return ties_frame(self._timeline.world)

    def journal(self) -> pd.DataFrame:
        """All that has happened, oldest first. `text` explains each roll."""
        return journal_frame(self._timeline)
