"""The ties that follow from Sentiment, from Aims and from what Figures have done."""

from collections.abc import Iterable, Iterator

from politik.core.actors import PARTY_ID
from politik.core.ties import FallbackTie, Tie, pairs_between, pairs_within
from .house_rules import ALLY, modifier
from .state import Aim, Court, Figure

#: A band's step on the scale of ties, and the worth of a shared or a conflicting Aim.
STEP = 50
#: Only a Figure's first few Aims make friends and foes. The rest are a long way off.
NEAR_AIMS = 3

Holder = tuple[str, Aim]


def derived_ties(court: Court, source: str | None = None) -> Iterator[Tie]:
    """With `source`, most of those that run from anyone else are left out."""
    holders: dict[str, list[Holder]] = {}
    for actor, figure in court.figures.items():
        if figure.fate:
            if killer := figure.fate.killer:
                yield Tie(killer, actor, -100, "killed", not figure.fate.killer_known)
            continue
        if source in (None, actor):
            yield from _toward_party(actor, figure)
        for aim in figure.aims[:NEAR_AIMS]:
            if aim.key:
                holders.setdefault(aim.key, []).append((actor, aim))
    for key, holding in holders.items():
        if source and all(actor != source for actor, _ in holding):
            continue
        yield from _over_aims(pairs_within(holding), STEP, "shared", source)
        for rival in court.conflicts.get(key, ()):
            opposed = pairs_between(holding, holders.get(rival, ()))
            yield from _over_aims(opposed, -STEP, "conflicting", source)
    for matter in court.matters.values():
        if matter.kind == "trial" and len(court.figures.keys() & matter.actors) == 2:
            accused, accuser = matter.actors
            yield Tie(accuser, accused, -STEP, "accuses")
            yield Tie(accused, accuser, -STEP, "is accused by")


def _toward_party(actor: str, figure: Figure) -> Iterator[Tie]:
    yield Tie(actor, PARTY_ID, STEP * modifier(figure.shown_sentiment), "Sentiment")
    if figure.mask:
        label = "false ally" if figure.mask == ALLY else "in secret"
        yield Tie(actor, PARTY_ID, STEP * modifier(figure.sentiment), label, True)


def _over_aims(
    pairs: Iterable[tuple[Holder, Holder]], sentiment: int, how: str, source: str | None
) -> Iterator[Tie]:
    for (actor, aim), (other, theirs) in pairs:
        if other != actor and source in (None, actor):
            secret = aim.secret or theirs.secret
            tie = FallbackTie if secret else Tie
            yield tie(actor, other, sentiment, f"{how} Aim: {aim.text}", secret)
