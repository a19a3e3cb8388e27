"""The whole campaign on one screen."""

from politik.widgets.dashboard.launcher import dashboard

__all__ = ["dashboard"]
