"""An Obsidian vault: a note an actor, the prep packet, and the web as a Canvas."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from politik.core.ties import Tie
from politik.files.exporters import markdown
from politik.files.exporters.canvas import canvas
from politik.files.exporters.destinations import Folder, Place, Written
from politik.files.exporters.packet import packet_of
from politik.files.exporters.profiles import Profile, profiles, tie_line
from politik.files.importers.headings import detail_heading
from politik.storage.reading import TimelineReader

#: Obsidian shows this only while editing.
FOOT = "%% politik rewrites all that is above this line, and keeps what you write below it. %%"
#: What would part a tie's fields, or turn a property into a link.
_QUOTED = str.maketrans({letter: f"%{ord(letter):02X}" for letter in "%|[]<>\n\r"})


def write_vault(timeline: TimelineReader, place: Place) -> Written:
    packet = packet_of(timeline)
    folder = Folder(place, f"Vault of {packet.name}", timeline.viewer.is_player)
    root = _vault_root(folder.path)
    # A second note of one name, in any folder, would make the GM's own links ambiguous.
    folder.avoid(root.rglob("*.md"))
    cast = profiles(timeline)
    files = {each.actor.name: folder.claim(each.actor.name, ".md") for each in cast}
    links = {name: file.removesuffix(".md") for name, file in files.items()}
    contents = {files[each.actor.name]: _note(each, links) for each in cast}
    contents[folder.claim(f"{packet.name} {packet.kind.lower()}", ".md")] = _with_properties(
        {"politik": "prep"}, markdown.page(packet)
    )
    # A Canvas names its notes by their paths from the top of the vault.
    inside = folder.path.relative_to(root)
    paths = {name: (inside / file).as_posix() for name, file in files.items()}
    contents[folder.claim(packet.name, ".canvas")] = canvas(packet.scene, paths)
    return folder.write(contents)


def _vault_root(folder: Path) -> Path:
    return next((it for it in (folder, *folder.parents) if (it / ".obsidian").is_dir()), folder)


def _note(profile: Profile, links: Mapping[str, str]) -> str:
    paragraphs = [f"# {markdown.escape(profile.actor.name)}", markdown.escape(profile.caption)]
    paragraphs += markdown.blocks(profile.about, level=2)
    for title, ties in profile.ties_by_direction().items():
        paragraphs += [f"## {title}", "\n".join(_tie_items(ties, links))]
    paragraphs += markdown.blocks(profile.lately, level=2)
    return _with_properties(_properties(profile, links), markdown.joined(paragraphs))


def _tie_items(ties: list[tuple[str, Tie]], links: Mapping[str, str]) -> Iterator[str]:
    for other, tie in ties:
        stem = links[other]
        # A link's own text cannot be escaped, so a name that had to change stands beside it.
        name = "" if stem.startswith(other) else f" ({markdown.escape(other)})"
        yield f"- [[{stem}]]{name}: {markdown.escape(tie_line(tie))}"


def _properties(profile: Profile, links: Mapping[str, str]) -> dict[str, Any]:
    actor, own = profile.actor, profile.own_ties
    stances: dict[str, list[str]] = defaultdict(list)
    for tie in own:
        link = f"[[{links[tie.target]}]]"
        if tie.sentiment and link not in stances[_stance(tie)]:
            stances[_stance(tie)].append(link)
    properties = {
        "politik": "actor",
        "politik_name": actor.name.translate(_QUOTED),
        "secret": actor.secret,
        **({"notes": actor.notes} if actor.notes else {}),
        "notes_secret": actor.notes_secret,
        **{detail_heading(label): value for label, value in actor.details.items()},
    }
    return properties | stances | ({"ties": [_tie_property(tie) for tie in own]} if own else {})


def _stance(tie: Tie) -> str:
    words = ("ally", "friend") if tie.sentiment > 0 else ("enemy", "rival")
    return words[abs(tie.sentiment) < 75]


def _tie_property(tie: Tie) -> str:
    parts = [tie.target, str(tie.sentiment), "secret" if tie.secret else "public", tie.label]
    return " | ".join(part.translate(_QUOTED) for part in parts if part)


def _with_properties(properties: Mapping[str, Any], body: str) -> str:
    front = yaml.safe_dump(dict(properties), allow_unicode=True, sort_keys=False, width=10_000)
    return f"---\n{front}---\n\n{body}\n{FOOT}\n"
