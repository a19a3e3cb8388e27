"""Changing one of the GM's ties in place, as one step."""

from dataclasses import replace
from typing import Any

from politik.core.arguments import Text, checked
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.tie_commands import relate, unrelate
from politik.core.ties import Tie, tie_key
from politik.storage.timeline import Timeline

#: The sentiments that a list offers.
FEELINGS = (100, 75, 50, 25, 0, -25, -50, -75, -100)


def rewrite_tie(timeline: Timeline, old: Tie, **changes: Any) -> None:
    """Give a tie, which names its actors, another label or secrecy. Both are part of its key."""
    new = replace(old, **changes)
    label, world = checked("label", Text, new.label), timeline.world
    source, target = world.find(old.source), world.find(old.target)
    key = tie_key(source, target, label, new.secret)
    if key in world.ties and key != tie_key(source, target, old.label, old.secret):
        sort = "secret" if new.secret else "public"
        raise PolitikError(
            f"{old.source} already has a {sort} tie to {old.target} with that label. "
            "Remove or relabel one of the two first."
        )

    def work(table: Table) -> None:
        unrelate(table.world, table, old.source, old.target, old.label, secret=old.secret)
        relate(table.world, table, old.source, old.target, new.sentiment, label, secret=new.secret)

    timeline.transact("edit_tie", work)
