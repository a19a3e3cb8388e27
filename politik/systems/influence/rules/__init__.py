"""The rules of influence dice. They import the core alone."""
