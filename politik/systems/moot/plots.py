"""The chamber as a seating chart, and a vote."""

import math
from itertools import groupby
from typing import Any

from politik.core.names import fold
from politik.core.world import World
from politik.plots.theme import FOE, FRIEND, INK, NEUTRAL, Figure, empty_figure, figure, label
from .rules import listings, voting
from .rules.state import Item, State
from .rules.tables import RANK_BONUS, UNKNOWN

#: From left to right.
COLOURS = {
    "bloc": "#2470c9",
    "favorable": "#7fbcec",
    "neutral": NEUTRAL,
    "unfavorable": "#f0b06e",
    "negative": "#d4551a",
    UNKNOWN: NEUTRAL,
}
#: By rank bonus: a seat's shape, and its size beside a knight's.
SHAPES = {
    1: ("circle", 1.0),
    2: ("square", 1.05),
    3: ("diamond", 1.15),
    4: ("star", 1.4),
    5: ("hexagram", 1.8),
}
KEY = ["● knight", "■ baron", "◆ marquis", "★ count", "○ not met"]
MOST_TALLIES_IN_A_LINE = 5
GOLD = "#c39b12"
#: The front row's radius, where the back row's is 1.
FLOOR = 0.38

Seat = tuple[float, float]


def seats(count: int) -> list[Seat]:
    """The angle and radius of evenly spaced seats in a half circle, from left to right."""
    rows = max(1, round(math.sqrt(count * 2 * (1 - FLOOR) / (math.pi * (1 + FLOOR)))))
    radii = [1 - (1 - FLOOR) * row / max(rows - 1, 2) for row in range(rows)]
    found: list[Seat] = []
    for row, radius in enumerate(radii):
        here = round((count - len(found)) * radius / sum(radii[row:]))
        found += [(math.pi * (1 - (seat + 0.5) / here), radius) for seat in range(here)]
    return sorted(found, reverse=True)


def _seating(state: State, world: World) -> dict[str, tuple[float, float]]:
    nobles, order = state.nobles, list(COLOURS)
    voters = sorted(
        state.voters(),
        key=lambda key: (
            order.index(nobles[key].disposition),
            -RANK_BONUS[nobles[key].rank],
            not nobles[key].player,
            not nobles[key].met,
            fold(world.name_of(key)),
        ),
    )
    free, places = seats(len(voters)), {}
    for _, wedge in groupby(voters, lambda key: nobles[key].disposition):
        keys = list(wedge)
        front_first = sorted(free[: len(keys)], key=lambda seat: seat[1])
        free = free[len(keys) :]
        for key, (angle, radius) in zip(keys, front_first, strict=True):
            places[key] = (radius * math.cos(angle), radius * math.sin(angle))
    return places


def chamber_figure(state: State, world: World, chosen: str | None = None) -> Figure:
    """A point's customdata is its noble's name. `chosen` is the id of one to ring."""
    places = _seating(state, world)
    size = max(4.0, min(20.0, 155 / math.sqrt(len(places) or 1)))
    notes: list[dict[str, Any]] = []
    for office, key, across in (("Duke", state.duke(), -0.13), ("Chair", state.chair(), 0.13)):
        if key:
            places[key] = (across, 0.12)
            notes.append({"text": office, "x": across, "y": 0.02, "showarrow": False})
    if not places:
        return empty_figure("The nobles will take their seats here.")
    traces, tallies = [], []
    for disposition, colour in COLOURS.items():
        if keys := [key for key in places if state.nobles[key].disposition == disposition]:
            traces.append(_wedge(state, world, {key: places[key] for key in keys}, colour, size))
            votes = sum(state.nobles[key].votes for key in keys)
            tallies.append(f'<span style="color:{colour}">●</span> {disposition} {votes}')
    if chosen in places:
        x, y = places[chosen]
        ring = {"symbol": "circle-open", "size": 2.3 * size, "color": GOLD, "line": {"width": 3}}
        traces.append({"mode": "markers", "x": [x], "y": [y], "marker": ring, "hoverinfo": "skip"})
    # A plotly legend spaces its entries too widely for half a page.
    lines = [tallies, KEY]
    if len(tallies) > MOST_TALLIES_IN_A_LINE:
        half = len(tallies) // 2
        lines = [tallies[:half], tallies[half:], KEY]
    for line, words in enumerate(lines):
        place = {"xref": "paper", "yref": "paper", "x": 0.5, "y": 0, "yanchor": "top"}
        text = {"text": "\u2002 ".join(words), "font": {"size": 12}, "showarrow": False}
        notes.append({**place, **text, "yshift": -4 - 20 * line})
    fixed = {"visible": False, "fixedrange": True, "constrain": "domain"}
    return figure(
        traces,
        annotations=notes,
        xaxis={**fixed, "range": [-1.06, 1.06]},
        yaxis={**fixed, "range": [-0.04, 1.06], "scaleanchor": "x"},
        showlegend=False,
        margin={"l": 0, "r": 0, "t": 4, "b": 8 + 20 * len(lines)},
        height=330,
    )


