"""Every Agenda that a game has had, read back from its journal."""

from collections.abc import Iterable
from dataclasses import dataclass

from politik.core.journal import Entry, Namer, with_names
from .state import Game

#: A Faction's id and the number of one of its Agendas.
AgendaKey = tuple[str, int]

_TEXTS = ("objective", "obstacle", "scheme", "status_quo", "why", "fallout")
_ENDINGS = {"success": "achieved", "abandoned": "abandoned", "ended": "ended"}


@dataclass(slots=True)
class AgendaRecord:
    began: int | None = None
    ended: int | None = None
    status: str = "current"
    objective: str = ""
    obstacle: str = ""
    scheme: str = ""
    status_quo: str = ""
    why: str = ""
    fallout: str = ""
    failures: int = 0
    progress: int = 0
    builds_on: AgendaKey | None = None
    responds_to: AgendaKey | None = None


def agenda_records(
    game: Game, system: str, entries: Iterable[tuple[str, Entry]], name_of: Namer
) -> dict[AgendaKey, AgendaRecord]:
    """Oldest first. The players' entries have no Agendas in them."""
    records: dict[AgendaKey, AgendaRecord] = {}
    for entry in (each for _, each in entries if each.system == system):
        number = entry.facts.get("agenda")
        if entry.kind in ("agenda", "roll") and isinstance(number, int):
            key = (entry.actors[0], number)
            if entry.outcome == "new":
                records.pop(key, None)  # Left by a Faction that was removed, and added anew.
            _read(records.setdefault(key, AgendaRecord(entry.turn)), entry, name_of)
    for actor, faction in game.factions.items():
        if (agenda := faction.agenda) and (actor, agenda.number) not in records:
            records[actor, agenda.number] = AgendaRecord(
                objective=agenda.objective, obstacle=agenda.obstacle, scheme=agenda.scheme
            )
    return {
        (actor, number): record
        for (actor, number), record in records.items()
        if actor in game.factions and number <= game.factions[actor].agendas_set
    }


def _read(record: AgendaRecord, entry: Entry, name_of: Namer) -> None:
    facts = entry.facts
    for part in _TEXTS:
        if part in facts:
            setattr(record, part, with_names(str(facts[part]), name_of))
    if isinstance(number := facts.get("builds_on"), int):
        record.builds_on = (entry.actors[0], number) if number else None
    if isinstance(number := facts.get("responds_to"), int):
        record.responds_to = (entry.actors[1], number) if number else None
    if entry.kind == "roll":
        record.why = record.fallout = ""  # Those told of an earlier roll.
        record.failures += entry.outcome == "failure"
        record.progress += entry.outcome == "tie"
    if entry.outcome in _ENDINGS:
        record.status, record.ended = _ENDINGS[entry.outcome], entry.turn
    if entry.outcome == "success" and not record.status_quo:
        record.status_quo = f"Achieved: {record.objective}"
