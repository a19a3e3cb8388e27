"""Forms that any system's roster page may use."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.commands import command_of
from politik.core.declarations import Row
from politik.core.names import heading, one
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Form, Html, ScreenContext, View, columns, fields, fields_of
from politik.widgets.kit.fields import Field
from politik.widgets.kit.form import Action, Hint


def roll_form(
    context: ScreenContext, roll_cast: Callable[..., object], count: int, about: str
) -> Form:
    return Form(
        context,
        "Or roll some",
        [fields.number("count", "How many", value=count)],
        {"Roll a cast": lambda count: roll_cast(count, again=True)},
        about=about,
        echo=False,
    )


def rename_form(context: ScreenContext, handle: Handle[Any]) -> Form:
    return Form(
        context,
        "Rename",
        [
            fields.thing("name", "Old name", partial(read(handle).members, fallen=True)),
            fields.text("new_name", "New name"),
        ],
        {"Rename": context.campaign.rename},
    )


def add_form(
    context: ScreenContext,
    handle: Handle[Any],
    own: Iterable[Field] = (),
    about: str = "",
    hint: Hint | None = None,
) -> Form:
    """`own` are the fields, if not one for each of the roster's columns."""
    system = read(handle).system
    add, word = getattr(handle, command_of(system.roster.add).name), system.member_word
    return Form(
        context,
        f"Add {one(word)}",
        [*own] or fields_of(add),
        {f"Add {word}": partial(add, again=True)},
        about,
        hint=hint,
    )


def edit_form(
    context: ScreenContext,
    handle: Handle[Any],
    buttons: tuple[str, str] = ("Save changes", "Remove"),
    about: str = "",
    without: Collection[str] = (),
    renames: bool = False,
    **own: Field | str,
) -> Form:
    """A field for all that `edit` takes, filled from the roster or else from the member."""
    reader = read(handle)
    system, word = reader.system, reader.system.member_word
    who = fields.thing("name", heading(word), partial(reader.members, fallen=True), wide=True)
    shown = fields_of(handle.edit, without, name=who, **own)

    def load(name: str) -> Row:
        key = reader.world.find(name)
        row, member = (
            system.roster_rows(reader.state, reader.world)[key],
            system.members(reader.state)[key],
        )
        names = [each.name for each in shown if each.name not in ("name", "reason")]
        return {each: row[each] if each in row else getattr(member, each) for each in names}

    def save(name: str, new_name: str = "", **changes: Any) -> Report:
        edited = handle.edit(name, **changes)
        return handle.rename(name, new_name) if new_name else edited

    renaming = [fields.text("new_name", "New name", "optional")] if renames else []
    actions: dict[str, Action] = {
        buttons[0]: save,
        buttons[1]: lambda name, reason, **_: handle.remove(name, reason),
    }
    return Form(context, f"Change {one(word)}", [*shown, *renaming], actions, about, load)


def roster_page(context: ScreenContext, handle: Handle[Any]) -> View:
    """For a system that has no page of its own."""
    changing = View(edit_form(context, handle), rename_form(context, handle))
    standings = Html(lambda: table_html(read(handle).standings()))
    return View(standings, columns(add_form(context, handle), changing))
