"""Two branches in one figure."""

from collections.abc import Sequence
from typing import Any

from politik.core.contract import system_of
from politik.core.journal import Reading
from politik.core.names import match
from politik.plots.panels import MOST_PANELS, Panel, panel_heading, panels_figure
from politik.plots.theme import FOE, FRIEND, Figure, figure, label
from politik.plots.web.graph import graph_figure
from politik.storage.reading import TimelineReader
from politik.web.blocs import find_blocs
from politik.web.filters import Filter
from politik.web.places import places_of
from politik.web.replay import changes_between
from politik.web.scene import Scene, scene_of
from politik.web.web import web_of

#: The second line is dashed, so that the first shows through where they agree.
LINES = ({"color": FRIEND, "width": 2.5}, {"color": FOE, "width": 2.5, "dash": "4px,4px"})
#: The width in pixels for which the names in each of two webs are placed.
WEB_WIDTH = 540


def overlaid_figure(
    sides: Sequence[TimelineReader], names: Sequence[str], metric: str | None, system: str | None
) -> Figure:
    """The actors whose standings differ come first."""
    slots = {name: instance for side in sides for name, instance in side.world.systems.items()}
    if system is not None:
        system = match("system", system, slots)
        slots = {system: slots[system]}
    metrics = {name: system_of(each).metrics_of(each.state) for name, each in slots.items()}
    if metric is not None:
        known = [each.name for declared in metrics.values() for each in declared]
        metric = match("metric", metric, dict.fromkeys(known))
    cast = {key: actor.name for side in sides[::-1] for key, actor in side.world.actors.items()}
    panels = []
    for name, instance in slots.items():
        rules = system_of(instance)
        wanted = metric or rules.charted or metrics[name][0].name
        shown = next((each for each in metrics[name] if each.name == wanted), None)
        if shown is None:
            continue
        playing = [side for side in sides if name in side.world.systems]
        states = [side.world.systems[name] for side in playing]
        minor = set.intersection(*(set(system_of(s).background(s.state)) for s in states))
        stories = [side.readings(name) if side in playing else [] for side in sides]
        present = (story[-1].values.get(shown.name, {}) for story in stories if story)
        turns = max(each.turn for each in states)
        for actor in dict.fromkeys(key for each in present for key in each if key not in minor):
            traces = [
                _line(story, shown.name, actor, side, style)
                for story, side, style in zip(stories, names, LINES, strict=True)
            ]
            panels.append(Panel(cast[actor], name, rules.turn_word, shown.title, turns, traces))
    panels.sort(key=lambda panel: panel.traces[0]["y"] == panel.traces[1]["y"])
    return panels_figure(panels[:MOST_PANELS], len(panels))


def _line(
    story: list[Reading], metric: str, actor: str, name: str, style: dict[str, Any]
) -> dict[str, Any]:
    known = [reading for reading in story if actor in reading.values.get(metric, {})]
    return {
        "mode": "lines+markers" if len(known) < 4 else "lines",
        "x": [reading.turn for reading in known],
        "y": [reading.values[metric][actor] for reading in known],
        "line": style,
        "name": label(name),
        "legendgroup": label(name),
        "cliponaxis": False,
        "hovertemplate": "%{fullData.name}: %{y}<extra></extra>",
    }


def two_webs_figure(
    sides: Sequence[TimelineReader], names: Sequence[str], system: str | None
) -> Figure:
    this, other = sides
    only = Filter(system).checked(this.world).checked(other.world)
    first, cast = scene_of(this, only), only.cast(web_of(other.world))
    # Peeking at the places, so that looking at a branch never rearranges the campaign's web.
    places = places_of(this, only.system).peek(cast)
    second = Scene(cast, cast, find_blocs(cast), places, changes=changes_between(first.web, cast))
    halves = [graph_figure(scene, width=WEB_WIDTH).to_dict() for scene in (first, second)]
    layout = max((half["layout"] for half in halves), key=lambda each: each["height"]).copy()
    traces, keyed = [], set()
    for half, axis, domain in zip(halves, ("", "2"), ([0, 0.49], [0.51, 1]), strict=True):
        x, y = (half["layout"][f"{name}axis"] for name in "xy")
        layout[f"xaxis{axis}"] = x | {"domain": domain, "anchor": f"y{axis}"}
        layout[f"yaxis{axis}"] = y | {"anchor": f"x{axis}"}
        for trace in half["data"]:
            if trace["showlegend"]:
                if trace["name"] in keyed:
                    continue
                keyed.add(trace["name"])
            # Without their `meta`, the actors cannot be dragged.
            traces.append(trace | {"xaxis": f"x{axis}", "yaxis": f"y{axis}", "meta": None})
    layout["annotations"] = [*map(panel_heading, names, ("", "2"))]
    layout["margin"] = layout.get("margin", {}) | {"t": 22}
    return figure(traces, **layout)
