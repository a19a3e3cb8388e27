"""The rules of the Wheel. They import the core alone."""
