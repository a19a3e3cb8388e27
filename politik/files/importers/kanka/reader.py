"""Which entities are actors, and what each says of itself."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import get_args

from politik.core.actors import Kind
from politik.core.arguments import LONGEST_TEXT
from politik.core.errors import PolitikError
from politik.core.links import KIN_OF
from politik.core.names import counted, fold
from politik.files.importers.cells import YES, as_cell, line_of
from politik.files.importers.findings import ActorRow, Findings, quoted
from politik.files.importers.guesses import LEFT_OUT, kinds_topic
from politik.files.importers.headings import heading_key
from politik.files.importers.kanka.entities import (
    CHARACTERS,
    MODULE_KINDS,
    Entity,
    id_of,
    is_hidden,
    read_entities,
    text_with_names,
)
from politik.files.importers.kanka.links import read_links
from politik.files.importers.kanka.relations import RelationReader
from politik.files.importers.limits import MOST_ACTORS, MOST_TIES, within
from politik.files.importers.obsidian.marks import gives_away
from politik.files.importers.obsidian.words import Lexicon
from politik.files.importers.people_columns import KINDS
from politik.files.importers.sentiments import WORDS, Words, vocabulary
from politik.files.importers.sources import File

MODULES = kinds_topic("module", "Kanka's modules")
ALIAS_ASSET = "3"
_DETAILS = {"title": "Title", "type": "Type"}
_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


def read_kanka(findings: Findings, export: File, words: Words | None = None) -> None:
    entities = read_entities(findings, export)
    relations = [
        (f"{entity.path}, relation {number}", {"owner_id": key} | relation)
        for key, entity in entities.items()
        for number, relation in enumerate(entity.listed("relationships"), start=1)
    ]
    within(findings.source, len(relations), MOST_TIES, "ties")
    related = {id_of(it.get(end)) for _, it in relations for end in ("owner_id", "target_id")}
    kinds = {key: _kind(findings, it, key in related) for key, it in entities.items()}
    cast = {key: it for key, it in entities.items() if kinds[key] != LEFT_OUT}
    if not cast:
        raise PolitikError(
            f"{findings.source} has no characters, organisations, families or places."
        )
    within(findings.source, len(cast), MOST_ACTORS, "actors")
    _tell_apart(findings, cast)
    for key, entity in cast.items():
        findings.add(_actor(findings, entity, _KINDS[kinds[key]], entities))
    own = {word: it for word, it in vocabulary(words).items() if WORDS.get(word) != it}
    reader = RelationReader(findings, cast, Lexicon(own))
    for where, relation in relations:
        reader.read(where, relation)
    _one_link_a_pair(findings)
    read_links(findings, entities, cast)
    _report(findings, entities, cast)


def _kind(findings: Findings, entity: Entity, related: bool) -> str:
    group, guessed = entity.module, MODULE_KINDS.get(entity.module, LEFT_OUT)
    if fold(entity.get("is_template")) in YES:
        group, guessed = "archetypes", LEFT_OUT
    elif group == CHARACTERS and KINDS.get(heading_key(entity.get("type"))) == "pc":
        group, guessed = "player characters", "pc"
    elif guessed == LEFT_OUT and related:
        group, guessed = f"{group} in a relation", "person"
    return findings.guess(MODULES, group, guessed, entity.name)


def _tell_apart(findings: Findings, cast: Mapping[str, Entity]) -> None:
    """Kanka lets entities share a name. A public one keeps it, or the number would give a hint."""
    seen = set()

    def precedence(key: str) -> tuple[bool, bool, int, str]:
        return cast[key].private, MODULE_KINDS.get(cast[key].module) == "place", len(key), key

    for key in sorted(cast, key=precedence):
        entity = cast[key]
        if fold(entity.name) in seen:
            shared, entity.name = entity.name, f"{entity.name} ({key})"
            findings.doubts.append(
                f'{entity.path}: "{shared}" is taken, so this is "{entity.name}".'
            )
        seen.add(fold(entity.name))


def _actor(
    findings: Findings, entity: Entity, kind: Kind, entities: Mapping[str, Entity]
) -> ActorRow:
    notes = text_with_names(entity.get("entry"), entities)
    if len(notes) > LONGEST_TEXT:
        findings.left_out.append(f"{entity.path}: all after the first {LONGEST_TEXT:,} letters.")
    actor = ActorRow(entity.path, entity.name, entity.private, notes[:LONGEST_TEXT] or None)
    actor.details = {label: entity.get(key) for key, label in _DETAILS.items() if entity.get(key)}
    actor.person.kind = kind
    # A mention may be of someone private, whom Kanka would not have named to a player.
    if (tip := entity.get("tooltip")) and "[" not in tip and not gives_away(tip):
        actor.person.about = text_with_names(tip, entities)[:LONGEST_TEXT] or None
    for asset in entity.listed("assets"):
        if id_of(asset.get("type_id")) == ALIAS_ASSET and (
            alias := line_of(as_cell(asset.get("name")))
        ):
            actor.person.aliases[alias] = is_hidden(findings, entity.path, asset)
    return actor


def _one_link_a_pair(findings: Findings) -> None:
    """Kanka mirrors a relation, and kinship holds both ways by itself."""
    seen = set()
    links, findings.links = sorted(findings.links, key=lambda it: bool(it.secret)), []
    for link in links:
        ends = (link.source, link.target)
        if (key := (link.words, frozenset(ends) if link.words == KIN_OF else ends)) not in seen:
            seen.add(key)
            findings.links.append(link)


def _report(findings: Findings, entities: Mapping[str, Entity], cast: Mapping[str, Entity]) -> None:
    modules = Counter(entity.module for entity in cast.values())
    findings.read.append(
        f"{findings.source}: {', '.join(f'{n} in {it}' for it, n in modules.items())}."
    )
    findings.read.append(
        "Private in Kanka, so secret here: "
        f"{counted(sum(bool(it.secret) for it in findings.actors), 'actor')}, "
        f"{counted(sum(bool(it.secret) for it in findings.ties), 'tie')} and "
        f"{counted(sum(bool(it.secret) for it in findings.links), 'link')}."
    )
    findings.doubts.append(
        "Kanka's export does not mark what you hid by role or by an entity's own permissions, so "
        "that arrives public. Look over the players' view before you show it."
    )
    findings.assumed.append(
        "Entries become notes for the GM's eyes. Posts and attributes are not read."
    )
    others = defaultdict(list)
    for key in entities.keys() - cast.keys():
        others[entities[key].module].append(entities[key].name)
    for module, names in sorted(others.items()):
        findings.left_out.append(f"No actors ({module}): {quoted(sorted(names))}.")
