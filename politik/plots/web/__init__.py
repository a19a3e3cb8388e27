"""Figures of the web of relationships."""

from politik.plots.web.graph import alliance_figure, sentiment_figure
from politik.plots.web.matrix import matrix_figure

__all__ = ["alliance_figure", "matrix_figure", "sentiment_figure"]
