"""Journal entries with names filled in, ready to show."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from politik.core.contract import system_of
from politik.core.dates import system_title, turn_name
from politik.core.happenings import DIES
from politik.core.journal import Entry, Mark, change_text, with_names
from politik.core.names import listed
from politik.core.people import characters
from politik.core.secrets import Veil
from politik.core.world import World
from politik.story.agreement import Agreement


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    typed: bool
    #: Its place among the dice that its roller threw in the step.
    position: int


@dataclass(frozen=True, slots=True)
class Throw:
    roller: str
    purpose: str
    sides: int
    dice: tuple[Die, ...]


@dataclass(frozen=True, slots=True)
class Line:
    id: str
    day: int
    date: str
    #: For beside a system that counts days of its own.
    campaign_date: str
    #: As a GM calls it.
    system: str
    turn: int
    #: The turn in its system's own word and count, and whether that system follows the calendar.
    turn_name: str
    on_calendar: bool
    sentence: str
    throws: tuple[Throw, ...]
    #: Modifiers, the target, changes and the reason, each in a few words.
    working: tuple[str, ...]
    tone: str
    secret: bool
    #: Whether to point out that the players know it.
    flagged: bool
    #: The players' own wording, where they know less than the sentence says.
    told: str
    #: What a Reveal would let them read. Empty if it is known, or tells of a hidden secret.
    revealable: str
    note: str
    #: Such as "only Rocco knows", where some characters read more than the party does.
    known_to: str = ""
    #: How many causes lie above it in its chain.
    depth: int = 0


def lines_of(world: World, entries: Iterable[tuple[str, Entry]], flag: bool = True) -> list[Line]:
    veil, agreement = Veil(world), Agreement(world)
    thrown: Counter[str] = Counter()
    lines = []
    for key, entry in entries:
        throws = []
        for roll in entry.rolls:
            dice = tuple(
                Die(face, place in roll.typed, thrown[roll.roller] + place)
                for place, face in enumerate(roll.faces)
            )
            thrown[roll.roller] += len(dice)
            throws.append(Throw(world.name_of(roll.roller), roll.purpose, roll.sides, dice))
        mark = world.marks.get(key, Mark())
        known = veil.wording(key, entry)
        common = known == entry.wording or _killer_came_out(world, entry)
        instance = world.systems.get(entry.system)
        lines.append(
            Line(
                key,
                entry.day,
                world.date(entry.day),
                world.date(entry.day) if world.calendar else f"day {entry.day} of the campaign",
                system_title(world, entry.system),
                entry.turn,
                turn_name(world, entry.system, entry.turn),
                instance is None or system_of(instance).on_calendar,
                agreement.sentence(entry),
                tuple(throws),
                _working(world, entry),
                _tone(entry),
                secret=known is None,
                flagged=flag and known == entry.wording,
                told=_filled(agreement, entry, known) if flag and known != entry.wording else "",
                revealable=""
                if known
                else _filled(agreement, entry, _revealable(veil, entry, mark)),
                note=mark.note,
                known_to="" if common else _only(world, veil.readers(key, entry)),
            )
        )
    return lines


def in_chains(lines: list[Line], entries: Iterable[tuple[str, Entry]]) -> list[Line]:
    """Each line under the one that it follows from, if that is among them."""
    shown = {line.id for line in lines}
    effects: dict[str, list[Line]] = {}
    for line, (key, entry) in zip(lines, entries, strict=True):
        cause = cause_of(key, entry)
        effects.setdefault(cause if cause in shown else "", []).append(line)
    chained, waiting = [], effects.get("", [])[::-1]
    while waiting:
        chained.append(line := waiting.pop())
        waiting += (replace(it, depth=line.depth + 1) for it in reversed(effects.get(line.id, ())))
    return chained


def cause_of(key: str, entry: Entry) -> str:
    """The id of the entry that one follows from, or nothing."""
    return f"{key.partition('.')[0]}.{entry.because}" if entry.because else ""


def _killer_came_out(world: World, entry: Entry) -> bool:
    """The players learn of that from an entry of its own, and this one stays as they read it."""
    deaths = (world.killings.get(it.subject) for it in entry.happenings if it.what == DIES)
    return any(killing and killing.known for killing in deaths)


def _only(world: World, readers: list[str]) -> str:
    names = [world.name_of(it) for it in characters(world) if it in readers] if readers else []
    return f"only {listed(sorted(names))} know{'s' * (len(names) == 1)}" if names else ""


def _filled(agreement: Agreement, entry: Entry, wording: str | None) -> str:
    return agreement.sentence(replace(entry, wording=wording or ""))


def _revealable(veil: Veil, entry: Entry, mark: Mark) -> str | None:
    wording = entry.public or entry.wording
    told_to_some = entry.known_to and entry.tells
    hidden_by_secret = told_to_some or (veil.withholds(entry) and not mark.secret)
    return None if hidden_by_secret or veil.names_hidden(wording, entry) else wording


def _working(world: World, entry: Entry) -> tuple[str, ...]:
    parts = [f"{points:+d} {label}" for label, points in entry.modifiers.items()]
    if entry.target is not None:
        parts.append(f"against {entry.target}")
    parts += [change_text(change, world.name_of) for change in entry.changes]
    if entry.reason:
        parts.append(f"Reason: {with_names(entry.reason, world.name_of)}")
    return tuple(parts)


def _tone(entry: Entry) -> str:
    if entry.outcome in ("success", "failure"):
        return entry.outcome
    return "event" if entry.kind in ("event", "deed") else "plain"
