"""The Factions page: founding, editing, Traits, splits and returns."""

from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Form, Html, ScreenContext, View, columns, fields
from politik.widgets.kit.form import Action
from ..handle import FactionGame
from ..rules.state import Game

_DESCRIBED = ("theme", "motivation", "traits", "place")


def roster_page(context: ScreenContext, handle: FactionGame) -> View:
    return View(
        Html(partial(roster_html, handle)),
        _add_forms(context, handle),
        _edit_form(context, handle),
        columns(_traits_form(context, handle), _split_form(context, handle)),
    )


def roster_html(handle: FactionGame, described: tuple[str, ...] = _DESCRIBED) -> Markup:
    game: Game = read(handle).state
    meter = Markup('<span class="pk-bar"><span style="width: {:.0%}"></span></span>&nbsp;{}')
    rows = []
    for row in read(handle).standings():
        tags = ["divine"] * row["divine"] + [row["status"]] * (not row["active"])
        tagged = Markup("").join(map(Markup(' <span class="pk-tag">{}</span>').format, tags))
        rows.append(
            {
                "faction": row["name"] + tagged,
                "power": meter.format(row["power"] / game.rules.max_power, row["power"]),
                **{column: row[column] for column in (*described, "active")},
            }
        )
    return table_html(rows, "No Faction yet.")


def _description() -> list[fields.Field]:
    return [
        replace(fields.flag("divine", "Divine"), blank=False),
        fields.text("theme", "Theme", "smugglers"),
        fields.text("place", "Place", "for its news"),
        fields.text("motivation", "Motivation", "what it wants in the long run", wide=True),
        fields.text("traits", "Traits", "with commas between", wide=True),
    ]


def _add_forms(context: ScreenContext, handle: FactionGame) -> widgets.Widget:
    add = Form(
        context,
        "Add a Faction",
        [fields.text("name", "Name"), fields.number("power", "Power", "rolled"), *_description()],
        {"Add Faction": partial(handle.add_faction, again=True)},
        about="A Divine Faction has no Agenda: it only helps or hinders.",
    )
    roll = Form(
        context,
        "Or invent some",
        [fields.number("count", "How many", value=5)],
        {"Roll a cast": partial(handle.roll_cast, again=True)},
        about="With Traits, Agendas and rivals.",
        echo=False,
    )
    add.layout.flex, roll.layout.flex = "4 1 520px", "1 1 200px"
    return columns(add, roll)


def _edit_form(context: ScreenContext, handle: FactionGame) -> Form:
    def load(name: str) -> dict[str, Any]:
        row = next(row for row in read(handle).standings() if row["name"] == name)
        return {column: row[column] for column in ("power", "divine", *_DESCRIBED)}

    def save(name: str, new_name: str, **changes: Any) -> Report:
        report = handle.edit(name, **changes)
        if new_name and new_name != name:
            report = context.campaign.rename(name, new_name)
            form.fields["name"].value = " ".join(new_name.split())
        return report

    def remove(name: str, reason: str, **_: Any) -> Report:
        return handle.remove(name, reason)

    actions: dict[str, Action] = {"Save Faction": save, "Remove": remove}
    form = Form(
        context,
        "Change a Faction",
        [
            fields.choice("name", "Faction", partial(read(handle).names, fallen=True)),
            fields.number("power", "Power"),
            *_description(),
            fields.text("new_name", "New name", "optional"),
            fields.reason(),
        ],
        actions,
        about="Power 0 destroys a Faction or fades a god. Giving Power to the fallen revives them.",
        load=load,
    )
    return form


def _traits_form(context: ScreenContext, handle: FactionGame) -> Form:
    faction = fields.choice("faction", "Persuaded", read(handle).names)

    def held() -> tuple[str, ...]:
        game: Game = read(handle).state
        return game.factions[read(handle).world.find(faction.value)].traits if faction.value else ()

    def change(faction: str, lose: str | None, gain: str, reason: str) -> Report:
        return handle.change_traits(faction, gain, lose or (), reason)

    return Form(
        context,
        "The players change a Trait",
        [
            faction,
            fields.choice("lose", "Is no longer", held, blank="(keeps all)"),
            fields.text("gain", "Is now"),
            fields.reason(),
        ],
        {"Change Traits": change},
        about="Play the Confrontation at the table, and record its result here.",
    )


def _split_form(context: ScreenContext, handle: FactionGame) -> Form:
    def splittable() -> list[str]:
        rows = read(handle).standings()
        return [row["name"] for row in rows if not row["divine"] and row["status"] != "split"]

    return Form(
        context,
        "Split a Faction",
        [
            fields.choice("faction", "Splitting", splittable),
            fields.paragraph("into", "Splinters, one a line", "Old Guard: 3\nYoung Bloods: 2", 2),
        ],
        {"Split": lambda faction, into: handle.split(faction, _splinters(into))},
        about="Leave out the numbers to share its Power evenly. A destroyed one can split too.",
    )


def _splinters(text: str) -> list[str] | dict[str, int]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    parted = [line.rpartition(":") for line in lines]
    powers = {name: int(power) for name, _, power in parted if name and power.strip().isdecimal()}
    if not powers:
        return lines
    if len(set(map(fold, powers))) < len(lines):
        raise PolitikError("Give each splinter its own name, and a Power for all or for none.")
    return powers
