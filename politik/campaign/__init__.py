"""What a GM types: the campaign, and a handle on each of its systems."""
