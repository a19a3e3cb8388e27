"""The files of an export, each of which holds one entity."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.files.importers.cells import as_cell, line_of, text_of
from politik.files.importers.findings import Findings
from politik.files.importers.html_text import text_in
from politik.files.importers.limits import decode, parse_json, unpack_all
from politik.files.importers.rosters import id_key
from politik.files.importers.secrecy import secret_mark
from politik.files.importers.sources import File, located

Part = dict[str, Any]

CHARACTERS, ORGANISATIONS, FAMILIES, LOCATIONS = (
    "characters",
    "organisations",
    "families",
    "locations",
)
MODULE_KINDS = {CHARACTERS: "person", ORGANISATIONS: "group", FAMILIES: "group", LOCATIONS: "place"}
VISIBLE_TO_ALL = ("1", "all")
_MENTION = re.compile(r"\[([a-z_]+):(\d+)((?:\|[^\[\]|]*)*)\]", re.IGNORECASE)
#: These are numbered apart from entities.
_NO_ENTITIES = {"post", "attribute"}


def id_of(value: object) -> str:
    return id_key(as_cell(value))


@dataclass(slots=True)
class Entity:
    path: str
    module: str
    #: The character, family or place, and the entity that goes with it. Each has its own id.
    outer: Part
    inner: Part
    name: str
    private: bool = False

    def get(self, key: str) -> str:
        return text_of(as_cell(self.inner.get(key) or self.outer.get(key) or ""))

    def listed(self, *keys: str) -> Iterator[Part]:
        """Exports spell a list's name as characterFamilies, or as character_families."""
        for part in (self.outer, self.inner):
            for key, found in part.items():
                if key.replace("_", "").lower() in keys and found:
                    # PHP writes a list with gaps in it as an object.
                    found = list(found.values()) if isinstance(found, dict) else found
                    if not isinstance(found, list) or not all(isinstance(it, dict) for it in found):
                        raise PolitikError(f'{self.path}: "{key}" is not a list of records.')
                    yield from found


def is_hidden(findings: Findings, where: str, part: Part) -> bool:
    """Older exports have no visibility_id, and say so in words."""
    visibility = id_of(part.get("visibility_id", part.get("visibility")))
    mark = secret_mark(findings, f'{where}, "is_private"', as_cell(part.get("is_private")))
    return bool(mark) or visibility not in ("", *VISIBLE_TO_ALL)


def read_entities(findings: Findings, export: File) -> dict[str, Entity]:
    """By the id that relations use, which is the inner one."""
    source = located(export)
    findings.source = source.name
    entities: dict[str, Entity] = {}
    for file in unpack_all(source, ".json"):
        data = parse_json(file.name, decode(file))
        module = fold(f"/{file.name}".rsplit("/", 2)[-2]).replace("organiz", "organis")
        inner = data.get("entity") if isinstance(data, dict) else None
        if not isinstance(inner, dict):
            if module in MODULE_KINDS:
                findings.left_out.append(f'{file.name} has no "entity".')
            continue
        name = line_of(as_cell(inner.get("name") or data.get("name")))
        if not name or not id_of(inner.get("id")):
            raise PolitikError(f'{file.name}: "entity" has no {"id" if name else "name"}.')
        private = any(is_hidden(findings, file.name, part) for part in (inner, data))
        entity = Entity(file.name, module, data, inner, name, private)
        if (first := entities.setdefault(id_of(inner["id"]), entity)) is not entity:
            findings.left_out.append(f"{file.name} has the same id as {first.path}, which counts.")
    if not entities:
        raise PolitikError(
            f"{findings.source} is not a Kanka export: it has no entities. "
            "Give the zip of JSON files that Kanka's campaign export makes."
        )
    return entities


def text_with_names(markup: str, entities: Mapping[str, Entity]) -> str:
    """A mention such as [character:2|anchor:past] reads as its own text, or else as the name."""

    def mentioned(mention: re.Match[str]) -> str:
        options = [it for it in mention[3].split("|") if it]
        entity = None if fold(mention[1]) in _NO_ENTITIES else entities.get(mention[2])
        texts = [it for it in options if ":" not in it]
        assets = entity.listed("assets") if entity else ()
        texts += [str(it.get("name")) for it in assets if f"alias:{it.get('id')}" in options]
        return texts[0] if texts else entity.name if entity else mention[0]

    return _MENTION.sub(mentioned, text_in(markup))
