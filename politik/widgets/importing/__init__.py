"""The dashboard's page for bringing files in."""

from politik.widgets.importing.tab import ImportTab

__all__ = ["ImportTab"]
