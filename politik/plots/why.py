"""How often each earlier happening comes in the futures with an outcome, and in those without."""

from collections.abc import Sequence

from politik.plots.theme import FRIEND, NEUTRAL, Figure, figure, label, shortened

LONGEST_LABEL = 60


def why_figure(question: str, rows: Sequence[tuple[str, float, float]]) -> Figure:
    places = list(range(len(rows)))
    sides = ((shortened(f"Where {question}", LONGEST_LABEL), FRIEND), ("In the others", NEUTRAL))
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "x": [100 * shares[side] for _, *shares in rows],
            "y": places,
            "hovertext": [label(happening) for happening, *_ in rows],
            "marker": {"color": colour},
            "hovertemplate": "%{hovertext}: %{x:.0f}%<extra></extra>",
        }
        for side, (name, colour) in enumerate(sides)
    ]
    return figure(
        traces,
        xaxis={
            "title": {"text": "Futures in which it happens first"},
            "range": [0, 100],
            "ticksuffix": "%",
        },
        yaxis={
            "tickvals": places,
            "ticktext": [shortened(happening, LONGEST_LABEL) for happening, *_ in rows],
            "autorange": "reversed",
        },
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        showlegend=True,
        height=110 + 36 * len(rows),
    )
