"""The exact chances of one exploding d20 against another."""

from fractions import Fraction
from functools import cache


def _more_explosions(least: int) -> Fraction:
    """The chance that the first die explodes at least this many times more than the second."""
    if least < 1:
        return 1 - _more_explosions(1 - least)
    return Fraction(20, 21) * Fraction(1, 20) ** least


@cache
def _ahead(edge: int) -> Fraction:
    # A d20! is 20 for each explosion and then a face from 1 to 19, so sum over the last faces' gap.
    return sum(
        (
            Fraction(19 - abs(gap), 19 * 19) * _more_explosions((-edge - gap) // 20 + 1)
            for gap in range(-18, 19)
        ),
        Fraction(0),
    )


def chances(edge: int) -> tuple[Fraction, Fraction, Fraction]:
    """Success, tie and failure, with `edge` more points for an Agenda than against it."""
    success, failure = _ahead(edge), _ahead(-edge)
    return success, 1 - success - failure, failure
