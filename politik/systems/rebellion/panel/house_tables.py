"""The tables of powers and of types, each with a form to change it."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Form, Html, ScreenContext, View, columns, fields, fields_of, section
from ..handle import Rebellion
from ..rules import listings
from ..rules.tables import CHECKS, Term


def powers_page(context: ScreenContext, handle: Rebellion) -> View:
    def power(name: str) -> dict[str, Any]:
        return asdict(read(handle).state.rules.powers[name])

    def save(name: str, new_name: str, **changes: Any) -> Report:
        if not new_name:
            return handle.set_power(name, **changes)
        new_name = _unused("power", new_name, read(handle).state.rules.powers)
        given = {what: value for what, value in changes.items() if value is not None}
        return handle.set_power(new_name, **power(name) | given)

    which = fields.choice("name", "Power", lambda: list(read(handle).state.rules.powers))
    form = Form(
        context,
        "Change or add a power",
        [
            *fields_of(handle.set_power, ["reason"], name=which),
            fields.text("new_name", "Name for a new power", "blank changes this one"),
        ],
        {
            "Save power": save,
            "Remove power": partial(_remove, handle.remove_power),
        },
        about="A rival opposes a check; any other must meet the difficulty. "
        "With a new name, Save adds a power, which can be held once a type lists it.",
        load=power,
    )
    about = "The rules name no costs or effects, so these numbers are politik's own."
    listing = Html(lambda: table_html(listings.powers(read(handle).state))).add_class("pk-tall")
    return View(form, section("Powers", listing, about=about))


def kinds_page(context: ScreenContext, handle: Rebellion) -> View:
    def kind(name: str) -> dict[str, Any]:
        return asdict(read(handle).state.rules.kinds[name])

    def save(name: str, new_name: str, **changes: Any) -> Report:
        if not new_name:
            return handle.set_kind(name, **changes)
        new_name = _unused("type", new_name, read(handle).state.rules.kinds)
        return handle.set_kind(new_name, **kind(name) | changes)

    def listing() -> Markup:
        return table_html(
            {"type": row.pop("kind"), **row} for row in listings.kinds(read(handle).state)
        )

    form = Form(
        context,
        "Change or add a type",
        [
            fields.choice("name", "Type", lambda: list(read(handle).state.rules.kinds)),
            fields.choice("strong_check", "Strong check", CHECKS),
            fields.text("new_name", "Name for a new type", "blank changes this one"),
            fields.several("powers", "May hold", lambda: list(read(handle).state.rules.powers), 21),
        ],
        {
            "Save type": save,
            "Remove type": partial(_remove, handle.remove_kind),
        },
        about="With a new name, Save adds a type. Hold Ctrl or ⌘ to add or take away one power.",
        load=kind,
    )
    about = "The strong check adds half of scale to a d20, and the others a quarter."
    return View(columns(section("Types", Html(listing).add_class("pk-tall"), about=about), form))


def _remove(remove: Callable[[str], Report], name: str, new_name: str, **_: object) -> Report:
    if new_name:
        raise PolitikError(f"That would remove {name}, not {new_name}. Empty the new name first.")
    return remove(name)


def _unused(what: str, name: str, taken: dict[str, Any]) -> str:
    term: str = checked("The name", Term, name)
    if term in taken:
        raise PolitikError(f'There is already a {what} named "{term}".')
    return term
