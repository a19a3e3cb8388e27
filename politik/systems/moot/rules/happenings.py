"""The happenings that are the Moot's own. Those that systems share are in the core."""

from politik.core.table import Table
from politik.core.tellings import told
from .state import Item

#: The subject of these four is an item's title.
IS_ADOPTED, IS_REJECTED = "is adopted", "is rejected"
IS_WON, IS_LOST = "goes the bloc's way", "goes against the bloc"
JOINS, LEAVES = "joins the bloc", "leaves the bloc"
#: `text` is the new rank.
IS_PROMOTED = "is promoted"

TELLINGS = {
    IS_ADOPTED: told("", 0.7, "the Moot adopted “{title}”"),
    IS_REJECTED: told("", 0.6, "the Moot threw out “{title}”"),
    IS_WON: told("vote won", 0.8, "the bloc won the vote on “{title}”"),
    IS_LOST: told("vote lost", 0.8, "the bloc lost the vote on “{title}”"),
    JOINS: told("friendship", 0.3, "{who} joined the bloc"),
    LEAVES: told("enmity", 0.5, "{who} left the bloc"),
    IS_PROMOTED: told("rise", 0.5, "{who} was acclaimed {text}", "{who} was raised in rank"),
}


def tell_verdict(table: Table, title: str, item: Item) -> None:
    """Call once an item's stage has changed. One that is still undecided tells nothing."""
    if item.adopted is not None:
        table.happen(IS_ADOPTED if item.adopted else IS_REJECTED, title)
    if item.won is not None:
        table.happen(IS_WON if item.won else IS_LOST, title)
