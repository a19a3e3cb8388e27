"""One cell of a table: as text, a number, a yes or no, or a list."""

import math
import numbers
import re
import unicodedata
from datetime import datetime, time

import numpy as np
import pandas as pd

from politik.core.actors import Detail
from politik.core.errors import PolitikError
from politik.core.names import fold

#: An empty cell is "". A tuple is a list that the file itself kept apart, as JSON does.
Cell = str | int | float | bool | tuple[str, ...]

YES = {"yes", "y", "true", "1", "x", "✓", "✔", "☑", "wahr", "vrai", "verdadero"}
NO = {"no", "n", "false", "0", "-", "—", "–", "☐", "falsch", "faux", "falso"}
#: What people write where there is nothing to write. Never applied to a name column.
NOTHING = {"-", "--", "–", "—", "n/a"}
NOBODY = {*NOTHING, "none", "na", "nobody", "no one", "?"}
_TOTALS = {"total", "totals", "grand total", "sum", "average"}
#: What a column of secrecy may say besides yes and no.
SECRECY = {
    **dict.fromkeys(("secret", "hidden", "private", "gm", "gm only", "dm", "dm only"), True),
    **dict.fromkeys(("public", "known", "visible", "open", "all", "everyone", "players"), False),
}

MINUS = str.maketrans("−–‒‐‑－", "------")
_INVISIBLE = " \t\r\n\u00a0\u202f\u3000\u200b\u200e\u200f\u2060\ufeff"
_PLAIN = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d\d?)?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}((?P=mark)\d{3})*([.,]\d+)?")
_TWO_READINGS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_LONGEST_NUMBER = 30


def as_cell(value: object) -> Cell:
    """Whatever a library read, as a cell."""
    if isinstance(value, str):
        text = unicodedata.normalize("NFC", value).replace("\r\n", "\n").strip(_INVISIBLE)
        return text.encode(errors="replace").decode()
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        real = float(value)
        return "" if math.isnan(real) else str(real) if math.isinf(real) else _whole(real)
    if isinstance(value, list | tuple | np.ndarray):
        return tuple(filter(None, (text_of(as_cell(each)) for each in value))) or ""
    if value is None or value is pd.NA or value is pd.NaT:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _whole(real: float) -> int | float:
    return int(real) if real.is_integer() else real


def text_of(cell: Cell) -> str:
    return ", ".join(cell) if isinstance(cell, tuple) else str(cell)


def line_of(cell: Cell) -> str:
    return " ".join(text_of(cell).split())


def is_total(text: str) -> bool:
    return fold(text).rstrip(":") in _TOTALS


def number_in(cell: Cell, decimal_comma: bool = False) -> int | float | None:
    """The number in a cell, if it is one. `decimal_comma` says that the file may use them."""
    if isinstance(cell, bool | tuple):
        return None
    if not isinstance(cell, str):
        return cell
    text = re.sub(r"^([+-]) ", r"\1", line_of(cell).translate(MINUS).removeprefix("'"))
    if len(text) > _LONGEST_NUMBER:
        return None
    if _TWO_READINGS.fullmatch(text):
        if decimal_comma:
            thousands = re.sub("[.,]", "", text)
            raise PolitikError(
                f'"{cell}" could be {thousands} or {float(text.replace(",", ".")):g}. '
                "Write it with no thousands separator, or with fewer decimals."
            )
        text = text.replace(",", "")
    elif grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped["mark"], "")
    return _whole(float(text.replace(",", "."))) if _PLAIN.fullmatch(text) else None


def is_yes_or_no(cell: Cell) -> bool:
    return fold(text_of(detail_in(cell))) in YES | NO


def yes_or_no(cell: Cell) -> bool:
    if not is_yes_or_no(cell):
        raise PolitikError(f'"{text_of(cell)}" is neither yes nor no.')
    return fold(text_of(detail_in(cell))) in YES


def is_secrecy(cell: Cell, heading: str) -> bool:
    # Under Visibility, "yes" would mean the opposite of what it means under Secret.
    plain = "visibility" not in fold(heading) and is_yes_or_no(cell)
    return plain or fold(text_of(cell)) in SECRECY


def secrecy_in(cell: Cell, heading: str) -> bool | None:
    """Whether a cell says that something is secret. None if it says nothing."""
    text = fold(text_of(cell))
    if is_secrecy(cell, heading):
        return SECRECY[text] if text in SECRECY else yes_or_no(cell)
    if text in NOTHING:
        return None
    if is_yes_or_no(cell):
        raise PolitikError(f'"{text_of(cell)}" could mean either. Write secret or public.')
    return yes_or_no(cell)


def items_in(cell: Cell) -> list[str]:
    if isinstance(cell, tuple):
        return list(cell)
    return [line_of(item) for item in re.split(r"[,;|\n]", text_of(cell)) if item.strip()]


def detail_in(cell: Cell) -> Detail:
    """A cell as it is kept with an actor: the same from a CSV file as from a workbook."""
    if not isinstance(cell, str):
        return text_of(cell) if isinstance(cell, tuple) else cell
    if cell.lower() in ("true", "false"):
        return cell.lower() == "true"
    # A hex such as 0101, a phone number and 1.200 stay as they were written.
    text = cell.translate(MINUS)
    if re.fullmatch(
        r"(-?(0|[1-9]\d{0,14})|\+(0|[1-9]\d{0,2}))([.,]\d{1,9})?", text
    ) and not _TWO_READINGS.fullmatch(text):
        return _whole(float(text.replace(",", ".")))
    return cell
