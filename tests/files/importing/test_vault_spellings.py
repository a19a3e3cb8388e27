import io
import unicodedata

import pytest
from PIL import Image

from tests.files.importing.support import names, warned, zipped
from tests.files.importing.vault_support import NPC, feelings, kinds, links

CAST = {"NPCs/Tibb": "", "NPCs/Molla": "", "Factions/Reed Guild": "", "Places/Mudford": ""}
GUILD, TOWN = "Reed Guild", "Mudford"


@pytest.mark.parametrize(
    ("path", "text", "kind"),
    [
        ("2. World/03_Major NPC's/Mudford/Hesk", "", "person"),
        ("Non-Player Characters/Hesk", "", "person"),
        ("Characters/Player Characters/Hesk", "", "pc"),
        ("PCs/Hesk/Hesk", "", "pc"),
        ("Characters/Hesk", "---\ntype: character\nplayer: Sam\n---", "pc"),
        ("🏰 Factions & Guilds/Hesk", "", "group"),
        ("Factions/Boatmen/Hesk", "---\npronouns: he\n---", "person"),
        ("Lore/Hesk", "---\ntags: [Category/People]\n---", "person"),
        ("Hesk", "---\ntype: '[[Settlement]]'\n---", "place"),
        ("Hesk", "type:: faction", "group"),
        ("Hesk", "---\ntags: [location/town, npc/minor]\n---", "person"),
        ("NPC - Hesk", "", "person"),
        ("Hesk", "```RpgManager4\nid:\n  type: faction\n```", "group"),
        ("Kingdoms/Hesk", "enemy:: [[Tibb]]", "group"),
        ("Compendium/bestiary/npc/Hesk", "", None),
        ("Sessions/Hesk", "We met an #npc.\n## Allies\n- [[Tibb]]", None),
        ("NPCs/Hesk", "---\ntags: [session, npc]\n---", None),
        ("NPCs/Hesk", "---\nname: '{{title}}'\n---", None),
        ("Player Handouts/Hesk", "", None),
        ("Party/Hesk's Backstory", "", None),
        ("House Rules/Hesk", "", None),
        ("NPCs/NPC Index", NPC, None),
    ],
)
def test_what_a_note_is(camp, read, path, text, kind):
    read({"NPCs/Tibb": "", path: text})
    assert kinds(camp) == {"Tibb": "person"} | ({"Hesk": kind} if kind else {})


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("---\nAssociatedGroup: the reed guild\n---", ("Hesk", "member of", GUILD)),
        ("---\ntags: [faction/reed-guild]\n---", ("Hesk", "member of", GUILD)),
        ("---\naffiliations: [{org: Reed Guild, type: leader}]\n---", ("Hesk", "leads", GUILD)),
        ("**Affiliation:** [[Reed Guild]], to spite [[Tibb]]", ("Hesk", "member of", GUILD)),
        (
            "> [!infobox]\n> ###### Bio\n>  |\n> ---|---|\n> **Home** | [[Mudford]] |",
            ("Hesk", "is in", TOWN),
        ),
        ("- **Current location**: A room in [[Mudford]]", ("Hesk", "is in", TOWN)),
        ("---\nwhereabouts: [{type: home, location: Mudford}]\n---", ("Hesk", "is in", TOWN)),
        ("## Connections\n- [[Tibb]] — his employer", ("Hesk", "serves", "Tibb")),
        ("## Connections\n- Servant of [[Tibb]]", ("Hesk", "serves", "Tibb")),
        ("## Connections\n- [[Reed Guild]] (leader)", ("Hesk", "leads", GUILD)),
        (
            "A member of the [[Reed Guild]], like [[Tibb]], who lives in [[Mudford]].",
            ("Hesk", "member of", GUILD),
        ),
        ("Lives in [[Mudford]]. His aunt is head of the [[Reed Guild]].", ("Hesk", "is in", TOWN)),
        ("## Family\n- Mother: [[Molla]]", ("Hesk", "kin of", "Molla")),
        ("---\nfamily: '[[Reed Guild]]'\n---", ("Hesk", "member of", GUILD)),
        ("---\nrelationships:\n  Tibb: creditor\n---", ("Hesk", "owes", "Tibb")),
        (
            "```RpgManagerData\nrelationships:\n  - path: Places/Mudford.md\n```",
            ("Hesk", "is in", TOWN),
        ),
    ],
)
def test_a_persons_link(camp, read, text, link):
    read(CAST | {"NPCs/Hesk": text})
    assert links(camp.player_view()) == {link}


def test_a_groups_note(camp, read):
    guild = """**Headquarters:** [[Mudford]]
## 👥 Notable Members
| Name | Rank |
|---|---|
| [[Hesk\\|the steward]] | Warden |
| Tibb | Leader |
### [[Molla]]
**Location:** [[Elsewhere]]
## Former members
- [[Ovid]]
## Relations
### Rivals
- **Eel Men**: they cut nets
"""
    more = {"NPCs/Hesk": "", "NPCs/Ovid": "", "Factions/Eel Men": ""}
    read(CAST | more | {"Factions/Reed Guild": guild})
    assert links(camp) == {
        (GUILD, "is in", TOWN),
        ("Hesk", "member of", GUILD),
        ("Molla", "member of", GUILD),
        ("Tibb", "leads", GUILD),
    }
    assert "Warden" in set(camp.links().role) and feelings(camp) == {(GUILD, "Eel Men"): -50}


