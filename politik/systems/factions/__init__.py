"""The Faction Game: Factions spend Power on their own Agendas and on one another's."""
