"""The tree of steps that is a campaign's past, and the file that keeps it."""
