"""Exact odds for a meeting, and whom it pays to court."""

from fractions import Fraction

from politik.core.chances import at_least
from politik.core.declarations import Row
from politik.core.world import World
from . import pool
from .meetings import after_sway, obstacle
from .state import Noble, State
from .tables import ONE_LEVEL, RANK_BONUS, TWO_LEVELS, social_modifier

#: What a vote counts for beside a point, in ranking nobles: about what it costs to buy one.
POINTS_A_VOTE = 10


def discussion_chance(character: Noble, noble: Noble, bonus: int = 0) -> Fraction:
    # The noble's 2D, turned upside down, makes the contest one throw of 4D.
    lead = RANK_BONUS[character.rank] + bonus - RANK_BONUS[noble.rank]
    return at_least(15 - lead, 4, 6)


def sway_chances(
    state: State, character: Noble, noble: Noble, bonus: int = 0
) -> tuple[Fraction, Fraction]:
    """The chances of a throw that is good for exactly one level, and for two."""
    if obstacle(state, noble):
        return Fraction(0), Fraction(0)
    modifier = social_modifier(character.social) + bonus
    two = at_least(TWO_LEVELS - modifier, 2, 6)
    return at_least(ONE_LEVEL - modifier, 2, 6) - two, two


def spending_odds(state: State, character: Noble, noble: Noble) -> list[Row]:
    """What each spend buys on either throw."""
    rows = []
    for bonus, price in enumerate(pool.prices(noble)):
        one, two = sway_chances(state, character, noble, bonus)
        rows.append(
            {
                "spend": price,
                "bonus": bonus,
                "discussion": discussion_chance(character, noble, bonus),
                "sway": one + two,
                "two_levels": two,
                "affordable": price <= state.pool,
            }
        )
    return rows


def prospects(state: State, world: World, character: Noble) -> list[Row]:
    """The known nobles, by what one more meeting with no points spent is expected to bring."""
    free = [n for n in state.nobles.values() if n.votes and n.disposition != "bloc" and not n.lock]
    rows = []
    for key, noble in state.nobles.items():
        available = noble.met and noble.active and noble.away_until <= state.now
        if available and noble.disposition != "bloc" and not obstacle(state, noble):
            followers = min(noble.followers, sum(not other.followers for other in free))
            rows.append(
                {"noble": world.name_of(key), **_prospect(state, character, noble, followers)}
            )
    rows.sort(key=lambda row: (-row["worth"], row["noble"]))
    return rows


def _prospect(state: State, character: Noble, noble: Noble, followers: int) -> Row:
    heard = discussion_chance(character, noble)
    joins = points = Fraction(0)
    for levels, chance in enumerate(sway_chances(state, character, noble), start=1):
        reached = after_sway(state, noble, levels)
        quarters = noble.points * {"bloc": 4, "favorable": 1}.get(reached, 0)
        joins += heard * chance * (reached == "bloc")
        points += heard * chance * Fraction(max(quarters - noble.paid, 0), 4)
    votes = joins * (noble.votes + followers)
    return {
        "rank": noble.rank,
        "disposition": noble.disposition,
        "joins": joins,
        "expected_votes": float(votes),
        "expected_points": float(points),
        "worth": float(POINTS_A_VOTE * votes + points),
    }
