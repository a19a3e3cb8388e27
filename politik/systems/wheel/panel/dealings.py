"""What the players ask of Figures, and the events that the GM calls by name."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import campaign_of, read
from politik.core.actors import GM, PARTY
from politik.core.killings import killing_of
from politik.core.names import listed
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
from ..rules import listings, odds, players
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
    "death": "a d6, unless the killer is the party or a character",
    "trial": "2d6, then a d4 if the accused is an ally",
    "lies": "a d4",
}


def requests_page(context: ScreenContext, court: Wheel) -> View:
    def on_offer() -> dict[str, str]:
        world, actor, asker = read(court).world, asked.chosen_id(), who.chosen_id()
        offered = players.leverage_over(world, actor, asker) if actor and asker else {}
        return {name + " (secret)" * link.secret: name for name, link in offered.items()}

    def offers() -> dict[str, str]:
        """The form's parts for leverage show only under its house rule."""
        allowed = read(court).state.rules.leverage
        for field in (leverage, worth):
            field.widget.layout.display = None if allowed else "none"
        return on_offer() if allowed else {}

    def pressed(leverage: str | None, modifier: int | None, **values: Any) -> dict[str, Any]:
        if not read(court).state.rules.leverage:
            return values
        return {**values, "leverage": leverage or "", "modifier": modifier}

    def chances(figure: str, sphere: Sphere | None, **values: Any) -> Markup:
        state, world, given = read(court).state, read(court).world, pressed(**values)
        actor, bonus = world.find(figure), given.get("modifier")
        if bonus is None:
            bonus = players.LEVERAGE if given.get("leverage") else 0
        row = odds.request_odds(state, world, actor, sphere, bonus)
        unused = "" if bonus or not state.rules.leverage else listed(on_offer(), "or")
        suited = effort_dice(state.figures[actor], sphere) > 1
        return Markup(
            "Dice: the players' d20, then {}.<br>"
            "{} to be granted for nothing. Once agreed, {} to be done at once.{}"
        ).format(
            f"two d20 for {figure}, whose Sphere it is" if suited else f"a d20 for {figure}",
            percent(row["granted"]),
            percent(row["easy"]),
            f" They could call in {unused}, for +{players.LEVERAGE}." if unused else "",
        )

    asked = fields.thing("figure", "Of", read(court).members)
    who = fields.thing("asker", "Who asks", lambda: players.players(read(court).world))
    leverage = fields.choice("leverage", "Leverage", offers, "None")
    leverage.blank = ""
    worth = fields.number("modifier", "It adds", str(players.LEVERAGE))
    ask = Form(
        context,
        "The players make a request",
        fields_of(
            court.request,
            figure=asked,
            text="Free the prisoner",
            sphere="",
            asker=who,
            leverage=leverage,
            modifier=worth,
        ),
        {"Make the request": lambda **values: court.request(**pressed(**values))},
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

    def anyone() -> dict[str, str]:
        figures = read(court).state.figures
        outside = players.players(read(court).world).items()
        return read(court).members() | {key: name for key, name in outside if key not in figures}

    call = Form(
        context,
        "Make something happen now",
        [
            fields.choice("event", "Event", {e.capitalize(): e for e in sorted(EVENTS)}, "Rolled"),
            fields.thing("subject", "To whom", anyone, "By chance"),
            fields.thing("other", "Other party", anyone, "By chance"),
            fields.dice(),
        ],
        {
            "Play the event": court.trigger,
            "Play the next turn with it": play_turn,
        },
        about="Each turn rolls its own event; this is for those that the story calls for. "
        "The other party is an accuser, a killer, a challenger or a second Figure. "
        "In most events, either can be the party or a character.",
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
        "unmask": lambda key, _: campaign_of(court).reveal_killer(present(_victims(court), key)),
    }
    return section("What lasts", Board(context, lambda: _matters(court), actions))


def _victims(court: Wheel) -> dict[str, str]:
    """The Figures whose killer the world does not know, and any others whom a Figure killed."""
    state, world = read(court).state, read(court).world
    by_figures = [key for key, it in world.killings.items() if it.killer in state.figures]
    dead = [key for key, figure in state.figures.items() if figure.fate] + by_figures
    return {
        key: world.name_of(key)
        for key in dead
        if (killing := killing_of(world, key)) and not killing.known
    }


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
    for actor, name in _victims(court).items():
        killing = killing_of(world, actor)
        unaware = "The players do" if killing and killing.secret else "The court does"
        what = f"{name} was {listings.fate_text(state, world, actor)}. {unaware} not know."
        reveal = cells.press("unmask", actor, f"Reveal who killed {name}", "Reveal")
        rows.append({"matter": "Murder", "": what, " ": reveal})
    return table_html(rows, "No trial, plot, debt or unsolved murder, for now.")
