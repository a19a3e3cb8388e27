"""A world as a JSON document, and back."""

from dataclasses import replace
from operator import is_
from typing import Any, get_args, get_origin, get_type_hints

from politik.core.arguments import adapter
from politik.core.contract import system_for
from politik.core.copying import is_untouched
from politik.core.world import SystemInstance, World
from politik.storage.migrations import format_of, migrated, stamped
from politik.storage.patches import Document

#: What every save's first step builds on, whatever its format. It never changes.
EMPTY: Document = {
    **dict.fromkeys(("day", "questions_asked", "systems_added"), 0),
    **{part: {} for part in ("systems", "actors", "ties", "questions", "marks")},
}
_PARTS = get_type_hints(World)


def to_document(world: World, before: World, before_document: Document) -> Document:
    """Records that `world` shares with `before` are not written out again."""
    document = stamped(EMPTY.copy())
    reusable = before_document if format_of(before_document) == format_of(document) else {}
    for part, hint in _PARTS.items():
        new, old, written = getattr(world, part), getattr(before, part), reusable.get(part)
        if get_origin(hint) is not dict:
            document[part] = adapter(hint).dump_python(new, mode="json")
        elif written and list(old) == list(new) and all(map(is_, old.values(), new.values())):
            document[part] = written
        else:
            record_type = get_args(hint)[1]
            document[part] = records = {}
            for key, record in new.items():
                earlier = old.get(key) if written else None
                if written and earlier is record:
                    records[key] = written[key]
                elif record_type is not SystemInstance:
                    records[key] = adapter(record_type).dump_python(record, mode="json")
                elif written and earlier and earlier.kind == record.kind:
                    records[key] = _plain_system(record, earlier.state, written[key]["state"])
                else:
                    records[key] = _plain_system(record, None, {})
    return document


def _plain_system(instance: SystemInstance, before: Any, written: Document) -> Document:
    """Of each mapping in the state, only the records that changed are written and checked."""
    state = instance.state
    kept: dict[str, Document] = {}
    changed: dict[str, Any] = {}
    for name, old_plain in written.items():
        if isinstance(records := getattr(state, name, None), dict):
            old = getattr(before, name)
            same = {
                key: old_plain[key]
                for key, record in records.items()
                if key in old_plain and is_untouched(record, old.get(key))
            }
            if same:
                kept[name] = same
                changed[name] = {key: it for key, it in records.items() if key not in same}
    writer = adapter(system_for(instance.kind).state_type)
    plain_state = writer.dump_python(replace(state, **changed), mode="json", warnings="error")
    # A state that could not be read back must never reach the file.
    writer.validate_python(plain_state)
    for name, same in kept.items():
        plain_state[name] = getattr(state, name) | same | plain_state[name]
    plain: Document = adapter(SystemInstance).dump_python(instance, mode="json", exclude={"state"})
    return plain | {"rolled": dict(sorted(instance.rolled.items())), "state": plain_state}


def from_document(document: Document) -> World:
    world: World = adapter(World).validate_python(migrated(document))
    for instance in world.systems.values():
        instance.state = adapter(system_for(instance.kind).state_type).validate_python(
            instance.state
        )
    return world
