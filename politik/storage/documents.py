"""A world as a JSON document, and back."""

from operator import is_
from typing import Any, get_args, get_origin, get_type_hints

from politik.core.arguments import adapter
from politik.core.contract import system_for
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
            document[part] = {
                key: written[key] if written and old.get(key) is it else _plain(record_type, it)
                for key, it in new.items()
            }
    return document


def _plain(record_type: Any, record: Any) -> Any:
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
    world: World = adapter(World).validate_python(migrated(document))
    for instance in world.systems.values():
        instance.state = adapter(system_for(instance.kind).state_type).validate_python(
            instance.state
        )
    return world
