"""What a page holds, apart from its format. All text here is plain: each format escapes it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from politik.core.declarations import Row
from politik.web.scene import Scene

#: On all that is exported from a branch. Its name may be a secret.
WHAT_IF_MARK = "what if: this has not happened"


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    #: Set in bold before the text.
    lead: str = ""
    #: Set small after it.
    aside: str = ""
    #: Boxes to tick on paper.
    choices: tuple[str, ...] = ()
    #: Turns left on a clock, or the size of a rise or fall.
    number: float | None = None
    #: On a card: a portrait's data address, and short lines under the text.
    picture: str = ""
    lines: tuple["Item", ...] = ()
    #: In a brief: set in italics after the text.
    question: str = ""
    #: A clock to draw, in a format that has pictures: its filled segments, and all of them.
    face: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    title: str
    items: Sequence[Item]
    look: Literal["plain", "changes", "decisions", "clocks", "cards", "brief"] = "plain"
    caption: str = ""

    def __bool__(self) -> bool:
        return bool(self.items)


@dataclass(frozen=True, slots=True)
class Grid:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    footnote: str = ""
    #: The positions of the columns that hold numbers.
    numeric: frozenset[int] = frozenset()
    #: The heading of `trends`, which holds each row's values over the last turns.
    trend_title: str = ""
    trends: Sequence[Sequence[float]] = ()

    def __bool__(self) -> bool:
        return bool(self.rows)


@dataclass(frozen=True, slots=True)
class Prose:
    title: str
    text: str

    def __bool__(self) -> bool:
        return bool(self.text)


Block = Listing | Grid | Prose


@dataclass(slots=True)
class Section:
    title: str
    blocks: list[Block] = field(default_factory=list)
    note: str = ""
    #: The web to draw above the blocks, in a format that has pictures.
    scene: Scene | None = None
    #: A portrait's data address.
    picture: str = ""
    #: True if whatever follows starts on a new sheet.
    own_page: bool = False

    def __post_init__(self) -> None:
        self.blocks = [block for block in self.blocks if block]

    def __bool__(self) -> bool:
        return bool(self.blocks or self.note or self.scene)


def heading(column: str) -> str:
    words = column.replace("_", " ")
    return words[:1].upper() + words[1:]


def shown(value: object) -> str:
    """A system's value as a GM would write it."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case Fraction():
            return f"{float(value):.0%}"
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".")
        case list() | tuple():
            return ", ".join(map(shown, value))
    return str(value)


def signed(number: float) -> str:
    return f"{number:+.0f}".replace("-", "−") if round(number) else "0"


def columns_of(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))


def grid(title: str, rows: Sequence[Row], caption: str = "") -> Grid:
    """Rows as a table, without the columns that say nothing, as a concealed one does."""
    filled = {
        column: values
        for column in columns_of(rows)
        if (values := [row[column] for row in rows if _says_something(row.get(column))])
    }
    return Grid(
        title,
        [heading(column) for column in filled],
        [[_cell(row.get(column)) for column in filled] for row in rows if filled],
        caption,
        numeric=frozenset(
            position
            for position, values in enumerate(filled.values())
            if all(isinstance(it, int | float | Fraction) and it is not True for it in values)
        ),
    )


def _cell(value: object) -> str:
    return "" if value is False else shown(value)


def _says_something(value: object) -> bool:
    return bool(_cell(value))
