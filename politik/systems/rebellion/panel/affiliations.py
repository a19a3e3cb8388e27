"""Forms for adding and changing affiliations, and for calling the war."""

from collections.abc import Callable, Iterable
from typing import Any

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.display.reports import Report
from politik.widgets.kit import Form, Html, ScreenContext, View, When, columns, fields, section
from politik.widgets.roster_forms import rename_form, roll_form
from ..handle import Rebellion
from ..rules.state import Affiliation
from .standings import roster_html

_SLOTS = ("first", "second", "third")


def affiliations_page(context: ScreenContext, handle: Rebellion) -> View:
    roll = roll_form(context, handle.roll_cast, 4, "With invented names, a government among them.")
    return View(
        section("Affiliations", Html(lambda: roster_html(handle))),
        columns(
            View(_add_form(context, handle), roll, _victory_form(context, handle)),
            View(_edit_form(context, handle), rename_form(context, handle)),
        ),
    )


def _kind_field(handle: Rebellion) -> fields.Field:
    return fields.choice("kind", "Type", lambda: list(read(handle).state.rules.kinds))


def _power_fields(options: Callable[[], Iterable[str]], blank: str) -> list[fields.Field]:
    return [fields.choice(slot, f"{slot.title()} power", options, blank) for slot in _SLOTS]


def _legal(handle: Rebellion, kind: str | None) -> tuple[str, ...]:
    kinds = read(handle).state.rules.kinds
    return tuple(kinds[kind].powers) if kind in kinds else ()


def _add_form(context: ScreenContext, handle: Rebellion) -> Form:
    kind = _kind_field(handle)

    def add(**given: Any) -> Report:
        powers = [power for slot in _SLOTS if (power := given.pop(slot))]
        if 0 < len(powers) < len(_SLOTS):
            raise PolitikError("Choose all three powers, or leave all three to chance.")
        return handle.add_affiliation(**given, powers=powers or None, again=True)

    return Form(
        context,
        "Add an affiliation",
        [
            fields.text("name", "Name", wide=True),
            kind,
            fields.number("scale", "Scale", value=4),
            *_power_fields(lambda: _legal(handle, kind.value), "by chance"),
            fields.number("capital", "Capital", "as scale"),
            fields.text("side", "Side", "its own"),
            fields.flag("outside", "Outside power"),
        ],
        {"Add affiliation": add},
        about="Those who name the same side fight together.",
    )


def _edit_form(context: ScreenContext, handle: Rebellion) -> Form:
    who = fields.thing("name", "Affiliation", lambda: read(handle).members(fallen=True), wide=True)
    kind = _kind_field(handle)
    plain = [
        fields.number("capital", "Capital"),
        fields.number("modifier", "Next check"),
        fields.text("side", "Side", "its own"),
        fields.flag("outside", "Outside power"),
        fields.flag("consolidating", "Must consolidate"),
    ]

    def named(name: str) -> Affiliation:
        return read(handle).state.affiliations[read(handle).world.find(name)]

    def load(name: str) -> dict[str, Any]:
        affiliation = named(name)
        settings = ["kind", "scale", *(field.name for field in plain)]
        held = dict(zip(_SLOTS, affiliation.powers, strict=True))
        return {what: getattr(affiliation, what) for what in settings} | held

    def save(name: str, **changes: Any) -> Report:
        held = zip(_SLOTS, named(name).powers, strict=True)
        powers = [changes.pop(slot, None) or power for slot, power in held]
        return handle.edit(name, powers=powers, **changes)

    return Form(
        context,
        "Change an affiliation",
        [
            who,
            kind,
            fields.number("scale", "Scale"),
            *_power_fields(lambda: _legal(handle, kind.value), "choose one"),
            *plain,
            fields.reason(),
        ],
        {"Save changes": save, "Remove": lambda name, reason, **_: handle.remove(name, reason)},
        about="A scale of 0 is defeat.",
        load=load,
    )


def _victory_form(context: ScreenContext, handle: Rebellion) -> View:
    def sides() -> dict[str, str]:
        war, name_of = read(handle).state, read(handle).world.name_of
        return {war.side_of(key): each.side or name_of(key) for key, each in war.active().items()}

    declare = Form(
        context,
        "Call the war",
        [fields.thing("name", "Victors", sides)],
        {"Declare victory": handle.declare_victory},
        about="After a victory, the policy attacks nobody.",
    )
    resume = {"Resume the war": lambda: handle.declare_victory(None)}
    return View(declare, When(lambda: bool(handle.victors), lambda: Form(context, "", [], resume)))