def _wedge(
    state: State, world: World, places: dict[str, tuple[float, float]], colour: str, size: float
) -> dict[str, Any]:
    nobles = [state.nobles[key] for key in places]
    shapes = [SHAPES[RANK_BONUS[noble.rank]] for noble in nobles]
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [round(x, 3) for x, _ in places.values()],
        "y": [round(y, 3) for _, y in places.values()],
        "customdata": [world.name_of(key) for key in places],
        "hovertext": [_hover(state, world, key) for key in places],
        "hoverinfo": "text",
        "marker": {
            "color": colour,
            "opacity": 1,
            "size": [round(size * scale, 1) for _, scale in shapes],
            "symbol": [
                symbol if noble.met else f"{symbol}-open"
                for noble, (symbol, _) in zip(nobles, shapes, strict=True)
            ],
            "line": {"color": INK, "width": [2 * n.player if n.met else 1.5 for n in nobles]},
        },
    }


def _hover(state: State, world: World, key: str) -> str:
    noble = state.nobles[key]
    who = [noble.rank + (f" of {noble.home}" if noble.home else ""), listings.role(noble)]
    how = [
        noble.disposition if noble.disposition != UNKNOWN else "",
        "" if noble.met else "not met",
    ]
    lines = [", ".join(filter(None, each)) for each in (who, how, [listings.status(state, noble)])]
    return "<br>".join([f"<b>{label(world.name_of(key))}</b>", *map(label, filter(None, lines))])


def vote_figure(state: State, title: str) -> Figure:
    item, heads = state.items[title], voting.count(state)
    if item.share is not None:
        return _result_figure(title, item, item.share)
    chance = voting.winning_chance(state, heads, item)
    if chance is None:
        return empty_figure(f"“{title}” has no odds or result to show.")
    chances = voting.share_chances(state, heads, item)
    bars = {
        "type": "bar",
        "x": list(chances),
        "y": [float(each) for each in chances.values()],
        "width": 4,
        "marker": {"color": [FRIEND if share > 50 else FOE for share in chances]},
        "hovertemplate": "%{x}% with the bloc: %{y:.1%}<extra></extra>",
    }
    return figure(
        [bars],
        title={"text": label(f"{title}: {float(chance):.1%} to go the bloc's way")},
        xaxis={
            "range": [5, 105],
            "ticksuffix": "%",
            "title": {"text": "Share voting with the bloc"},
        },
        yaxis={"tickformat": ".0%", "title": {"text": "Chance"}},
        margin={"t": 44},
        height=280,
    )


def _result_figure(title: str, item: Item, share: int) -> Figure:
    ours, other = voting.heads_for(item), "against" if item.stance == "for" else "for"
    sides = [
        (f"{share}% {item.stance}, with the bloc ({ours})", share, FRIEND),
        (f"{100 - share}% {other} ({(item.voters or 0) - ours})", 100 - share, FOE),
    ]
    bars = [
        {"type": "bar", "orientation": "h", "x": [width], "y": [0], "text": [text]}
        | {"marker": {"color": colour}, "hoverinfo": "text", "hovertext": [text]}
        | {"insidetextanchor": "middle", "textposition": "inside", "textfont": {"color": "#fff"}}
        for text, width, colour in sides
    ]
    return figure(
        bars,
        title={"text": label(f"{title}: {item.verdict}")},
        barmode="stack",
        showlegend=False,
        xaxis={"range": [0, 100], "tickvals": [55], "ticktext": ["55% needed"], "ticks": "outside"},
        yaxis={"visible": False},
        margin={"t": 40},
        height=120,
    )
