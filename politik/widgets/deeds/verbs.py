"""The verbs of a deed's sentence, and the command that each stands for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from politik.campaign.campaign import Campaign
from politik.core.errors import PolitikError
from politik.display.reports import Report
from politik.widgets.deeds.choices import FATES

KILLS, BRINGS_BACK = "kills", "brings back"


@dataclass(frozen=True, slots=True)
class Verb:
    #: It takes the campaign, the doer, the target, the reason, and `asks` as keywords.
    run: Callable[..., Report]
    asks: tuple[str, ...] = ()


def _kill(camp: Campaign, by: str | None, name: str, reason: str, known: bool = False) -> Report:
    return camp.kill(name, by, reason, known)


def _retire(camp: Campaign, by: str | None, name: str, reason: str, fate: str) -> Report:
    return camp.retire(name, fate or FATES[0], reason, by)


def _restore(camp: Campaign, by: str | None, name: str, reason: str) -> Report:
    return camp.restore(name, reason, by)


def _shift(
    sign: int,
    camp: Campaign,
    by: str | None,
    name: str,
    reason: str,
    steps: float | None,
    system: str | None = None,
) -> Report:
    return camp.shift(name, sign * above_zero(steps, "By"), by, reason, system)


def _feel(
    sentiment: str, camp: Campaign, by: str | None, name: str, reason: str, secret: bool
) -> Report:
    if by is None:
        raise PolitikError("A feeling is for somebody. Choose them under “Who”.")
    return camp.set_feeling(name, by, sentiment, reason, secret=secret)


def above_zero(number: float | None, label: str) -> int:
    """The verb says which way, so a minus would say the opposite."""
    if not isinstance(number, int) or not 1 <= number <= 100:
        raise PolitikError(f"“{label}” takes a whole number from 1 to 100.")
    return number


VERBS = {
    KILLS: Verb(_kill, ("known",)),
    "sends away": Verb(_retire, ("fate",)),
    BRINGS_BACK: Verb(_restore),
    "weakens": Verb(partial(_shift, -1), ("steps", "system")),
    "strengthens": Verb(partial(_shift, 1), ("steps", "system")),
    "wins over": Verb(partial(_feel, "ally"), ("secret",)),
    "pleases": Verb(partial(_feel, "positive"), ("secret",)),
    "makes peace with": Verb(partial(_feel, "neutral"), ("secret",)),
    "offends": Verb(partial(_feel, "negative"), ("secret",)),
    "makes an enemy of": Verb(partial(_feel, "enemy"), ("secret",)),
}
