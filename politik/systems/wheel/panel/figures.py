"""The Figures page: the roster, edited in place, and forms for the rest."""

from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.widgets.kit import (
    Board,
    ScreenContext,
    View,
    cells,
    columns,
    fields,
    fields_of,
    section,
)
from politik.widgets.roster_forms import add_form, edit_form, rename_form, roll_form
from ..handle import Wheel
from ..rules import listings
from ..rules.house_rules import BANDS, SPHERES, STATUS_BONUS, band
from ..rules.listings import pretence

SPHERE_WORDS = {sphere: sphere.title() for sphere in ("none", *SPHERES)}
STATUS_WORDS = {status: status.title() for status in STATUS_BONUS}
SCORES = {str(score): f"{score}, {band(score)}" for score in range(2, 13)}
PROFILE = {
    "position": "Lord Treasurer",
    "desires": "what they crave",
    "methods": "how they go about it",
    "history": "where they came from",
    "goal": "where it all ends",
}


def figures_page(context: ScreenContext, court: Wheel) -> View:
    def change(field: str) -> Any:
        return lambda name, value: court.edit(name, **{field: value})

    everyone = partial(read(court).members, fallen=True)
    actions = {field: change(field) for field in ("influence", "sphere", "status", "sentiment")}
    roster = Board(context, lambda: _roster(court), actions, things=everyone)
    about = "With names, profiles and Aims that cross, all yours to change."
    feeling = fields.choice("sentiment", "Sentiment", {b.title(): b for b in BANDS}, "Rolled")
    asked = fields_of(
        court.add_figure,
        PROFILE,
        name="Duke Orrin",
        status="",
        sphere="",
        influence="rolled",
        sentiment=feeling,
    )
    add = add_form(context, court, asked, "Then give them Aims, on the next page.", _dice_asked)
    edit = edit_form(
        context,
        court,
        ("Save Figure", "Remove from the court"),
        "Their desires, methods, history and goal are kept from the players.",
        ("sphere", "status", "active", "killer_known"),
        renames=False,
        influence="",
        sentiment="",
        **PROFILE,
    )
    return View(
        section("The court", roster, about="Change any value here. Influence 0 is a fall."),
        columns(
            View(add, roll_form(context, court.roll_cast, 8, about)),
            View(edit, rename_form(context, court)),
        ),
    )


def _dice_asked(influence: int | None, sentiment: str | None, **_: object) -> str:
    given = {"Influence": influence, "Sentiment": sentiment}
    rolled = ", then ".join(f"2d6 for {what}" for what, value in given.items() if value is None)
    return f"Dice: {rolled or 'none'}."


def _roster(court: Wheel) -> Markup:
    rows, state, world = [], read(court).state, read(court).world
    for actor, figure in state.figures.items():
        name, status = world.name_of(actor), state.status(actor)
        remarks = [
            cells.tag(f"{figure.held} held for a trial", "gold") if figure.held else "",
            cells.tag(pretence(figure), "gold") if figure.mask else "",
            cells.tag(listings.fate_text(state, world, actor), "bad") if figure.fate else "",
        ]
        rows.append(
            {
                "figure": name,
                "influence": cells.box(
                    "influence", actor, f"Influence of {name}", figure.influence, "48px"
                ),
                "sphere": cells.select(
                    "sphere", actor, f"Sphere of {name}", SPHERE_WORDS, figure.sphere or "none"
                ),
                "status": cells.select("status", actor, f"Status of {name}", STATUS_WORDS, status),
                "sentiment toward the players": cells.select(
                    "sentiment", actor, f"Sentiment of {name}", SCORES, str(figure.sentiment)
                ),
                "position": cells.together(figure.profile.position, *remarks),
                "active": figure.active,
            }
        )
    return table_html(rows, "Nobody is at court yet. Add Figures below, or roll up a whole cast.")
