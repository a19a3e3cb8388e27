"""What the players do, and what follows from it."""

from politik.widgets.deeds.control import DeedControl, DeedFold

__all__ = ["DeedControl", "DeedFold"]
