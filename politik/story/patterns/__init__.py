"""Small, declared patterns over news and links. Each finds something for the party to play."""

from politik.story.patterns import bonds, dealings, deaths, fortunes, prospects, standing
from politik.story.patterns.pattern import PATTERNS, Match, Pattern

__all__ = [
    "PATTERNS",
    "Match",
    "Pattern",
    "bonds",
    "dealings",
    "deaths",
    "fortunes",
    "prospects",
    "standing",
]
