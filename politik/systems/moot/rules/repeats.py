"""What to tell a GM who adds a noble or an item that is there already."""

from politik.core.names import listed
from .state import Item, Noble

_WORDS = {
    "rank": "rank",
    "social": "Social Standing",
    "disposition": "disposition",
    "player": "player character",
    "chair": "chair",
    "service": "service",
    "home": "home",
    "met": "met",
    "kind": "kind",
    "mood": "the Moot's disposition",
    "stance": "stance",
    "day": "day",
}


def added_again(opening: str, before: Noble | Item, after: Noble | Item) -> str:
    replaced = [
        f"{words} (was {_spoken(old)})"
        for name, words in _WORDS.items()
        if (old := getattr(before, name, None)) != getattr(after, name, None)
    ]
    outcome = f"this changed {listed(replaced)}" if replaced else "nothing changed"
    return f"{opening}, so no second one is added, and {outcome}."


def _spoken(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "blank" if value in (None, "") else value
