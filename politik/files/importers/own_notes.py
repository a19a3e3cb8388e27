"""What a note of ours says of who its actor is: kind, about, aliases, portrait and links."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from politik.core.errors import PolitikError, voiced
from politik.core.links import LINK_WORDS
from politik.core.names import fold
from politik.files.importers.cells import Cell, text_of
from politik.files.importers.findings import ActorRow, Findings, LinkRow, at
from politik.files.importers.limits import Upload, unpack_all
from politik.files.importers.notes import LINK, Note, values_in
from politik.files.importers.own_words import (
    NOTE_DETAILS,
    NOTE_FORMAT,
    OWN_FIELDS,
    has_property,
    namesakes,
)
from politik.files.importers.people_columns import describe
from politik.files.portraits import Portrait


def fields_in(where: str, line: str) -> tuple[str, str, bool | None, str]:
    """A tie or a link as politik writes it: "Target | words or sentiment | secret | more"."""
    target, what, secrecy, more, *_ = [
        *(unquote(it.strip()) for it in line.split("|", 3)),
        *[""] * 3,
    ]
    with at(where):
        if fold(secrecy) not in ("secret", "public", ""):
            raise PolitikError(f'"{secrecy}" is neither secret nor public.')
    return target, what, fold(secrecy) == "secret" if secrecy else None, more


@dataclass(slots=True)
class OwnNote:
    note: Note
    cells: dict[str, Cell]
    #: By a link's words, the notes that the property of that name links to.
    linked: dict[str, list[str]]

    @classmethod
    def taken_from(cls, note: Note) -> "OwnNote":
        """Take these properties off the note, so that none is left to be a detail or a tie."""
        if NOTE_FORMAT not in note.properties:
            return cls(note, {}, {})
        details = values_in(note.properties.get(NOTE_DETAILS, ""))

        def take(name: str) -> Cell:
            keys = namesakes(name, (key for key in note.properties if key not in details))
            return note.properties.pop(keys[-1]) if keys else ""

        cells = {name: take(name) for name in (*OWN_FIELDS, "portrait", "links")}
        stated = (fields_in(note.where("links"), it)[1] for it in values_in(cells["links"]))
        linked = {
            words: LINK.findall(text_of(take(words)))
            for words in (*stated, *LINK_WORDS)
            for key in namesakes(words, note.properties)[-1:]
            if has_property(words) and LINK.search(text_of(note.properties[key]))
        }
        return cls(note, {name: cell for name, cell in cells.items() if cell != ""}, linked)

    @property
    def portrait(self) -> str:
        """The name of the picture's file."""
        text = text_of(self.cells.get("portrait", ""))
        return PurePosixPath(next(iter(LINK.findall(text)), text)).name

    def describe(self, findings: Findings, actor: ActorRow, pictures: dict[str, Upload]) -> None:
        actor.person.exact = True
        for field in OWN_FIELDS:
            if field in self.cells:
                describe(findings, actor, field, self.cells[field])
        where = self.note.where("portrait")
        if picture := pictures.get(fold(self.portrait)):
            try:
                actor.person.portrait = Portrait.of(picture.data)
            except PolitikError as error:
                findings.left_out.append(f"{where}: {voiced(error)}")
        elif self.portrait:
            findings.left_out.append(f'{where}: there is no picture "{self.portrait}".')

    def links(
        self, findings: Findings, name: str, actor_of: Callable[[str, str], str | None]
    ) -> Iterator[LinkRow]:
        """`actor_of(where, link)` names the actor of a linked note."""
        where, stated = self.note.where("links"), set()
        for line in values_in(self.cells.get("links", "")):
            target, words, secret, role = fields_in(where, line)
            if found := findings.refer(where, target):
                stated.add((fold(words), found))
                yield LinkRow(where, name, words, found, role or None, secret)
        for words, notes in self.linked.items():
            for link in notes:
                found = actor_of(self.note.where(words), link)
                if found and (fold(words), found) not in stated:
                    yield LinkRow(self.note.where(words), name, words, found)


def pictures_for(notes: list[OwnNote], vault: Path | Upload) -> dict[str, Upload]:
    """By folded name. No other picture of the vault is read."""
    wanted = tuple({note.portrait.lower() for note in notes if note.portrait})
    files = unpack_all(vault, wanted) if wanted else []
    return {fold(PurePosixPath(file.name).name): file for file in files}
