"""The Moot's panel."""
