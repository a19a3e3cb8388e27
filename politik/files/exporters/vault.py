"""An Obsidian vault: a note an actor, the prep packet, and the web as a Canvas."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from politik.core.links import LINK_WORDS
from politik.core.ties import Tie
from politik.files.exporters import markdown
from politik.files.exporters.canvas import canvas
from politik.files.exporters.destinations import Folder, Place, Written
from politik.files.exporters.packet import packet_of
from politik.files.exporters.people import Person, named_links
from politik.files.exporters.profiles import Profile, profiles, tie_line
from politik.files.importers.headings import detail_heading
from politik.files.importers.own_words import (
    NOTE_DETAILS,
    NOTE_FORMAT,
    has_property,
    namesakes,
    own_heading,
)
from politik.files.portraits import webp_in
from politik.files.round_trip.baselines import Baseline, actors_in, digest
from politik.files.round_trip.notes import baseline_line, stance, text_digest
from politik.files.round_trip.records import Record, records_of
from politik.storage.reading import TimelineReader
from politik.web.scene import scene_of

#: Obsidian shows this only while editing.
FOOT = "%% politik rewrites all that is above this line, and keeps what you write below it. %%"
#: What would part a tie's fields, or turn a property into a link.
_QUOTED = str.maketrans({letter: f"%{ord(letter):02X}" for letter in "%|[]<>\n\r"})


def write_vault(timeline: TimelineReader, place: Place) -> Written:
    packet = packet_of(timeline)
    folder = Folder(place, f"Vault of {packet.name}", timeline)
    root = _vault_root(folder.path)
    # A second note of one name, in any folder, would make the GM's own links ambiguous.
    found = [*root.rglob("*.md"), *root.rglob("*.webp")]
    folder.avoid([it for it in found if ".trash" not in it.relative_to(root).parts])
    cast = profiles(timeline)
    files = {each.actor.name: folder.claim(each.actor.name, ".md") for each in cast}
    links = {name: file.removesuffix(".md") for name, file in files.items()}
    contents: dict[str, str | bytes] = {}
    world, blank = timeline.world, Baseline.of(timeline)
    records: dict[str, list[Record]] = defaultdict(list)
    for record in records_of(world):
        if record.part != "member":
            records[world.name_of(actors_in(record)[0])].append(record)
    for each in cast:
        baseline = blank.holding(records[each.actor.name], world)
        picture = each.person.portrait and folder.claim(each.actor.name, ".webp")
        contents[files[each.actor.name]] = _note(each, links, picture, baseline)
        if picture:
            contents[picture] = webp_in(each.person.portrait)
    contents[folder.claim(f"{packet.name} {packet.kind.lower()}", ".md")] = _with_properties(
        {"politik": "prep"},
        markdown.page(packet),
        replace(blank, names={key: it.name for key, it in world.cast().items()}),
    )
    # A Canvas names its notes by their paths from the top of the vault.
    inside = folder.path.relative_to(root)
    paths = {name: (inside / file).as_posix() for name, file in files.items()}
    contents[folder.claim(packet.name, ".canvas")] = canvas(
        scene_of(timeline), paths, named_links(timeline.world)
    )
    return folder.write(contents)


def _vault_root(folder: Path) -> Path:
    return next((it for it in (folder, *folder.parents) if (it / ".obsidian").is_dir()), folder)


def _note(profile: Profile, links: Mapping[str, str], picture: str, baseline: Baseline) -> str:
    paragraphs = [f"# {markdown.escape(profile.actor.name)}", markdown.escape(profile.caption)]
    paragraphs += [picture and f"![[{picture}|144]]"]
    paragraphs += markdown.blocks(profile.about, level=2)
    if profile.links:
        paragraphs += ["## Links", "\n".join(_link_items(profile, links))]
    for title, ties in profile.ties_by_direction().items():
        paragraphs += [f"## {title}", "\n".join(_tie_items(ties, links))]
    paragraphs += markdown.blocks(profile.lately, level=2)
    properties = _with_person(_properties(profile, links), profile.person, links, picture)
    others = {it.target for it in profile.own_ties} | {it.target for it in profile.person.outward}
    names = {f"[[{links[name]}]]": name for name in others}
    mirrors = {
        key: {link[2:-2]: names[link] for link in value}
        for key, value in properties.items()
        if isinstance(value, list) and value[0] in names and not namesakes("aliases", [key])
    }
    digests = {"picture": digest(webp_in(profile.person.portrait))} if picture else {}
    baseline = replace(baseline, mirrors=mirrors, digests=digests)
    return _with_properties(properties, markdown.joined(paragraphs), baseline)


def _mention(name: str, links: Mapping[str, str]) -> str:
    stem = links[name]
    # A link's own text cannot be escaped, so a name that had to change stands beside it.
    return f"[[{stem}]]" + ("" if stem.startswith(name) else f" ({markdown.escape(name)})")


def _link_items(profile: Profile, links: Mapping[str, str]) -> Iterator[str]:
    for link in profile.links:
        source, target = (
            markdown.escape(name) if name == profile.actor.name else _mention(name, links)
            for name in (link.source, link.target)
        )
        safe = replace(link, words=markdown.escape(link.words), role=markdown.escape(link.role))
        yield f"- {safe.sentence(source, target)}" + " (secret)" * link.secret


def _tie_items(ties: list[tuple[str, Tie]], links: Mapping[str, str]) -> Iterator[str]:
    for other, tie in ties:
        yield f"- {_mention(other, links)}: {markdown.escape(tie_line(tie))}"


def _properties(profile: Profile, links: Mapping[str, str]) -> dict[str, Any]:
    actor, own = profile.actor, profile.own_ties
    stances: dict[str, list[str]] = defaultdict(list)
    for tie in own:
        link = f"[[{links[tie.target]}]]"
        if tie.sentiment and link not in stances[stance(tie.sentiment)]:
            stances[stance(tie.sentiment)].append(link)
    properties = {
        "politik": "actor",
        "politik_name": actor.name.translate(_QUOTED),
        "secret": actor.secret,
        **({"notes": actor.notes} if actor.notes else {}),
        "notes_secret": actor.notes_secret,
        **{detail_heading(label): value for label, value in actor.details.items()},
    }
    return (
        properties
        | stances
        | (
            {"ties": [_line(it.target, str(it.sentiment), it.secret, it.label) for it in own]}
            if own
            else {}
        )
    )


def _with_person(
    properties: dict[str, Any], person: Person, links: Mapping[str, str], picture: str
) -> dict[str, Any]:
    fields: dict[str, Any] = person.fields | {"portrait": picture and f"[[{picture}]]"}
    # Obsidian finds a note by any of these.
    fields["aliases"] = [alias.text for alias in person.actor.aliases]
    for link in person.outward:
        if has_property(link.words):
            name = next(iter(namesakes(link.words, fields)), link.words)
            fields.setdefault(name, []).append(f"[[{links[link.target]}]]")
    fields["links"] = [_line(it.target, it.words, it.secret, it.role) for it in person.outward]
    alike = [key for name in (*fields, *LINK_WORDS) for key in namesakes(name, properties)]
    marks = {NOTE_FORMAT: 2} | ({NOTE_DETAILS: list(dict.fromkeys(alike))} if alike else {})
    own = {own_heading(name, properties): value for name, value in fields.items() if value}
    return properties | own | marks


def _line(target: str, what: str, secret: bool, more: str) -> str:
    parts = [target, what, "secret" if secret else "public", more]
    return " | ".join(part.translate(_QUOTED) for part in parts if part)


def _with_properties(properties: Mapping[str, Any], body: str, baseline: Baseline) -> str:
    front = yaml.safe_dump(dict(properties), allow_unicode=True, sort_keys=False, width=10_000)
    note = f"---\n{front}---\n\n{body}\n"
    baseline = replace(baseline, digests=baseline.digests | {"text": text_digest(note)})
    return f"{note}{baseline_line(baseline)}\n{FOOT}\n"
