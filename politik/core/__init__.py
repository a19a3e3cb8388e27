"""What every rule system shares: actors, ties, dice, the journal, decisions and the contract."""
