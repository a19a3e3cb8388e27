"""The column headings that are recognized, and those that the exporters write."""

import re
from collections.abc import Mapping
from functools import lru_cache

from politik.core.names import fold

Headings = Mapping[str, tuple[str, ...]]

ACTORS_SHEET = "Actors"
TIES_SHEET = "Ties"
#: The title of a graph's table of actors.
NODES = "nodes"
#: Ends the title of a sheet that is not imported back.
TO_READ = " (to read)"
#: What a column may be mapped to besides a field.
KEEP, IGNORE = "keep", "ignore"
DETAIL_PREFIX = "detail:"


def word_list(text: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in text.split(","))


#: Where a file has several headings for one field, the earliest here wins.
ACTOR_HEADINGS: Headings = {
    "name": word_list(
        "full name, actor, character, npc, figure, person, noble, who, first name, given name, "
        "faction, organization, organisation, affiliation, house, group, label, title"
    ),
    "notes": word_list("note, gm notes, description, desc, comments, comment, summary, bio"),
    "secret": word_list("is secret, hidden, private, is private, gm only, secrecy, visibility"),
    "notes_secret": (),
    "allies": word_list("ally, allied with, allied to, alliances"),
    "friends": word_list("friend, friendly with"),
    "rivals": word_list("rival, rivalries"),
    "enemies": word_list("enemy, foes, foe, hostile to, at war with, opponents"),
}
#: The columns of a roster that become ties, and the word for each.
TIE_COLUMNS = {"allies": "ally", "friends": "friend", "rivals": "rival", "enemies": "enemy"}

EDGE_HEADINGS: Headings = {
    "source": word_list(
        "from, source id, source name, src, actor, actor 1, actor a, faction 1, faction a, "
        "character 1, character a, name 1, node 1, person 1, a, who, faction, character, name"
    ),
    "target": word_list(
        "to, target id, target name, dst, toward, towards, actor 2, actor b, faction 2, faction b, "
        "character 2, character b, name 2, node 2, person 2, b, whom, other, with"
    ),
    "sentiment": word_list(
        "attitude, opinion, feeling, stance, standing, disposition, value, score, rating"
    ),
    "sign": word_list("polarity, valence"),
    "weight": word_list("strength, intensity"),
    "label": word_list("relationship, relation, relationship type, tie, kind, type, status"),
    "secret": ACTOR_HEADINGS["secret"],
    "mutual": word_list("both ways, two way, reciprocal, symmetric, undirected"),
    "derived": (),
}

_NOTE_KEYS = {"politik", "ties", "tags", "tag", "aliases", "alias", "cssclasses", "id"}


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """The form in which headings are compared: "Notes_Secret:" and "notes secret (y/n)" agree."""
    bare = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", heading[:200])
    return re.sub(r"[\W_]+", "", fold(bare))


def heading_keys(heading: str) -> list[str]:
    """Its own key, then that of the first choice in a heading such as "Name / Title"."""
    return [heading_key(heading), heading_key(heading.split("/")[0])]


def spellings(headings: Headings) -> dict[str, tuple[str, int]]:
    """For each heading's key, its field and how far down that field's list it is."""
    found: dict[str, tuple[str, int]] = {heading_key(field): (field, 0) for field in headings}
    for field, others in headings.items():
        for rank, heading in enumerate(others, start=2):
            found.setdefault(heading_key(heading), (field, rank))
    for key, (field, rank) in list(found.items()):
        if len(key) > 2:
            found.setdefault(f"{key}s", (field, rank + 1))
        if field == "name":
            found.setdefault(f"{key}name", (field, 1))
    return found


ACTOR_SPELLINGS = spellings(ACTOR_HEADINGS)
KNOWN_HEADINGS = {*ACTOR_SPELLINGS, *spellings(EDGE_HEADINGS)}


def detail_heading(label: str) -> str:
    """The heading under which an actor's detail comes back as that detail."""
    key = heading_key(label)
    taken = key in ACTOR_SPELLINGS or key in _NOTE_KEYS or key.startswith(("politik", "detail"))
    return DETAIL_PREFIX + label if taken else label


def detail_label(heading: str) -> str:
    return heading.removeprefix(DETAIL_PREFIX).strip() or heading


def sheet_title(system: str) -> str:
    """The title of a system's sheet in a workbook."""
    title = re.sub(r"[\[\]:*?/\\]", "_", system)[:31].strip("' ") or "_"
    # Excel keeps "History" for itself.
    taken = fold(title) in (fold(ACTORS_SHEET), fold(TIES_SHEET), "history")
    return f"{title} (system)" if taken else title
