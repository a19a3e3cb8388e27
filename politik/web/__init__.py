"""Graphs of a campaign, and what can be read from them."""
