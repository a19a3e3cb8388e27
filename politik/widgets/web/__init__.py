"""The web of relationships on a screen."""

from politik.widgets.web.chart import WebChart
from politik.widgets.web.tab import WebTab

__all__ = ["WebChart", "WebTab"]
