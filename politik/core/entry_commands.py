"""The GM's notes and rulings on journal entries."""

from dataclasses import replace

from politik.core.arguments import Text
from politik.core.commands import command
from politik.core.declared_secrets import secrets_of, set_known
from politik.core.journal import Mark
from politik.core.names import listed
from politik.core.table import Table
from politik.core.withholding import present_id
from politik.core.world import World


@command("edit_entry")
def mark_entry(
    world: World,
    table: Table,
    entry: str,
    note: Text | None = None,
    secret: bool | None = None,
    reason: Text = "",
    as_told: bool = False,
    tells: str = "",
    known_to: tuple[str, ...] | None = None,
) -> None:
    """`as_told` drops any ruling, so that the players have their own wording again."""
    before = world.marks.get(entry, Mark())
    mark = replace(
        before,
        secret=None if as_told else before.secret if secret is None else secret,
        note=before.note if note is None else note,
        known_to=before.known_to if known_to is None else known_to,
    )
    if mark == before:
        return
    world.marks[entry] = mark
    if reason:
        table.log("Entry {entry} is edited.", kind="edit", reason=reason, entry=entry)
    if as_told and secret:
        table.warn("The players have their own wording again. Hide it once more to take that too.")
    if tells and mark.secret != before.secret:
        for told in [each for each in secrets_of(world) if present_id(world, each.id) == tells]:
            if mark.secret and not told.known and (knowing := world.known_to.get(told.id)):
                names = listed(map(world.name_of, knowing))
                table.warn(f"The entry is hidden, but this is still known to {names}: {told.text}")
            elif told.hearsay:
                set_known(table, told, not mark.secret)
            elif mark.secret and told.known:
                table.warn(f"The entry is hidden, but the players still know this: {told.text}")
