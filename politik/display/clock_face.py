"""The clock face, for cells and panels. It is drawn lower down, where exports reach it too."""

from politik.plots.clock_face import clock_face

__all__ = ["clock_face"]
