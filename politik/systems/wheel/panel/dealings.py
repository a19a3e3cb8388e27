"""What the players ask of Figures, and the events that the GM calls by name."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY
from politik.display.html import percent, table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Board, Form, ScreenContext, View, cells, columns, fields, section
from politik.widgets.recent import Recent
from ..handle import Wheel
from ..rules import listings, odds
from ..rules.events.rolling import EVENTS
from .figures import sphere_field


def requests_page(context: ScreenContext, court: Wheel) -> View:
    def chances(figure: str, sphere: str | None, **_: object) -> str:
        row = odds.request_odds(
            read(court).state, read(court).world, read(court).world.find(figure), sphere
        )
        return (
            f"{percent(row['granted'])} to be granted for nothing. "
            f"Once agreed, {percent(row['easy'])} to be done at once."
        )

    ask = Form(
        context,
        "The players make a request",
        [
            fields.choice("figure", "Of", read(court).names),
            fields.text("text", "Request", "Free the prisoner", wide=True),
            sphere_field(),
            fields.dice(),
        ],
        {"Make the request": court.request},
        about="The dice are the players' d20, then the Figure's.",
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
    call = Form(
        context,
        "Make something happen now",
        [
            fields.choice("event", "Event", {e.capitalize(): e for e in sorted(EVENTS)}, "Rolled"),
            fields.choice("subject", "To whom", read(court).names, "By chance"),
            fields.choice("other", "Other party", read(court).names, "By chance"),
            fields.dice(),
        ],
        {
            "Play the event": court.trigger,
            "Play the next turn with it": lambda **values: court.play_turn(**values),
        },
        about="Each turn rolls its own event; this is for those that the story calls for. "
        "The other party is an accuser, a killer or a second Figure.",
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
        "unmask": lambda name, _: court.edit(name, killer_known=True),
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
            what = f"{name} was {listings.fate_text(figure, world)}. The players do not know."
            reveal = cells.press("unmask", name, f"Reveal who killed {name}", "Reveal")
            rows.append({"matter": "Murder", "": what, " ": reveal})
    return table_html(rows, "No trial, plot, debt or unsolved murder, for now.")
