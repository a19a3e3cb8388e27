"""Actors, their ties, and the journal."""

from __future__ import annotations

from typing import Any

from politik.campaign.base import Audience, CampaignBase
from politik.campaign.methods import method
from politik.core import alias_commands, cast_commands, link_commands, merging, tie_commands
from politik.core.arguments import Names, checked
from politik.core.declared_secrets import told_by
from politik.core.deferring import deferred
from politik.core.errors import PolitikError
from politik.core.journal import Entry, Mark
from politik.core.names import fold
from politik.core.people import find_characters
from politik.core.secrets import Veil
from politik.core.typed_dice import Rolls
from politik.core.voices import either
from politik.display.reports import Report, report_of
from politik.storage.reading import PORTRAIT
from politik.storage.records import Setting

with deferred():
    import pandas as pd

    from politik.display import dossier as dossiers
    from politik.display import dossier_facts, frames
    from politik.files import portraits


class Cast(CampaignBase):
    add_actor = method(cast_commands.add_actor)
    edit_actor = method(cast_commands.edit_actor)
    reveal_actor = method(cast_commands.reveal_actor)
    reveal_notes = method(cast_commands.reveal_notes)
    reveal_detail = method(cast_commands.reveal_detail)
    merge_actors = method(merging.merge_actors)
    add_alias = method(alias_commands.add_alias)
    remove_alias = method(alias_commands.remove_alias)
    reveal_alias = method(alias_commands.reveal_alias)
    link = method(link_commands.link)
    unlink = method(link_commands.unlink)
    remove_link = unlink
    reveal_link = method(link_commands.reveal_link)

    def _run(
        self, command: str, /, rolls: Rolls = None, again: bool = False, **arguments: Any
    ) -> Report:
        if (picture := arguments.get("portrait")) is None or (
            isinstance(picture, str) and not picture
        ):
            return super()._run(command, rolls, again, **arguments)
        self._timeline.require_writable()
        store = self._timeline.store
        arguments["portrait"], address = portraits.shrunk(picture)
        with store.together():
            if (key := PORTRAIT + arguments["portrait"]) not in store.settings:
                store.write(Setting("setting", key, address))
            return super()._run(command, rolls, again, **arguments)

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
        found = self._entry(entry)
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
        if secret and Veil(world).audience(entry, found):
            ruling["known_to"] = ()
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

    def _entry(self, entry: str) -> Entry:
        found = next((each for key, each in self._timeline.entries() if key == entry), None)
        if found is None:
            raise PolitikError(
                either(
                    f'No journal entry has the id {entry!r}. Ids are text, like "12.3".',
                    "That entry is no longer in the chronicle.",
                )
            )
        return found

    def reveal_entry(
        self, entry: str, secret: bool = False, reason: str = "", *, to: Audience = None
    ) -> Report:
        """Let the players, or `to` some characters, read a journal entry in full.

        `secret=True` hides it.
        """
        if to is None:
            return self.edit_entry(entry, secret=secret, reason=reason)
        world = self._timeline.world
        named = find_characters(world, checked("to", Names, to))
        knowing = dict.fromkeys([*Veil(world).audience(entry, self._entry(entry)), *named])
        told = [key for key in knowing if not (secret and key in named)]
        return self._run("edit_entry", entry=entry, reason=reason, known_to=told)

    def actor(self, name: str) -> dossiers.Dossier:
        """All about one actor as it stands now, found by name or alias. It shows in a cell."""
        return dossiers.Dossier(
            dossier_facts.facts_of(self._timeline, self._timeline.world.find(name))
        )

    def actors(self) -> pd.DataFrame:
        """Everyone in the campaign, by name."""
        return frames.actors_frame(self._timeline.world)

    def ties(self) -> pd.DataFrame:
        """Your own ties: source, target, sentiment, label, secret."""
        return frames.ties_frame(self._timeline.world)

    def links(self) -> pd.DataFrame:
        """The facts between actors: source, link, target, role, secret."""
        return frames.links_frame(self._timeline.world)

    def secrets(self) -> pd.DataFrame:
        """Every secret: what it is, whom it is about, who knows it, and the day since which."""
        return frames.secrets_frame(self._timeline)

    def journal(self, actor: str | None = None) -> pd.DataFrame:
        """All that has happened, or one actor's part, oldest first. `text` explains each roll."""
        return frames.journal_frame(
            self._timeline, None if actor is None else self._timeline.world.find(actor)
        )
