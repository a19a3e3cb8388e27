"""The twenty events of the Wheel."""
