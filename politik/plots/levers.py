"""How far each of the players' moves shifts a chance."""

from collections.abc import Mapping

from politik.plots.theme import FOE, FRIEND, NEUTRAL, Figure, figure, label, shortened
from politik.whatif.intervals import Estimate

MOST_MOVES = 20
LONGEST_LABEL = 60
COLOURS = {"higher": FRIEND, "lower": FOE, "unclear": NEUTRAL}
LEGEND = {"higher": "more likely", "lower": "less likely", "unclear": "may be noise"}


def levers_figure(question: str, changes: Mapping[str, Estimate]) -> Figure:
    """`changes` are ranked, and the first of them are drawn."""
    moves = sorted(list(changes)[:MOST_MOVES], key=lambda move: changes[move].value)
    traces = []
    for verdict, colour in COLOURS.items():
        rows = {row: changes[move] for row, move in enumerate(moves)}
        rows = {row: change for row, change in rows.items() if change.verdict == verdict}
        whiskers = {
            "array": [100 * (change.high - change.value) for change in rows.values()],
            "arrayminus": [100 * (change.value - change.low) for change in rows.values()],
        }
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": LEGEND[verdict],
                "x": [100 * change.value for change in rows.values()],
                "y": list(rows),
                "text": [label(moves[row]) for row in rows],
                "marker": {"color": colour, "size": 9},
                "error_x": {"type": "data", "color": colour, "width": 0, **whiskers},
                "hovertemplate": "%{text}: %{x:+.1f} points<extra></extra>",
            }
        )
    title = f"Change in the chance, in points: {shortened(question, LONGEST_LABEL)}"
    return figure(
        traces,
        xaxis={"title": {"text": title}, "zeroline": True, "zerolinecolor": NEUTRAL},
        yaxis={
            "tickvals": list(range(len(moves))),
            "ticktext": [shortened(move, LONGEST_LABEL) for move in moves],
            "range": [-0.6, len(moves) - 0.4],
        },
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        showlegend=True,
        height=110 + 24 * len(moves),
    )
