"""Messages that speak Python in a cell, and the words of the controls on a screen.

Such a message is still plain text, so it can be joined, saved and wrapped in another. Its two
wordings lie between marks, and whoever shows it picks one with `for_cell` or `for_screen`.
"""

import re
from collections.abc import Callable, Iterable, Mapping

#: `for_cell` or `for_screen`.
Voice = Callable[[str], str]

# Unicode keeps these three for a program's own use, and never for text.
_START, _MIDDLE, _END = "\ufdd0", "\ufdd1", "\ufdd2"
_BOTH = re.compile(f"{_START}([^{_START}]*?){_MIDDLE}([^{_START}]*?){_END}")
# A GM's own text may hold one, or a message may have been cut short.
_STRAY = dict.fromkeys(map(ord, (_START, _MIDDLE, _END)))


def either(cell: str, screen: str = "") -> str:
    """Part of a message, worded for a cell and for a screen."""
    return f"{_START}{for_cell(cell)}{_MIDDLE}{for_screen(screen)}{_END}"


def argument(name: str, label: str) -> str:
    """An argument's name, which on a screen is the label of its control."""
    return either(name, f"“{label}”")


def for_cell(message: str) -> str:
    return _BOTH.sub(r"\1", message).translate(_STRAY)


def for_screen(message: str, labels: Mapping[str, str] | None = None) -> str:
    """`labels` are those of the controls at hand, by argument. They overrule the declared ones."""
    known = labels or {}
    said = _BOTH.sub(lambda it: f"“{known[it[1]]}”" if known.get(it[1]) else it[2], message)
    return said.translate(_STRAY)


def said(messages: Iterable[str], voice: Voice) -> list[str]:
    """Each message once, in one voice, less those that have nothing to say in it."""
    return list(dict.fromkeys(filter(None, map(voice, messages))))
