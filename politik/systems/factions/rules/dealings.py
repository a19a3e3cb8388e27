"""The ties that help and hindrance imply.

Only what the GM allocated counts. The policy's points merely repeat the GM's own ties.
"""

from collections.abc import Collection, Iterator

from politik.core.actors import PARTY_ID
from politik.core.ties import Tie
from .state import Game

#: What such a tie loses in each turn in which it is not renewed.
FADING = 10


def sentiment_of(points: int) -> int:
    """One point reads as 50, and six or more as 100."""
    strength = min(100, 40 + 10 * abs(points))
    return strength if points > 0 else -strength


def note_dealings(game: Game, rolled: Collection[str]) -> None:
    dealings = {}
    for source, toward in game.dealings.items():
        if lasting := {
            target: value - FADING if value > 0 else value + FADING
            for target, value in toward.items()
            if abs(value) > FADING
        }:
            dealings[source] = lasting
    for source, allocation in game.allocations.items():
        for target, points in allocation.others.items():
            if target in rolled:
                dealings.setdefault(source, {})[target] = sentiment_of(points)
    game.dealings = dealings


def derived_ties(game: Game) -> Iterator[Tie]:
    """Factions deal in secret. The players know what they did themselves."""
    living = {PARTY_ID, *(key for key, faction in game.factions.items() if faction.active)}
    for source, allocation in game.allocations.items():
        for target, points in allocation.others.items():
            label = "helps" if points > 0 else "hinders"
            yield Tie(source, target, sentiment_of(points), label, secret=True)
    for source, toward in game.dealings.items():
        renewed = game.allocations[source].others if source in game.allocations else {}
        for target, value in toward.items():
            if {source, target} <= living and (source == PARTY_ID or target not in renewed):
                label = "helped" if value > 0 else "hindered"
                yield Tie(source, target, value, label, secret=source != PARTY_ID)
