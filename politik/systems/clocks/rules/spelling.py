"""Paces and portents, as a GM types them in a cell, a form or a sheet."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator

from politik.core.arguments import Line
from politik.core.names import counted, fold
from politik.core.voices import either
from .state import FORTUNE, MOST_SEGMENTS, Portent, Segments

BY_HAND = "by hand"
_PORTENT = re.compile(r"(\d{1,9})\s*[:.)]\s*(\S.*)")
_BETWEEN_PORTENTS = re.compile(r"\n|;(?=\s*\d+\s*:)")
_WITH_SEGMENTS = either(
    'Give each its segment, as in {2: "Bread riots"}',
    "Start each with its segment, as in “2: Bread riots”",
)


def _as_pace(given: object) -> object:
    if isinstance(given, str):
        word = fold(given)
        steady = re.fullmatch(r"(\d{1,9})( segments?)?( a turn)?", word)
        given = int(steady[1]) if steady else 0 if word == BY_HAND else word
    if type(given) in (int, str) and given in (FORTUNE, *range(MOST_SEGMENTS + 1)):
        return given
    raise ValueError(f'Give 0 (by hand), up to {MOST_SEGMENTS} segments a turn, or "{FORTUNE}"')


Pace = Annotated[int | Literal["fortune"], BeforeValidator(_as_pace)]


def pace_text(pace: int | str) -> str:
    return FORTUNE if isinstance(pace, str) else f"{pace} a turn" if pace else BY_HAND


def _as_portents(given: object) -> object:
    if isinstance(given, Mapping) and all(str(key).isdecimal() for key in given):
        return given
    if not isinstance(given, str):
        raise ValueError(_WITH_SEGMENTS)
    lines = filter(None, map(str.strip, _BETWEEN_PORTENTS.split(given)))
    portents: dict[int, str] = {}
    for found in map(_PORTENT.fullmatch, lines):
        if not found:
            raise ValueError(_WITH_SEGMENTS)
        if int(found[1]) in portents:
            raise ValueError(f"Segment {found[1]} has two. Put them on one line")
        portents[int(found[1])] = found[2]
    return portents


Portents = Annotated[dict[Segments, Line], BeforeValidator(_as_portents)]


def portents_text(portents: Iterable[Portent], between: str = "\n") -> str:
    return between.join(f"{each.at}: {each.text}" for each in portents)


def segments_text(count: int) -> str:
    return counted(count, "segment")
