"""Our own workbook and vault, coming back: what was exported, what they say, and what is so now."""
