"""The Factions page: founding, editing, Traits, splits and returns."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Form, Html, ScreenContext, View, columns, fields, fields_of
from politik.widgets.roster_forms import add_form, edit_form, roll_form
from ..handle import FactionGame

_DESCRIBED = {
    "theme": "smugglers",
    "motivation": "what it wants in the long run",
    "traits": "with commas between",
    "place": "for its news",
}


def roster_page(context: ScreenContext, handle: FactionGame) -> View:
    asked = fields_of(handle.add_faction, name="", power="rolled", divine="", **_DESCRIBED)

    def dice(power: int | None, **_: object) -> str:
        sides = read(handle).state.rules.starting_die
        return f"Dice: a d{sides} for Power." if power is None else "Dice: none."

    about = "A Divine Faction has no Agenda: it only helps or hinders."
    add = add_form(context, handle, asked, about, dice)
    about = "Power 0 destroys a Faction or fades a god. Giving Power to the fallen revives them."
    edit = edit_form(
        context,
        handle,
        ("Save Faction", "Remove"),
        about,
        renames=True,
        power="",
        divine="",
        **_DESCRIBED,
    )
    roll = roll_form(context, handle.roll_cast, 5, "With Traits, Agendas and rivals.")
    return View(
        Html(partial(roster_html, handle)),
        columns(View(add, roll), edit),
        columns(_traits_form(context, handle), _split_form(context, handle)),
    )


def roster_html(handle: FactionGame, described: Iterable[str] = _DESCRIBED) -> Markup:
    game = read(handle).state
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


def _traits_form(context: ScreenContext, handle: FactionGame) -> Form:
    faction = fields.thing("faction", "Persuaded", read(handle).members)

    def held() -> tuple[str, ...]:
        game = read(handle).state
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
    def splittable() -> dict[str, str]:
        return {
            key: read(handle).world.name_of(key)
            for key, faction in read(handle).state.factions.items()
            if not faction.divine and faction.status != "split"
        }

    return Form(
        context,
        "Split a Faction",
        [
            fields.thing("faction", "Splitting", splittable),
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
