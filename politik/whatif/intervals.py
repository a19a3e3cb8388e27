"""How far a number from a sample of futures may be from the truth."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CONFIDENCE = 0.95

Flags = NDArray[np.bool_]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def verdict(self) -> str:
        """Of a difference: whether it stands clear of the noise."""
        return "higher" if self.low > 0 else "lower" if self.high < 0 else "unclear"


def _reach(among: float = 1) -> float:
    """Standard errors to each side, such that all of `among` intervals hold together."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / (2 * among))


def chance(happened: Flags) -> Estimate:
    """Wilson's interval, which stays honest at 0% and 100%."""
    runs, z = len(happened), _reach()
    share = int(happened.sum()) / runs
    scale = 1 + z * z / runs
    centre = (share + z * z / (2 * runs)) / scale
    margin = z * sqrt(share * (1 - share) / runs + (z / (2 * runs)) ** 2) / scale
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return Estimate(share, min(low, share), max(high, share))


def change_in_chance(before: Flags, after: Flags, among: float = 1) -> Estimate:
    """Bonett and Price's interval for paired futures: only those that end differently count."""
    runs = len(before)
    gained, lost = int((after & ~before).sum()), int((before & ~after).sum())
    up, down = (gained + 1) / (runs + 2), (lost + 1) / (runs + 2)
    margin = _reach(among) * sqrt((up + down - (up - down) ** 2) / (runs + 2))
    low, high = max(-1.0, up - down - margin), min(1.0, up - down + margin)
    return Estimate((gained - lost) / runs, low, high)


def mean(values: NDArray[np.float64], among: int = 1) -> Estimate:
    """The normal interval, over the futures that have a value."""
    known = values[~np.isnan(values)]
    if len(known) < 2:
        return Estimate(float(known[0]) if len(known) else np.nan, np.nan, np.nan)
    centre = float(known.mean())
    margin = _reach(among) * float(known.std(ddof=1)) / sqrt(len(known))
    return Estimate(centre, centre - margin, centre + margin)
