"""The intervals, against scipy and against their exact coverage."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from politik.whatif import intervals


def flags(*counts):
    """So many False, then so many True, and so on by turns."""
    return np.repeat(np.arange(len(counts)) % 2 == 1, counts)


@pytest.mark.parametrize(("hits", "runs"), [(0, 50), (1, 1), (17, 200), (2000, 2000)])
def test_a_chance_has_wilsons_interval(hits, runs):
    expected = stats.binomtest(hits, runs).proportion_ci(method="wilson")
    assert intervals.chance(flags(runs - hits, hits)) == pytest.approx((hits / runs, *expected))


@pytest.mark.parametrize(("gain", "loss"), [(0.02, 0.02), (0.2, 0.2), (0.1, 0.01), (0.0, 0.3)])
def test_the_interval_of_a_difference_holds_the_truth_as_often_as_it_says(gain, loss):
    runs, covered = 100, []
    for gained, lost in product(range(51), repeat=2):
        same = runs - gained - lost
        change = intervals.change_in_chance(
            flags(gained, lost, same), flags(0, gained, lost + same)
        )
        if change.low <= gain - loss <= change.high:
            covered.append((gained, lost, same))
    assert stats.multinomial.pmf(covered, runs, [gain, loss, 1 - gain - loss]).sum() > 0.94


def test_one_among_many_needs_more_evidence():
    before, after = flags(30, 15, 955), flags(0, 30, 970)
    assert intervals.change_in_chance(before, after).verdict == "higher"
    assert intervals.change_in_chance(after, before).verdict == "lower"
    assert intervals.change_in_chance(before, after, among=20).verdict == "unclear"


def test_a_mean_leaves_out_futures_without_a_value():
    values = np.array([1.0, 2.0, 6.0])
    expected = stats.norm.interval(0.95, 3, stats.sem(values))
    assert intervals.mean(np.append(values, np.nan)) == pytest.approx((3, *expected))
