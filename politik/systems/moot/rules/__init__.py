"""The rules of the Moot. They import the core alone."""
