"""Who belongs to what, and what lies where."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from politik.core.links import IS_IN, LEADS, MEMBER_OF
from politik.core.names import fold
from politik.files.importers.cells import as_cell, line_of
from politik.files.importers.findings import Findings, LinkRow
from politik.files.importers.kanka.entities import (
    CHARACTERS,
    FAMILIES,
    LOCATIONS,
    ORGANISATIONS,
    Entity,
    Part,
    id_of,
    is_hidden,
)

INACTIVE = "1"
FORMERLY = "was a member of"
_LEADERS = {"leader", "head", "chief", "boss", "guildmaster", "guild master", "ruler", "chieftain"}
#: The field that names an entity of each module, by its outer id.
_FIELDS = {ORGANISATIONS: "organisation_id", FAMILIES: "family_id", LOCATIONS: "location_id"}
_OWN_LISTS = ("organisationmemberships", "characterfamilies", "entitylocations", "pivotlocations")


def read_links(
    findings: Findings, entities: Mapping[str, Entity], cast: Mapping[str, Entity]
) -> None:
    """A membership may be told at both its ends. It is secret if either says so."""
    outer = {
        (it.module, id_of(it.outer.get("id", it.inner.get("entity_id")))): it
        for it in entities.values()
    }
    actors = {it.path for it in cast.values()}
    links: dict[tuple[str, str, str], LinkRow] = {}
    for entity in cast.values():
        for source, target, record in _stated(entity, outer, entities):
            if not (source and target):
                findings.left_out.append(
                    f"{entity.path}: a member, group or place is not in the export."
                )
            elif source is not target and {source.path, target.path} <= actors:
                for link in _links(findings, entity.path, source, target, record):
                    first = links.setdefault(key := (link.source, link.words, link.target), link)
                    roles = dict.fromkeys(filter(None, [first.role, link.role]))
                    role = (
                        first.role
                        if link.role and link.role in (first.role or "")
                        else ", ".join(roles)
                    )
                    links[key] = replace(
                        first, role=role or None, secret=first.secret or link.secret
                    )
    findings.links += links.values()


def _stated(
    entity: Entity, outer: Mapping[tuple[str, str], Entity], entities: Mapping[str, Entity]
) -> Iterator[tuple[Entity | None, Entity | None, Part]]:
    for record in (entity.outer, *entity.listed(*_OWN_LISTS)):
        for module, field in _FIELDS.items():
            if key := id_of(record.get(field)):
                yield entity, outer.get((module, key)), {} if record is entity.outer else record
    for record in entity.listed("locations"):
        yield entity, outer.get((LOCATIONS, id_of(record.get("location_id", record.get("id"))))), {}
    if entity.module in (ORGANISATIONS, FAMILIES):
        for record in entity.listed("members", "pivotmembers"):
            member = id_of(record.get("character_id", record.get("id")))
            yield outer.get((CHARACTERS, member)), entity, record
    if entity.module in _FIELDS and (parent := id_of(entity.inner.get("parent_id"))):
        yield entity, entities.get(parent), {}


def _links(
    findings: Findings, where: str, source: Entity, target: Entity, record: Part
) -> Iterator[LinkRow]:
    role = line_of(as_cell(record.get("role")))
    words = FORMERLY if id_of(record.get("status_id")) == INACTIVE else MEMBER_OF
    words = IS_IN if target.module == LOCATIONS else words
    link = LinkRow(where, source.name, words, target.name, role, is_hidden(findings, where, record))
    yield link
    if words == MEMBER_OF and fold(role) in _LEADERS:
        yield replace(link, words=LEADS, role=None)
