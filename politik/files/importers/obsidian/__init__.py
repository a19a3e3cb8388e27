"""Reading a vault as a GM keeps it: who is in it, what is secret, and how they stand."""
