"""Marks of secrecy. One that cannot be understood keeps the secret."""

import re

from politik.core.names import fold
from politik.files.importers.cells import NOTHING, SECRECY, Cell, is_yes_or_no, line_of, yes_or_no
from politik.files.importers.findings import Findings

_WHO = r"(the )?(players?|party|pcs?|all|everyone)"
_GM = r"(gm|dm|keeper|referee|mj|sl)s?"
#: Headings under which yes means secret, and those under which it means known.
_HIDES = re.compile(
    rf"(is )?(secret|secrecy|hidden|hide|private|unrevealed|unknown to {_WHO}|undiscovered|"
    rf"concealed|classified|spoilers?|{_GM} ?(eyes )?only|{_GM} secret|not revealed)( from {_WHO})?"
)
_SHOWS = re.compile(
    rf"(is |has been )?({_WHO} ?)?(public|publish|published|visible|revealed|known|knows?|shown?|"
    rf"shared|discovered|facing|can see)( (to|by|with|for) {_WHO})?"
)
_EITHER = re.compile(rf"({_WHO} )?(visibility|privacy|access|audience)")
_WORDS = SECRECY | dict.fromkeys(("revealed", "shown", "shared", "party", "player"), False)
_GMS_OWN = re.compile(
    rf"\b({_GM}|secrets?|secretly|hidden|private|unrevealed|spoilers?|true|truth|real|actual)\b"
)


def words_of(heading: str) -> str:
    """Of "isHidden?", "is_hidden" and "Is hidden (y/n)" alike."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", re.sub(r"\([^()]*\)", "", heading[:200]))
    return " ".join(fold(spaced).split())


def is_mark(heading: str) -> bool:
    """Whether a column or a property says who may know of its row."""
    return any(it.fullmatch(words_of(heading)) for it in (_HIDES, _SHOWS, _EITHER))


def marks_what_is_known(heading: str) -> bool:
    return bool(_SHOWS.fullmatch(words_of(heading)))


def is_for_the_gm(heading: str) -> bool:
    """Whether what stands under a heading, such as "GM facts" or "True name", is a secret."""
    return bool(_GMS_OWN.search(words_of(heading.replace("(", " "))))


def understood(cell: Cell, heading: str) -> bool | None:
    """Whether a mark says secret. None if it cannot be told."""
    words = words_of(line_of(cell))
    if words in _WORDS or _HIDES.fullmatch(words):
        return _WORDS.get(words, True)
    # Under Visibility, "yes" could mean either.
    if is_yes_or_no(cell) and not _EITHER.fullmatch(words_of(heading)):
        return yes_or_no(cell) != marks_what_is_known(heading)
    return None


def secret_mark(findings: Findings, where: str, cell: Cell, heading: str) -> bool | None:
    """Whether a mark says secret. None if it says nothing."""
    if (secret := understood(cell, heading)) is not None:
        return secret
    if fold(line_of(cell)) in {"", *NOTHING}:
        return None
    findings.doubts.append(
        f'{where}: "{line_of(cell):.60}" says neither secret nor public, so it is kept secret.'
    )
    return True
