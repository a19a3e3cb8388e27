"""Forms that any system's roster page may use."""

from collections.abc import Callable
from functools import partial
from typing import Any

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.commands import command_of
from politik.core.declarations import Row
from politik.core.names import heading
from politik.display.html import table_html
from politik.widgets.kit import Form, Html, ScreenContext, View, columns, fields, fields_of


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
            fields.choice("name", "Old name", lambda: read(handle).names(fallen=True)),
            fields.text("new_name", "New name"),
        ],
        {"Rename": context.campaign.rename},
    )


def roster_page(context: ScreenContext, handle: Handle[Any]) -> View:
    """A page for a system that has none of its own, made from its commands."""
    reader = read(handle)
    system, word = reader.system, reader.system.member_word
    add = getattr(handle, command_of(system.roster.add).name)
    member = fields.choice("name", heading(word), lambda: reader.names(fallen=True))

    def load(name: str) -> Row:
        row = system.roster_rows(reader.state, reader.world)[reader.world.find(name)]
        return {column: row[column] for column in system.roster.columns}

    adding = Form(context, f"New {word}", fields_of(add), {"Add": partial(add, again=True)})
    editing = Form(
        context,
        f"Edit the {word}",
        fields_of(handle.edit, name=member),
        {"Save": handle.edit, "Remove": lambda name, reason, **_: handle.remove(name, reason)},
        load=load,
    )
    standings = Html(lambda: table_html(reader.standings(), f"No {word} yet."))
    return View(standings, columns(adding, View(editing, rename_form(context, handle))))
