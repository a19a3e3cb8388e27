"""The Nobles page: entering the bloc, convening the rest, and editing anyone."""

from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.display.html import table_html
from politik.display.reports import Report
from politik.files.importers.limits import Upload
from politik.widgets.kit import Form, ScreenContext, View, columns, fields
from politik.widgets.roster_forms import edit_form, roll_form
from ..handle import Moot
from ..rules import listings
from ..rules.tables import DISPOSITIONS, LEVEL, MILITARY, SOCIAL_STANDING

RANKS = [*list(SOCIAL_STANDING)[1:], "commoner"]


def page(context: ScreenContext, moot: Moot) -> View:
    roll = roll_form(context, moot.roll_cast, 6, "Nobles whom the characters already know.")
    return View(
        columns(View(_add_form(context, moot), roll), _convene_form(context, moot)),
        edit_form(context, moot, ("Save noble", "Take out"), lock="is in a rival bloc"),
        _roster(context, moot),
    )


def _add_form(context: ScreenContext, moot: Moot) -> Form:
    def add(name: str, standing: str, home: str, **values: Any) -> Report:
        key = read(moot).world.lookup(name)
        if key and (noble := read(moot).state.nobles.get(key)):
            raise PolitikError(
                f"{read(moot).world.name_of(key)} is already on the roster, and would lose their "
                f"rank and disposition ({noble.rank}, {noble.disposition}). "
                "Give this one another name, or use “Change a noble”."
            )
        player = standing == "player character"
        leaning = None if player else standing
        return moot.add_noble(
            name, disposition=leaning, player=player, home=home or None, again=True, **values
        )

    return Form(
        context,
        "Add a noble",
        [
            fields.text("name", "Name", wide=True),
            fields.choice("rank", "Rank", RANKS),
            fields.choice("standing", "Who is", ["player character", *DISPOSITIONS[::-1]]),
            fields.text("home", "Home world", "optional"),
            fields.choice("service", "Served in", MILITARY, blank="no service"),
        ],
        {"Add noble": add},
        about="The characters, their friends, and anyone else they know. These make the pool.",
    )


def _convene_form(context: ScreenContext, moot: Moot) -> Form:
    picker = widgets.FileUpload(description="Sector file")

    def convene(pasted: str, subsector: str, file: Upload | None, **values: Any) -> Report:
        if pasted and file:
            raise PolitikError("Paste UWPs or choose a sector file, not both.")
        worlds = file or (f"{pasted}\n" if pasted else None)
        report = moot.convene(worlds=worlds, subsector=subsector or None, again=True, **values)
        picker.value = ()
        return report

    def as_upload(files: tuple[Any, ...]) -> Upload | None:
        return Upload(files[0]["name"], bytes(files[0]["content"])) if files else None

    def hint(file: Upload | None, **_: object) -> str:
        return f"The worlds will be read from {file.name}." if file else ""

    return Form(
        context,
        "Convene the Moot",
        [
            fields.paragraph("pasted", "UWPs", "Tallow D886863-5", rows=2),
            fields.Field("file", picker, as_upload),
            fields.text("subsector", "Subsector", "A to P, for a file"),
            fields.number("population", "Or population", "248"),
            fields.number("attendance", "Attendance", "rolled"),
        ],
        {"Convene": convene},
        about="This fills the other seats and the agenda, and draws up the calendar.",
        hint=hint,
    )


def _roster(context: ScreenContext, moot: Moot) -> Form:
    def listing(who: str, search: str) -> Markup:
        state, name_of = read(moot).state, read(moot).world.name_of
        order = sorted(
            state.nobles.items(),
            key=lambda pair: (
                not pair[1].player,
                -LEVEL.get(pair[1].disposition, -1),
                -pair[1].social,
                fold(name_of(pair[0])),
            ),
        )
        rows = [
            {
                "name": name_of(key),
                "rank": ", ".join(
                    dict.fromkeys(filter(None, [noble.rank, listings.role(noble).lower()]))
                ),
                "disposition": noble.disposition + ("" if noble.met else ", not met"),
                "points": noble.points,
                "home": noble.home,
                "status": listings.status(state, noble),
                "active": noble.active,
            }
            for key, noble in order
            if noble.met or who == "everyone"
        ]
        found = [row for row in rows if fold(search) in fold(" ".join(map(str, row.values())))]
        return table_html(found, "Nobody fits." if rows else "No noble yet.")

    shown = {"Those the characters know": "known", "Everyone": "everyone"}
    choices = [
        fields.choice("who", "Show", shown),
        fields.text("search", "Find", "a name or a rank"),
    ]
    return Form(context, "The roster", choices, {}, hint=listing)
