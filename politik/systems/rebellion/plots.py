"""Each side's share of control, month by month."""

from collections.abc import Sequence
from typing import Any

from politik.core.journal import Reading
from politik.core.world import World
from politik.plots.theme import (
    PALETTE,
    Figure,
    empty_figure,
    figure,
    label,
    margin_for_legend,
    shortened,
    translucent,
)
from .rules.state import War

#: The affiliations of one side share its colour, in these strengths.
_SHADES = (0.75, 0.5, 0.28)


def side_colours(war: War) -> dict[str, str]:
    """Each affiliation's colour, which is its side's."""
    return {
        actor: PALETTE[place % len(PALETTE)]
        for place, side in enumerate(war.sides().values())
        for actor in side
    }


def control_figure(war: War, world: World, readings: Sequence[Reading]) -> Figure:
    if not war.affiliations:
        return empty_figure("Control will be charted here.")
    months = [reading.turn for reading in readings]
    scales = [reading.values["scale"] for reading in readings]
    if len(months) == 1:  # One month has no width, so draw it on into the next.
        months, scales = [months[0], months[0] + 1], scales * 2
    totals = [sum(each.get(actor, 0) for actor in war.affiliations) or 1 for each in scales]
    colours = side_colours(war)
    traces: list[dict[str, Any]] = []
    for key, side in war.sides().items():
        title = label(war.affiliations[side[0]].side)
        held = [sum(each.get(actor, 0) for actor in side) for each in scales]
        of_side = f"; {title} %{{customdata[1]:.0%}}" if len(side) > 1 else ""
        for place, actor in enumerate(side):
            own = [each.get(actor, 0) for each in scales]
            traces.append(
                {
                    "type": "scatter",
                    "mode": "lines",
                    "stackgroup": "control",
                    "name": shortened(world.name_of(actor)),
                    "legendgroup": key,
                    "legendgrouptitle": {"text": shortened(war.affiliations[side[0]].side)},
                    "x": months,
                    "y": [scale / total for scale, total in zip(own, totals, strict=True)],
                    "customdata": [
                        [scale, together / total]
                        for scale, together, total in zip(own, held, totals, strict=True)
                    ],
                    "line": {"color": colours[actor], "width": 1},
                    "fillcolor": translucent(colours[actor], _SHADES[place % len(_SHADES)]),
                    "hovertemplate": "%{y:.0%} (scale %{customdata[0]})" + of_side,
                }
            )
    turns: dict[str, Any] = {"title": {"text": "Month"}, "showgrid": False}
    return figure(
        traces,
        xaxis=turns | ({"dtick": 1} if len(months) <= 13 else {}),
        yaxis={"title": {"text": "Share of control"}, "tickformat": ".0%", "range": [0, 1]},
        # Hiding a band would restack the others into shares that are not theirs.
        legend={"traceorder": "grouped+reversed", "itemclick": False, "itemdoubleclick": False},
        showlegend=True,
        hovermode="x unified",
        height=340,
        margin=margin_for_legend(
            name
            for key, each in war.affiliations.items()
            for name in (world.name_of(key), each.side)
        ),
    )
