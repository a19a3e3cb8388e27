"""What the RPG Manager plugin keeps in code blocks, as ordinary properties."""

import re
from contextlib import suppress
from typing import Any

import yaml

from politik.core.errors import PolitikError
from politik.files.importers.notes import Note, tree_of

_BLOCK = re.compile(r"^```RpgManager(?:Data|ID|4)[ \t]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
#: Its third version numbers the types.
_TYPES = {32: "pc", 64: "npc", 128: "location", 1024: "faction"}
_NESTING = {"parent": "part of", "child": "contains"}


def read_plugin_blocks(note: Note) -> None:
    for block in _BLOCK.findall(note.text) if "```RpgManager" in note.text else ():
        with suppress(yaml.YAMLError, PolitikError):
            if isinstance(data := tree_of(note.path, block), dict):
                _take(note, data)


def _take(note: Note, data: dict[str, Any]) -> None:
    identity = data["id"] if isinstance(data.get("id"), dict) else data
    if isinstance(kind := identity.get("type"), int | str):
        note.front["entity type"] = _TYPES.get(kind, "event") if isinstance(kind, int) else kind
    related = data.get("relationships")
    for each in related if isinstance(related, list) else []:
        if isinstance(each, dict) and each.get("path"):
            word = _NESTING.get(str(each.get("type")), "affiliated")
            entry = {"target": f"[[{each['path']}]]", "description": each.get("description", "")}
            if isinstance(entries := note.front.setdefault(word, []), list):
                entries.append(entry)
