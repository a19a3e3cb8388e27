"""A Moot in HTML: the parts that a cell and the panel share."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from politik.core.names import counted, heading
from politik.core.world import World
from politik.display.html import renderer
from .rules import listings, voting
from .rules.days import PROGRAMME, votes_due
from .rules.state import State
from .rules.words import PERIODS

render = renderer(__package__)


def when(state: State) -> str:
    if state.adjourned:
        return f"Adjourned after {len(state.days)} days"
    if not state.days:
        return "Not convened"
    return f"Moot day {state.day} of {len(state.days)}"


def programme(state: State) -> str:
    sitting = state.days and not state.adjourned
    return heading(PROGRAMME[state.days[state.day - 1].kind]) if sitting else ""


def figures_html(state: State) -> Markup:
    """The pool, the bloc and its modifier."""
    heads = voting.count(state)
    more = heads.to_next_modifier
    towards = f"{counted(more, 'more noble')} for +{heads.modifier + 1}" if more else ""
    return render("figures.html", pool=state.pool, heads=heads, towards=towards)


def business_html(
    state: State, world: World, everything: bool, keys: Mapping[str, str] | None = None
) -> Markup:
    """Items with their odds or results: today's, or all of them.

    With `keys`, which are their ids by title, they have controls.
    """
    due = votes_due(state)
    rows: list[dict[str, Any]] = [
        row | {"item": item, "heads": voting.heads_for(item)}
        for row in listings.agenda(state, world)
        for item in [state.items[row["title"]]]
        if everything or state.day in (item.day, item.vote_day) or row["title"] in due
    ]
    rows.sort(key=lambda row: row["vote_day"] or 0)
    empty = "The agenda is empty." if everything else "No business is down for today."
    return render("business.html", rows=rows, today=state.day, keys=keys, empty=empty)


def overview(name: str, state: State, world: World) -> dict[str, Any]:
    period = "" if state.adjourned else PERIODS[state.period]
    return {
        "title": "The Moot" if name == "moot" else f"{heading(name)}: a Moot",
        "facts": list(filter(None, [when(state), period, programme(state)])),
        "body": figures_html(state) + business_html(state, world, everything=True),
    }
