"""Which row of the file, and which thing of the campaign's, each exported record has become."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from politik.core.names import fold
from politik.core.world import World
from politik.files.round_trip.records import FileRecord, Record

R = TypeVar("R", bound=Record)
#: What two records must share to be one. None is shared by no two.
Likeness = Callable[[Record], Hashable]


def _by(*names: str) -> Likeness:
    return lambda it: tuple(fold(it.text(name)) for name in names)


def _by_token(*names: str) -> Likeness:
    return lambda it: (it.token, _by(*names)(it)) if it.token else None


_PAIR = ("source", "target")
_WHOLE = _by(*_PAIR, "label", "link", "secret")


def paired(
    exported: Sequence[Record], others: Sequence[R], likenesses: Iterable[Likeness]
) -> dict[int, R]:
    """For the position of an exported record, the other that it is. Sure likenesses go first."""
    found: dict[int, R] = {}
    free = list(others)
    for likeness in likenesses:
        waiting: dict[Hashable, list[int]] = defaultdict(list)
        for position in reversed(range(len(exported))):
            if position not in found:
                waiting[likeness(exported[position])].append(position)
        waiting.pop(None, None)
        rest = []
        for other in free:
            if positions := waiting.get(likeness(other)):
                found[positions.pop()] = other
            else:
                rest.append(other)
        free = rest
    return found


def in_file(
    exported: Sequence[Record], rows: Sequence[FileRecord], world: World
) -> dict[int, FileRecord]:
    """Both are of one table. A token counts for less than a name: sorting may leave it behind."""
    if not exported or exported[0].part in ("actor", "member"):
        keys = {it.token: it.key for it in exported}

        def renamed(it: Record) -> Hashable:
            holder = world.lookup(it.text("name")) if isinstance(it, FileRecord) else None
            return it.token if it.token and holder in (None, keys.get(it.token)) else None

        return paired(exported, rows, [_by("name"), renamed])

    def unless_new(likeness: Likeness) -> Likeness:
        return lambda it: None if isinstance(it, FileRecord) and not it.may_be_any else likeness(it)

    untouched = _by(*_PAIR, "label", "link", "secret", "sentiment", "role")
    likely = [_by(*_PAIR, "label", "link"), _by(*_PAIR, "sentiment", "secret"), _by(*_PAIR)]
    surely = [_by_token(*_PAIR, "label", "link", "secret"), untouched, _by_token(*_PAIR), _WHOLE]
    moved = [_by_token("source"), _by_token("target")]
    return paired(exported, rows, [*surely, *map(unless_new, likely), *moved])


def in_campaign(exported: Sequence[Record], present: Sequence[Record]) -> dict[int, Record]:
    """Play may have relabelled a tie, or revealed it."""
    if not exported or exported[0].part in ("actor", "member"):
        return paired(exported, present, [lambda it: it.key])
    words = _by(*_PAIR, "label", "link")
    return paired(exported, present, [_WHOLE, lambda it: it.key or None, words])


def natural_key(record: Record) -> Hashable:
    """The campaign cannot hold two records that share this."""
    if record.part in ("actor", "member"):
        return record.part, record.system, record.key
    secret = record.part == "tie" and bool(record["secret"])
    return record.part, secret, _by(*_PAIR, "label", "link")(record)
