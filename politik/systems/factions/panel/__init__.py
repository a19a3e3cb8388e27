"""The Faction Game's panel."""
