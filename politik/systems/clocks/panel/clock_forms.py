"""The forms that add and change a clock."""

from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY, PARTY_ID
from politik.core.arguments import checked
from politik.display.reports import Report
from politik.plots.clock_face import clock_face
from politik.widgets.kit import Form, ScreenContext, fields
from politik.widgets.kit.fields import Field
from ..handle import Clocks
from ..rules.listings import owner_name
from ..rules.spelling import Portents, pace_text, portents_text
from ..rules.state import FORTUNE, Filled, Segments
from .wall import titles

USUAL_SEGMENTS = 6
USUAL_PACES = (0, 1, 2, 3)


def _shared_fields(context: ScreenContext, city: Clocks, *after_pace: Field) -> list[Field]:
    def owners() -> dict[str, str]:
        """The factions come first, then the party and the rest of the cast."""
        return read(city).members(fallen=True) | {PARTY_ID: PARTY} | read(context.camp).cast()

    def paces() -> dict[str, int | str]:
        in_use = (it.pace for it in read(city).state.clocks.values() if isinstance(it.pace, int))
        steady = {pace_text(pace).capitalize(): pace for pace in sorted({*USUAL_PACES, *in_use})}
        return {**steady, "Fortune roll": FORTUNE}

    return [
        fields.number("segments", "Segments", value=USUAL_SEGMENTS),
        fields.thing("owner", "Owner", owners, "Nobody"),
        fields.choice("pace", "Pace", paces),
        *after_pace,
        fields.paragraph(
            "portents", "Portents, one on each line", "2: Bread riots\n6: The gates close"
        ),
        fields.text("notes", "Your notes", "the players never see these", wide=True),
    ]


def add_form(context: ScreenContext, city: Clocks) -> Form:
    def add(shown: bool, **given: Any) -> Report:
        return city.add_clock(**given, secret=not shown, again=True)

    def preview(segments: object, portents: str, **_: object) -> Markup:
        size = checked("segments", Segments, segments)
        return clock_face(0, size, 56, checked("portents", Portents, portents))

    return Form(
        context,
        "Add a clock",
        [
            fields.text("title", "Title", "what happens when it fills", wide=True),
            *_shared_fields(context, city, fields.flag("shown", "Players see it")),
        ],
        {"Add clock": add},
        about="4 segments for something near, 8 for a season's work. Only the title is needed.",
        hint=preview,
    )


def edit_form(context: ScreenContext, city: Clocks) -> Form:
    def load(title: str) -> dict[str, Any]:
        clock = read(city).state.clocks[title]
        return {
            "new_title": title,
            "filled": clock.filled,
            "segments": clock.segments,
            "owner": owner_name(read(city).world, clock),
            "pace": clock.pace,
            "portents": portents_text(clock.portents),
            "notes": clock.notes,
        }

    def save(title: str, reason: str, new_title: str | None = None, **changes: Any) -> Report:
        edited = city.edit_clock(title, reason, **changes)
        return edited if new_title is None else city.rename_clock(title, new_title, reason)

    def preview(segments: object, filled: object, portents: str, **_: object) -> Markup:
        size, marks = (
            checked("segments", Segments, segments),
            checked("portents", Portents, portents),
        )
        return clock_face(checked("filled", Filled, filled), size, 56, marks)

    return Form(
        context,
        "Change a clock",
        [
            fields.thing("title", "Clock", partial(titles, city), wide=True),
            fields.text("new_title", "Title", wide=True),
            fields.number("filled", "Filled"),
            *_shared_fields(context, city),
            fields.reason(),
        ],
        {
            "Save clock": save,
            "Remove clock": lambda title, reason, **_: city.remove_clock(title, reason),
        },
        load=load,
        hint=preview,
    )
