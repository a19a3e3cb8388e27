"""Influence dice: organizations roll a die each week, and rise or fall by the season."""
