"""Game nights: the marks in the story, the part that each entry has in it, and hooks that rest."""

from typing import Literal

from politik.core.arguments import Name
from politik.core.commands import command
from politik.core.hook_uses import HookUse
from politik.core.journal import Entry
from politik.core.table import Table
from politik.core.world import World

#: The command's name in saves, and the kind of its journal entry.
GAME_NIGHT = "game_night"
#: A hook that was shown has its full strength back after so many nights, or weeks.
RESTING_NIGHTS = 5

#: An entry of a turn, an event among those, what a decision brought about, something done at the
#: table, a note, or the mark. Bookkeeping has no part.
Part = Literal["", "turn", "event", "ruling", "table", "note", "night"]

_TURNS = ("play_turn", "advance", "decide_all", "replay")
_TOLD_KINDS = ("deed", "clock", "killer", "link", "secret", "request", "event", "traits", "vote")


def part_of(command: str, entry: Entry) -> Part:
    """`command` is that of the entry's step."""
    if entry.kind == GAME_NIGHT:
        return "night"
    if entry.kind == "note" and not entry.because:
        return "note"
    is_event = entry.kind in ("event", "note") and entry.public is not None
    if command in _TURNS:
        return "event" if is_event else "turn"
    if command == "decide" and entry.happenings:
        return "ruling"
    reveals = entry.tells and entry.kind != "setup"
    told = entry.kind in _TOLD_KINDS or reveals or (command == "decide" and entry.public)
    return "table" if entry.happenings or is_event or (told and command != "import") else ""


@command(GAME_NIGHT, setup=True, unkeyed=("shown", "new"))
def mark_game_night(
    world: World,
    table: Table,
    title: Name | None = None,
    shown: dict[str, str] | None = None,
    new: dict[str, str] | None = None,
) -> None:
    """`shown` has the kinds of the hooks that led, by id, and `new` of those raised tonight."""
    world.nights += 1
    world.hook_uses = {
        key: use
        for key, use in world.hook_uses.items()
        if use.how in ("used", "dismissed") or world.nights - use.night < RESTING_NIGHTS
    }
    for key, kind in (shown or {}).items():
        world.hook_uses[key] = HookUse("shown", kind, world.day, world.nights)
    for key, kind in (new or {}).items():
        world.hook_uses[key] = HookUse("new", kind, world.day, world.nights)
    wording = "Game night: {title}" if title else "Game night"
    table.log(wording, public=True, kind=GAME_NIGHT, title=title)


@command()
def dismiss_hook(world: World, table: Table, id: str, kind: str, text: str, used: bool) -> None:
    world.hook_uses[id] = HookUse("used" if used else "dismissed", kind, world.day, world.nights)
    wording = "A hook is used: {text}" if used else "A hook is set aside: {text}"
    table.log(wording, kind="edit", text=text)
