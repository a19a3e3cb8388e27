"""Campaigns for the tests of exports, and ways to read what was written."""

import zipfile
from html.parser import HTMLParser
from itertools import pairwise

import politik as pk

#: Each export but the pictures, and what it writes to.
PLACES = {
    "html": "out.html",
    "markdown": "out.md",
    "excel": "out.xlsx",
    "vault": "vault",
    "foundry": "foundry",
    "graphml": "out.graphml",
    "gexf": "out.gexf",
}

HOSTILE = [
    "=1+1",
    "+A1",
    "-2",
    "@SUM(A1)",
    "#N/A",
    "<b>",
    "<u>x</u><script>1</script>",
    '"><img src=x>',
    "&amp;",
    "../x",
    "..\\y",
    "/top",
    "C:z",
    "..",
    "A/B",
    "A:B",
    "CON",
    "[[x]]",
    "![a](b)",
    "@UUID[x]",
    "a | b",
    "*a* _b_ `c`",
    "# One",
    "1. Two",
    "---",
    "$5 and $6",
    "50%20 %% off",
    "{{ 1 }} {0}",
    "_x0041_",
    "ally:: CON",
    "None",
    "true",
    "007",
    "Zoë 龍",
]


def hostile_campaign():
    """Every hostile name as an actor, a Faction, a label, a note and a detail."""
    camp = pk.Campaign("../<u>[[x]]=1", seed=3)
    game = camp.add(pk.FactionGame, name="=a/<u>")
    for name in HOSTILE:
        camp.add_actor(name, notes=f"{name}\n\n{name}", details={"motto": name})
        game.add_faction(name, power=3)
    for number, (source, target) in enumerate(pairwise(HOSTILE)):
        camp.relate(source, target, 80 if number % 3 else -40, label=source)
    game.set_agenda("<b>", objective="<u>win", obstacle="[[x]]", scheme="=1+1")
    camp.mark_game_night("<u>[[x]]")
    camp.add_note("<u>[[x]] **news**", secret=False)
    game.play_turn()
    return camp


def court():
    """A small cast with every kind of tie. Each secret has "hush" in it."""
    camp = pk.Campaign("Ember", seed=1)
    camp.add_actor("Orrin", notes="hush: in debt", details={"Tier": 3, "seat": "hush house"})
    camp.add_actor("Ysolde", notes="Queen.\n\nWidowed.", details={"Tier": "IV", "enemy": "rust"})
    camp.edit_actor("Ysolde", notes_secret=False)
    camp.add_actor("Hushfoot", secret=True)
    camp.add_actor("Brann", details={"size": 2.5, "sworn": True})
    camp.add_actor("Lone Wick")
    camp.relate("Orrin", "Ysolde", 60, label="kin")
    camp.relate("Orrin", "Ysolde", -100, label="hush plot", secret=True)
    camp.relate("Ysolde", "Brann", 100, mutual=True)
    camp.relate("Brann", "Orrin", -3, label="a slight")
    camp.relate("Ysolde", "Orrin", 0)
    camp.relate("Hushfoot", "Brann", 35, label="watches")
    return camp


def played(example):
    """An example with a game night, and turns on both sides of it."""
    camp = pk.example(example)
    for night in (True, False):
        for name in camp.systems:
            camp[name].play_turn()
        if night:
            camp.mark_game_night()
    return camp


def export_all(camp, folder):
    return {kind: getattr(camp.export, kind)(folder / place) for kind, place in PLACES.items()}


def contents(folder):
    """The text of every file under a folder, by its path. A workbook is unpacked."""
    found = {}
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        name = path.relative_to(folder).as_posix()
        if path.suffix == ".xlsx":
            with zipfile.ZipFile(path) as book:
                # That part has the time of writing.
                parts = [part for part in book.namelist() if part != "docProps/core.xml"]
                found |= {f"{name}/{part}": book.read(part).decode() for part in parts}
        else:
            found[name] = path.read_text(encoding="latin-1" if path.suffix == ".webp" else "utf-8")
    return found


class Page(HTMLParser):
    """The tags and the pieces of text that a browser would find in some HTML."""

    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.pieces = set(), [], []
        self.feed(markup)
        self.text = "".join(self.pieces)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.pieces.append(data)


def sections(camp, folder):
    """The packet's Markdown, by the title of each section."""
    text = camp.export.markdown(folder / "prep.md").path.read_text(encoding="utf-8")
    return dict(part.split("\n", 1) for part in text.split("\n## ")[1:])
