"""Letting the characters know how the Moot leans on an item."""

from politik.core.announcing import announce
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.table import Table
from politik.core.world import World
from .state import State
from .words import mood_word

LEANING = "The Moot's disposition to “{title}” is {mood}."


def mood_id(world: World, system: str, title: str) -> str:
    return world.identity(f"{system}/item", title)


@command()
def reveal_item(
    state: State, table: Table, title: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the characters know the Moot's disposition to an item. `secret=True` hides it."""
    title = state.item_named(title)
    item = state.items[title]
    if item.mood_known == secret:
        item.mood_known = not secret
        tells = mood_id(table.world, table.system, title)
        announce(table, secret, tells, LEANING, reason, title=title, mood=mood_word(item.mood or 0))
