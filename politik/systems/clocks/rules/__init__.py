"""The rules of Clocks."""
