"""The GM's own entries in the journal."""

from politik.campaign.base import Audience, CampaignBase
from politik.campaign.methods import method
from politik.core import note_commands
from politik.core.arguments import Names, Text, checked
from politik.core.corrections import corrected
from politik.core.errors import PolitikError
from politik.core.journal import NOTE, Entry
from politik.core.people import find_characters
from politik.core.secrets import Veil
from politik.core.voices import either
from politik.display.reports import Report


class Notes(CampaignBase):
    add_note = method(note_commands.note)

    def edit_note(
        self,
        entry: str,
        text: str | None = None,
        secret: bool | None = None,
        known_to: Audience = None,
        day: int | None = None,
        reason: str = "",
    ) -> Report:
        """Correct a note, by its id in `journal()`: its words, who reads it, or its day.

        `known_to` lists all the characters who read it while it is secret; [] is none.
        """
        written, world = self._note(entry), self._timeline.world
        if (note := corrected(world.marks, entry, written)) is None:
            raise PolitikError("That note has been removed.")
        given = {"text": text, "secret": secret, "known_to": known_to, "day": day}
        veil = Veil(world)
        told = veil.audience(entry, note)
        if known_to is not None:
            names = checked("known_to", Names, known_to)
            told = find_characters(world, names) if names else []
        day = note.day if day is None else checked("day", note_commands.Day, day)
        if day > written.day:
            raise PolitikError(
                f"A note can only be dated back, and this one was written on day {written.day}."
            )
        return self._run(
            "edit_note",
            entry=entry,
            text=note.sentence(world.name_of) if text is None else checked("text", Text, text),
            chosen=written.actors[: int(written.facts.get("chosen", len(written.actors)) or 0)],
            secret=veil.wording(entry, note) is None if secret is None else secret,
            known_to=told,
            day=day,
            changes=[part for part, value in given.items() if value is not None],
            reason=reason,
        )

    def remove_note(self, entry: str, reason: str = "") -> Report:
        """Take a note out of the journal, by its id in `journal()`."""
        self._note(entry)
        return self._run("remove_note", entry=entry, reason=reason)

    def _note(self, entry: str) -> Entry:
        """As it was first written."""
        self._timeline.require_writable()
        found = next((it for key, it in self._timeline.as_written() if key == entry), None)
        if found is None:
            raise PolitikError(
                either(
                    f'No journal entry has the id {entry!r}. Ids are text, like "12.3".',
                    "That note is no longer in the chronicle.",
                )
            )
        if found.kind != NOTE:
            raise PolitikError(
                f"Entry {entry} tells of play, and is no note of yours."
                + either(" edit_entry can annotate or hide it.", "")
            )
        return found
