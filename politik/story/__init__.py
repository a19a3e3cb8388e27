"""What a GM can make of a campaign at the table: hooks to play."""
