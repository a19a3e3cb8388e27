"""The weekly loop: the brief, the record of a night, and the step to the next week."""

from politik.widgets.night.brief import BriefView
from politik.widgets.night.now import NowPage

__all__ = ["BriefView", "NowPage"]
