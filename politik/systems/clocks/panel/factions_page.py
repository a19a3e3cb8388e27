"""The Factions page: their numbers, to type over, and the tracks themselves."""

from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.arguments import checked
from politik.core.declarations import Row
from politik.core.names import heading
from politik.display.html import table_html
from politik.display.reports import Report
from politik.plots.clock_face import clock_face
from politik.widgets.kit import (
    Board,
    Form,
    Question,
    ScreenContext,
    View,
    button,
    cells,
    columns,
    fields,
    fields_of,
    present,
    section,
)
from politik.widgets.roster_forms import rename_form, roll_form
from ..handle import Clocks
from ..rules.state import Score


def factions_page(context: ScreenContext, city: Clocks) -> View:
    adding = Form(
        context,
        "Add a faction",
        [fields.text("name", "Name", wide=True)],
        {"Add faction": partial(city.add_faction, again=True)},
        about="Then type its numbers in the table. For a whole sheet, use the Import tab.",
    )
    rolling = roll_form(context, city.roll_cast, 4, "With invented names, and a clock each.")
    return View(
        section("Factions", _board(context, city)),
        columns(
            View(adding, rolling, rename_form(context, city)),
            View(_add_track_form(context, city), _edit_track_form(context, city)),
        ),
    )


def _tracks(city: Clocks) -> dict[str, str]:
    return read(city).things("track", (each.name for each in read(city).state.rules.tracks))


def _board(context: ScreenContext, city: Clocks) -> Board:
    reader = read(city)

    def name_of(actor: str) -> str:
        return present(reader.members(fallen=True), actor)

    def set_number(key: str, typed: str) -> Report:
        actor, _, track = key.partition(":")
        name = present(_tracks(city), track)
        value = checked(f"The {name}", Score, typed.replace("−", "-"))
        return city.edit(name_of(actor), **{name: value})

    actions = {"number": set_number, "remove": lambda actor, _: city.remove(name_of(actor))}
    empty = "No faction yet. Clocks need none, unless they move by a fortune roll."
    return Board(context, lambda: table_html(_rows(city), empty), actions)


def _rows(city: Clocks) -> list[Row]:
    state, rows = read(city).state, list[Row]()
    tracks = list(zip(_tracks(city), state.rules.tracks, strict=True))
    for actor, name in read(city).members(fallen=True).items():
        faction = state.factions[actor]
        row: Row = {
            "faction": cells.together(name, "" if faction.active else cells.tag("out of play"))
        }
        for key, track in tracks:
            label, value = f"{heading(track.name)} of {name}", faction.tracks[track.name]
            box = cells.box("number", f"{actor}:{key}", label, value, "56px")
            row[f"{track.words} ({track.low} to {track.high})"] = box
        row["clocks"] = Markup("<br>").join(
            cells.together(clock_face(clock.filled, clock.segments, 20), title)
            for title, clock in state.clocks.items()
            if clock.owner == actor
        )
        rows.append(row | {"": cells.press("remove", actor, f"Remove {name}", "Remove")})
    return rows


def _add_track_form(context: ScreenContext, city: Clocks) -> Form:
    return Form(
        context,
        "Add a track",
        fields_of(city.add_track, name="such as wealth, heat or status"),
        {"Add track": partial(city.add_track, again=True)},
        about="A number that every faction has. One called “status” is its feeling for the party.",
    )


def _edit_track_form(context: ScreenContext, city: Clocks) -> View:
    def load(name: str) -> dict[str, Any]:
        rules = read(city).state.rules
        track = next(each for each in rules.tracks if heading(each.name) == name)
        first = track == rules.tracks[0]
        return {"new_name": track.words, "low": track.low, "high": track.high, "first": first}

    def save(name: str, new_name: str | None = None, **changes: Any) -> Report:
        edited = city.edit_track(name, **changes)
        return edited if new_name is None else city.rename_track(name, new_name)

    def ask_to_remove() -> None:
        name = which.value or present({}, "")
        lost = f"This takes away every faction's {name.lower()}."
        question.ask(lost, "Yes, remove it", partial(city.remove_track, name))

    which = fields.thing(
        "name", "Track", lambda: {key: heading(it) for key, it in _tracks(city).items()}
    )
    question = Question(context)
    form = Form(
        context,
        "Change a track",
        fields_of(
            city.edit_track, ["reason"], name=which, new_name=fields.text("new_name", "Name")
        ),
        {"Save track": save},
        load=load,
        beside=[button("Remove track", lambda: context.attempt(ask_to_remove))],
    )
    return View(form, question)
