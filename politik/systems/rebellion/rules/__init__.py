"""The rules of Rebellion. They import the core alone."""