def test_a_places_note(camp, read):
    town = "---\nruler: '[[Tibb]]'\nparent: '[[Fens]]'\n---\n"
    town += "## NPCs\n- [[Molla]], a clerk\n## Districts\n- [[Quay]]"
    read(CAST | {"Places/Mudford": town, "Places/Fens": "", "Places/Quay": ""})
    assert links(camp) == {
        ("Tibb", "holds", TOWN),
        (TOWN, "is in", "Fens"),
        ("Molla", "is in", TOWN),
        ("Quay", "is in", TOWN),
    }
    assert feelings(camp) == {}


@pytest.mark.parametrize(
    ("text", "sentiment"),
    [
        ("## Relationships\n- [[Tibb]] – bitter rival since the flood", -50),
        ("## Relationships\n### [[Tibb]]\n**Type:** Enemy", -100),
        ("## Allies & Enemies\n- [[Tibb]] (enemy)", -100),
        ("## Relationships\n- [[Tibb]]: former ally", 0),
        ("## Relationships\n- [[Tibb]]: once burned the barn of his friend", 0),
        ("---\nally: Tibb\n---\n## Allies\n- [[Tibb]]", 100),
        ("## Relationships\n- [[Tibb]], brother of [[Molla]]", 0),
        ("## Rival factions\n- [[Tibb]]\n- [[Organisations]]", -50),
        ("**Enemies:** zealots within the [[Reed Guild]]", None),
        ("**Friends:**\n- [[Tibb]], who hates [[Molla]]", 50),
        ("## Allies\n- [[Tibb]]'s dog\n\nHe once met [[Molla]].", None),
    ],
)
def test_a_feeling(camp, read, text, sentiment):
    read(CAST | {"NPCs/Hesk": text})
    assert list(camp.ties().sentiment) == [sentiment] * (sentiment is not None)
    assert set(feelings(camp)) <= {("Hesk", "Tibb")}


def test_standing_with_the_party(camp, read):
    read(
        {
            "NPCs/Hesk": "---\nstanding: -3\nalignment: neutral\n---",
            "NPCs/Allies/Tibb": "",
            "NPCs/Molla": "## Relationship with the party\nWary, but polite.",
            "NPCs/Ovid": "#neutral\n**Attitude:** cold",
        }
    )
    assert {who: it for (who, _), it in feelings(camp).items()} == {
        "Hesk": -100,
        "Tibb": 100,
        "Molla": -50,
    }


def test_ties_run_one_way_unless_mutual(camp, read):
    notes = CAST | {"NPCs/Hesk": "---\nspouse: '[[Molla]]'\n---"}
    assert any("mutual=True" in line for line in read(notes, preview=True).assumed)
    read(notes, mutual=True)
    assert feelings(camp) == {("Hesk", "Molla"): 50, ("Molla", "Hesk"): 50}
    assert links(camp) == {("Hesk", "kin of", "Molla")}


def test_folders_and_words_are_corrected_and_remembered(camp, read):
    notes = CAST | {"Rogues/Hesk": "---\nsworn_blade: '[[Tibb]]'\n---"}
    read(notes, choices={"Rogues": "person", "folder: Places": "left out", "sworn blade": "serves"})
    read(notes | {"Rogues/Ovid": "sworn blade:: [[Molla]]"})
    assert links(camp) == {("Hesk", "serves", "Tibb"), ("Ovid", "serves", "Molla")}
    assert TOWN not in names(camp)


def test_when_little_is_found_it_says_what_it_saw(read):
    text = str(read({"NPCs/Hesk": "## Cronies\n- [[Tibb]]", "Rogues/Tibb": "#knave"}))
    assert all(part in text for part in ("not understood", '"Cronies"', '"Rogues"', '"knave"'))


def test_portraits(camp, read):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    report = read(
        {
            "NPCs/Hesk": "---\nimage: art/h 1.png\n---",
            "NPCs/Tibb": "![](../art/h%201.png)",
            "NPCs/Molla": "> [!secret]\n> ![[h 1.png]]",
            "NPCs/Ovid": "![[torn.png|200]]",
            "art/h 1.png": picture.getvalue(),
            "art/torn.png": b"no",
        }
    )
    assert [it for it in sorted(names(camp)) if "data:image" in camp.actor(it)._repr_html_()] == [
        "Hesk",
        "Tibb",
    ]
    assert warned(report, "torn.png", "no picture")


@pytest.mark.parametrize(
    "broken",
    [
        b"\x81\x8d\x00\xff\xd8",
        f"---\na: {'[' * 99}\n---",
        "---\na: &x [1]\nb: *x\n---",
        "---\n? [a]\n: \x01\n---",
        "> " * 500,
        f"---\n{'k' * 300}: 1\n---",
    ],
)
def test_one_broken_note_refuses_nothing(camp, read, broken):
    read({"NPCs/Hesk": "", "NPCs/Bad": broken, "NPCs/GM": ""})
    assert "Hesk" in names(camp.player_view())


def test_a_zip_from_a_mac(camp, file):
    name = unicodedata.normalize("NFD", "Amélie").encode()
    packed = zipped({f"DM Vault/NPCs/{'x' * len(name)}.md": ""}).replace(b"x" * len(name), name)
    camp.import_vault(file("Archive.zip", packed))
    assert names(camp.player_view()) == ["Amélie"]


def test_a_note_in_the_trash_takes_no_name_from_an_export(camp, file, tmp_path):
    file("vault/.obsidian/app.json", "{}")
    file("vault/.trash/Hesk.md", "")
    camp.add_actor("Hesk")
    camp.export.vault(tmp_path / "vault")
    assert (tmp_path / "vault" / "Hesk.md").exists()
