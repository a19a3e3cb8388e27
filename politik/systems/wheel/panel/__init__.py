"""The panel of the Wheel."""
