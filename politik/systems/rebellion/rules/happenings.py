"""The happenings that are Rebellion's own. Those that systems share are in the core."""

#: For a loser, `other` is one of the victors.
WINS, LOSES = "wins the war", "loses the war"
GROWS, SHRINKS = "has gained ground", "has lost ground"
