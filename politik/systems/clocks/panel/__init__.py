"""The pages of Clocks."""
