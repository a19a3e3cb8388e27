"""The Faction Game's own charts: the coming turn's odds, and the lineage of Agendas."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import Any

from politik.core.declarations import Row
from politik.core.world import World
from politik.plots.theme import FOE, FRIEND, NEUTRAL, PALETTE, Figure, empty_figure, figure, label
from .rules.lineage import AgendaKey, AgendaRecord
from .rules.phrasing import template

_FATES = {
    "achieved": (FRIEND, "circle"),
    "abandoned": (FOE, "x"),
    "ended": (NEUTRAL, "square"),
    "current": (PALETTE[4], "diamond"),
}
_LINKS = {"builds_on": ("builds on", "solid"), "responds_to": ("responds to", "dot")}
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}


def odds_figure(rows: Sequence[Row]) -> Figure:
    if not rows:
        return empty_figure("No Faction has an Agenda to roll for.")
    bars = [
        {
            "type": "bar",
            "orientation": "h",
            "name": result,
            "x": [float(row[result]) for row in rows],
            "y": list(range(len(rows))),
            "marker": {"color": colour},
            "texttemplate": "" if result == "tie" else "%{x:.0%}",
            "textposition": "inside",
            "textfont": {"color": "white"},
            "hovertemplate": f"{result}: %{{x:.1%}}<extra></extra>",
        }
        for result, colour in (("success", FRIEND), ("tie", NEUTRAL), ("failure", FOE))
    ]
    return figure(
        bars,
        barmode="stack",
        xaxis={"tickformat": ".0%", "range": [0, 1]},
        **_lanes([row["faction"] for row in rows], 34),
    )


def _lanes(names: Sequence[str], height: int) -> dict[str, Any]:
    axis = {
        "tickvals": list(range(len(names))),
        "ticktext": [f"{label(name)} " for name in names],
        "range": [len(names) - 0.5, -0.5],
    }
    return {"yaxis": axis, "height": 100 + height * len(names), "legend": _LEGEND}


def lineage_figure(records: Mapping[AgendaKey, AgendaRecord], world: World, turn: int) -> Figure:
    """A lane for each Faction, and a mark for each Agenda at the turn in which it was set."""
    if not records:
        return empty_figure("Agendas will be charted here.")
    factions = list(dict.fromkeys(faction for faction, _ in records))
    lanes = {faction: lane for lane, faction in enumerate(factions)}
    spots: dict[AgendaKey, tuple[float, int]] = {}
    for (faction, number), record in records.items():
        # Agendas set in one turn would otherwise hide each other.
        earliest = spots[faction, number - 1][0] + 0.2 if (faction, number - 1) in spots else 0
        began = turn if record.began is None else record.began
        spots[faction, number] = (max(began, earliest), lanes[faction])
    traces = [_links(records, spots, link) for link in _LINKS]
    for status, (colour, symbol) in _FATES.items():
        keys = [key for key, record in records.items() if record.status == status]
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": status,
                "x": [spots[key][0] for key in keys],
                "y": [spots[key][1] for key in keys],
                "marker": {"color": colour, "symbol": symbol, "size": 13},
                "hovertext": [_story(world, key, records[key]) for key in keys],
                "hoverinfo": "text",
            }
        )
    last = max(4, *(spot for spot, _ in spots.values()))
    turns = {"title": {"text": "Set in turn"}, "range": [-0.3, last + 0.3], "showgrid": False}
    return figure(
        [trace for trace in traces if trace["x"]],
        xaxis={**turns, "dtick": 1} if last < 12 else turns,
        showlegend=True,
        **_lanes([world.name_of(faction) for faction in factions], 40),
    )


def _links(
    records: Mapping[AgendaKey, AgendaRecord],
    spots: Mapping[AgendaKey, tuple[float, int]],
    link: str,
) -> dict[str, Any]:
    points = [
        point
        for key, record in records.items()
        if (parent := getattr(record, link)) in spots
        for point in (spots[parent], spots[key], (None, None))
    ]
    name, dash = _LINKS[link]
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": [x for x, _ in points],
        "y": [y for _, y in points],
        "line": {"color": NEUTRAL, "dash": dash, "width": 2},
        "hoverinfo": "skip",
    }


def _story(world: World, key: AgendaKey, record: AgendaRecord) -> str:
    wants = template(record.objective, record.obstacle, record.scheme)
    lines = wrap(f"{key[1]}. {world.name_of(key[0])} {wants}", 60)
    if record.status == "achieved":
        lines += wrap(f"Status quo: {record.status_quo}", 60)
    return "<br>".join(map(label, lines))
