"""The panel of a rebellion."""
