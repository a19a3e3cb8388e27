"""A Kanka campaign export: its entities and their relations, with what is private kept secret."""

import html
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from politik.core.arguments import LONGEST_TEXT
from politik.core.errors import PolitikError
from politik.core.names import counted, fold
from politik.files.importers.advice import give_word
from politik.files.importers.cells import as_cell, line_of, number_in, text_of, yes_or_no
from politik.files.importers.findings import ActorRow, Findings, TieRow, at, quoted
from politik.files.importers.limits import MOST_ACTORS, decode, parse_json, unpack_all, within
from politik.files.importers.rosters import id_key
from politik.files.importers.sentiments import Words, vocabulary, word_key
from politik.files.importers.sources import File, located

#: The modules whose entities are all actors. Any other entity is one if it has a relation.
ACTOR_MODULES = {"characters", "organisations", "organizations", "families"}
VISIBLE_TO_ALL = "1"
_DETAILS = {"title": "Title", "type": "Type"}
_MENTION = re.compile(r"\[\w+:(\d+)(?:\|([^\[\]:|]*))?[^\[\]]*\]")


@dataclass(slots=True)
class Entity:
    path: str
    module: str
    outer: dict[str, Any]
    inner: dict[str, Any]
    name: str

    def get(self, key: str) -> str:
        return text_of(as_cell(self.inner.get(key) or self.outer.get(key) or ""))

    def relations(self) -> list[dict[str, Any]]:
        found = self.inner.get("relationships") or []
        # PHP writes a list with gaps in it as an object.
        found = list(found.values()) if isinstance(found, dict) else found
        if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
            raise PolitikError(f'{self.path}: "relationships" is not a list of relations.')
        return found


def read_kanka(findings: Findings, export: File, words: Words | None = None) -> None:
    entities = _entities(findings, export)
    relations = [
        (f"{entity.path}, relation {number}", {"owner_id": key} | relation)
        for key, entity in entities.items()
        for number, relation in enumerate(entity.relations(), start=1)
    ]
    related = {_id(it.get(end)) for _, it in relations for end in ("owner_id", "target_id")}
    cast = {key: it for key, it in entities.items() if it.module in ACTOR_MODULES or key in related}
    if not cast:
        raise PolitikError(f"{findings.source} has no characters, organisations or families.")
    within(findings.source, len(cast), MOST_ACTORS, "actors")
    _tell_apart(findings, cast)
    for entity in cast.values():
        findings.add(_actor(findings, entity, entities))
    meanings = vocabulary(words)
    for where, relation in relations:
        _read_relation(findings, where, relation, cast, meanings)
    modules = Counter(entity.module for entity in cast.values())
    findings.read.append(
        f"{findings.source}: {', '.join(f'{n} in {it}' for it, n in modules.items())}."
    )
    secrets = (
        sum(bool(row.secret) for row in findings.actors),
        sum(bool(t.secret) for t in findings.ties),
    )
    findings.read.append(
        f"Private in Kanka, so secret here: {counted(secrets[0], 'actor')} and "
        f"{counted(secrets[1], 'tie')}."
    )
    findings.assumed.append(
        "Entries become notes for the GM's eyes. Posts, attributes and memberships are not read."
    )
    others = defaultdict(list)
    for key in entities.keys() - cast.keys():
        others[entities[key].module].append(entities[key].name)
    for module, names in sorted(others.items()):
        findings.left_out.append(
            f"No actors, and in no relation ({module}): {quoted(sorted(names))}."
        )


def _id(value: object) -> str:
    return id_key(as_cell(value))


