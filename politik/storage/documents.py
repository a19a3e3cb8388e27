"""A world as a JSON document, and back."""

from operator import is_
from typing import Any

from politik.core.actors import Actor
from politik.core.arguments import adapter
from politik.core.contract import system_for
from politik.core.decisions import Question
from politik.core.journal import Mark
from politik.core.ties import Tie
from politik.core.world import SystemInstance, World
from politik.storage.patches import Document

_RECORDS = {"actors": Actor, "ties": Tie, "questions": Question, "marks": Mark}
_COUNTS = ("day", "questions_asked", "systems_added")

EMPTY: Document = {**dict.fromkeys(_COUNTS, 0), **{part: {} for part in ["systems", *_RECORDS]}}


def to_document(world: World, before: World, before_document: Document) -> Document:
    """Records that `world` shares with `before` are not written out again."""
    document: Document = {count: getattr(world, count) for count in _COUNTS}
    for part, record_type in {"systems": SystemInstance, **_RECORDS}.items():
        old, new, written = getattr(before, part), getattr(world, part), before_document[part]
        if list(old) == list(new) and all(map(is_, old.values(), new.values())):
            document[part] = written
            continue
        document[part] = {
            key: written[key] if old.get(key) is record else _plain(record_type, record)
            for key, record in new.items()
        }
    return document


def _plain(record_type: type, record: Any) -> Any:
    if record_type is not SystemInstance:
        return adapter(record_type).dump_python(record, mode="json")
    plain = adapter(SystemInstance).dump_python(record, mode="json", exclude={"state"})
    plain["rolled"] = dict(sorted(record.rolled.items()))
    state = adapter(system_for(record.kind).state_type)
    plain["state"] = state.dump_python(record.state, mode="json", warnings="error")
    # A state that could not be read back must never reach the file.
    state.validate_python(plain["state"])
    return plain


def from_document(document: Document) -> World:
    world: World = adapter(World).validate_python(document)
    for instance in world.systems.values():
        instance.state = adapter(system_for(instance.kind).state_type).validate_python(
            instance.state
        )
    return world
