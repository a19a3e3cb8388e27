"""What the players ask of Figures, and the events that the GM calls by name."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import GM, PARTY
from politik.display.html import percent, table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import (
    Board,
    Form,
    ScreenContext,
    View,
    cells,
    columns,
    fields,
    fields_of,
    present,
    section,
)
from politik.widgets.recent import Recent
from ..handle import Wheel
from ..rules import listings, odds
from ..rules.events.rolling import EVENTS
from ..rules.house_rules import Sphere
from ..rules.requests import effort_dice

#: The dice that each event rolls at once, in order.
EVENT_DICE = {
    None: "the d100, then those of its event",
    "rumor": "a d6 for the row, unless you say to whom, then a d6 for the column",
    "gathering": "a d4 for the number of rumors, then a d6 for the column of each",
    "wedding": "a d6, then a d4 unless that showed 3 or 4",
    "appointment": "a d20",
    "dismissal": "a d20",
    "foreign interference": "a d4",
    "revelation": "a d6",
    "death": "a d6",
    "trial": "2d6, then a d4 if the accused is an ally",
    "lies": "a d4",
}


def requests_page(context: ScreenContext, court: Wheel) -> View:
    def chances(figure: str, sphere: Sphere | None, **_: object) -> Markup:
        state, world = read(court).state, read(court).world
        actor = world.find(figure)
        row = odds.request_odds(state, world, actor, sphere)
        suited = effort_dice(state.figures[actor], sphere) > 1
        return Markup(
            "Dice: the players' d20, then {}.<br>"
            "{} to be granted for nothing. Once agreed, {} to be done at once."
        ).format(
            f"two d20 for {figure}, whose Sphere it is" if suited else f"a d20 for {figure}",
            percent(row["granted"]),
            percent(row["easy"]),
        )

    asked = fields.thing("figure", "Of", read(court).members)
    ask = Form(
        context,
        "The players make a request",
        fields_of(court.request, figure=asked, text="Free the prisoner"),
        {"Make the request": court.request},
        hint=chances,
        echo=False,
    )
    standing = Form(
        context,
        "The players' Influence",
        [fields.number("influence", "Influence"), fields.reason()],
        {"Save Influence": lambda **changes: court.edit(PARTY, **changes)},
        load=lambda: {"influence": court.party_influence},
        keys=0,
    )
    return View(
        columns(View(ask, standing, matters_view(context, court)), _outcome(context, court))
    )


def events_page(context: ScreenContext, court: Wheel) -> View:
    def dice(event: str | None, subject: str | None, other: str | None, **_: object) -> str:
        staged = event == "spectacle" and (subject or other)
        return f"Dice: {'a d6' if staged else EVENT_DICE.get(event, 'none')}."

    def play_turn(rolls: list[int | None] | None, **event: Any) -> object:
        # A plain list would go to the Aims, which are rolled first.
        return court.play_turn({GM: rolls} if rolls else None, **event)

    call = Form(
        context,
        "Make something happen now",
        [
            fields.choice("event", "Event", {e.capitalize(): e for e in sorted(EVENTS)}, "Rolled"),
            fields.thing("subject", "To whom", read(court).members, "By chance"),
            fields.thing("other", "Other party", read(court).members, "By chance"),
            fields.dice(),
        ],
        {
            "Play the event": court.trigger,
            "Play the next turn with it": play_turn,
        },
        about="Each turn rolls its own event; this is for those that the story calls for. "
        "The other party is an accuser, a killer or a second Figure.",
        hint=dice,
        echo=False,
    )
    return View(columns(View(call, matters_view(context, court)), _outcome(context, court)))


def _outcome(context: ScreenContext, court: Wheel) -> View:
    return View(
        DecisionsView(context, court.name, without=["new aim"]), Recent(context, court.name)
    )


def matters_view(context: ScreenContext, court: Wheel) -> View:
    actions = {
        "end": lambda number, _: court.close_matter(int(number)),
        "unmask": lambda key, _: court.reveal_killer(present(read(court).members(True), key)),
    }
    return section("What lasts", Board(context, lambda: _matters(court), actions))


def _matters(court: Wheel) -> Markup:
    state, world = read(court).state, read(court).world
    rows = [
        {
            "matter": matter["kind"].capitalize(),
            "": cells.together(
                matter["what"],
                "" if matter["turns_left"] is None else cells.tag(f"in {matter['turns_left']}"),
            ),
            " ": cells.press("end", str(matter["number"]), f"End the {matter['kind']}", "End"),
        }
        for matter in listings.matter_rows(state, world, court.turn)
    ]
    for actor, figure in state.figures.items():
        if figure.fate and figure.fate.killer and not figure.fate.killer_known:
            name = world.name_of(actor)
            what = f"{name} was {listings.fate_text(state, world, actor)}. The players do not know."
            reveal = cells.press("unmask", actor, f"Reveal who killed {name}", "Reveal")
            rows.append({"matter": "Murder", "": what, " ": reveal})
    return table_html(rows, "No trial, plot, debt or unsolved murder, for now.")