def _entities(findings: Findings, export: File) -> dict[str, Entity]:
    """By the id that relations use, which is the inner one."""
    source = located(export)
    findings.source = source.name
    entities: dict[str, Entity] = {}
    for file in unpack_all(source, ".json"):
        data = parse_json(file.name, decode(file))
        module = fold(f"/{file.name}".rsplit("/", 2)[-2])
        inner = data.get("entity") if isinstance(data, dict) else None
        if not isinstance(inner, dict):
            if module in ACTOR_MODULES:
                findings.left_out.append(f'{file.name} has no "entity".')
            continue
        name = line_of(as_cell(inner.get("name") or data.get("name")))
        if not name or not _id(inner.get("id")):
            raise PolitikError(f'{file.name}: "entity" has no {"id" if name else "name"}.')
        entity = Entity(file.name, module, data, inner, name)
        if (first := entities.setdefault(_id(inner["id"]), entity)) is not entity:
            findings.left_out.append(f"{file.name} has the same id as {first.path}, which counts.")
    if not entities:
        raise PolitikError(
            f"{findings.source} is not a Kanka export: it has no entities. "
            "Give the zip of JSON files that Kanka's campaign export makes."
        )
    return entities


def _is_private(entity: Entity) -> bool:
    marks = [as_cell(part.get("is_private")) for part in (entity.inner, entity.outer)]
    with at(f'{entity.path}, "is_private"'):
        return any(yes_or_no(mark) for mark in marks if mark != "")


def _tell_apart(findings: Findings, cast: dict[str, Entity]) -> None:
    """Kanka lets entities share a name. A public one keeps it, or the number would give a hint."""
    seen = set()
    for key in sorted(cast, key=lambda key: (_is_private(cast[key]), len(key), key)):
        entity = cast[key]
        if fold(entity.name) in seen:
            shared, entity.name = entity.name, f"{entity.name} ({key})"
            findings.doubts.append(
                f'{entity.path}: "{shared}" is taken, so this is "{entity.name}".'
            )
        seen.add(fold(entity.name))


def _actor(findings: Findings, entity: Entity, entities: dict[str, Entity]) -> ActorRow:
    def mentioned(mention: re.Match[str]) -> str:
        return mention[2] or (entities[mention[1]].name if mention[1] in entities else mention[0])

    text = re.sub(r"<br ?/?>|</(p|h\d|li|div|tr)>", "\n", entity.get("entry"))
    notes = _MENTION.sub(mentioned, html.unescape(re.sub(r"<[^<>]*>", "", text))).strip()
    if len(notes) > LONGEST_TEXT:
        findings.left_out.append(f"{entity.path}: all after the first {LONGEST_TEXT:,} letters.")
    return ActorRow(
        entity.path,
        entity.name,
        secret=_is_private(entity),
        notes=notes[:LONGEST_TEXT] or None,
        details={label: entity.get(key) for key, label in _DETAILS.items() if entity.get(key)},
    )


def _read_relation(
    findings: Findings,
    where: str,
    relation: dict[str, Any],
    cast: dict[str, Entity],
    words: dict[str, int],
) -> None:
    owner, target = (_id(relation.get(end)) for end in ("owner_id", "target_id"))
    label = line_of(as_cell(relation.get("relation")))
    if missing := [end for end in (owner, target) if end not in cast]:
        findings.left_out.append(f'{where}, "{label}": entity {missing[0]} is not in the export.')
        return
    attitude = as_cell(relation.get("attitude"))
    if attitude == "":
        sentiment = words.get(word_key(label), 0)
        said = f'"{label}" with no attitude is {sentiment}.'
        if word_key(label) in words:
            findings.assumed.append(said)
        else:
            findings.doubts.append(f"{said} To say what it means, {give_word(label, 50)}.")
    elif (number := number_in(attitude)) is not None and abs(number) <= 100:
        sentiment = round(number)
    else:
        raise PolitikError(f'{where}, "attitude": {attitude} is not a number from -100 to 100.')
    # Older exports have no visibility_id, and say so in words.
    visibility = _id(relation.get("visibility_id", relation.get("visibility")))
    secret = visibility not in (VISIBLE_TO_ALL, "all") or bool(relation.get("is_private"))
    if not visibility:
        findings.doubts.append(f"{where} does not say who may see it, so it is kept secret.")
    findings.ties.append(
        TieRow(where, cast[owner].name, cast[target].name, sentiment, label, secret)
    )
