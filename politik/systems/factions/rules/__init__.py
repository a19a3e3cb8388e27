"""The rules of the Faction Game. They import the core alone."""
