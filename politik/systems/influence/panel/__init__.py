"""The panel of influence dice."""
