"""Everyone in the campaign: the list, a dossier on each, and the ways to find one."""

from politik.widgets.cast.finder import Finder
from politik.widgets.cast.tab import CastTab, Trail

__all__ = ["CastTab", "Finder", "Trail"]
