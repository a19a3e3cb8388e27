import json

import pytest

from tests.files.importing.support import names, warned
from tests.files.importing.vault_support import NPC, feelings, links

RING = {"Factions/Ring": "", "NPCs/Tibb": ""}
TIE = "ally:: [[Ring]]"


@pytest.mark.parametrize(
    "text",
    [
        f"## 🔒 DM's Notes\n### Plans\nsoon\n\n---\n{TIE}",
        f"## Secrets\nA line\n---\n{TIE}",
        f"## Secrets\n> [!info]\n> # A box\n\n{TIE}",
        f"GM notes\n--------\n\n{TIE}",
        "**Secrets**\n\nHe prays.\n\n**Allies**\n- [[Ring]]",
        "## What the players don't know\n### Allies\n- [[Ring]]",
        "## Hidden allies\n- [[Ring]]",
        "## Allies\n- [[Ring]] (secretly)",
        "## Allies\n- [[Ring]] #gm",
        "## Allies\n- Secret:\n\t- [[Ring]]",
        "## Allies\n<!--\n- [[Ring]]\n-->",
        "## Allies\n> [!warning]- Spoilers\n> > [!note]\n> > - [[Ring]]",
        "## Relationships\n| Who | How | Known |\n|-|-|-|\n| [[Ring\\|them]] | Ally | No |",
        "## Relationships\n- [[Ring]]: ally, though the party doesn’t know",
        f"> [!gm]\n> He prays.\n{TIE}",
        f"> ```query\n> list\n\n%% {TIE} %%\n\n```stats\nhp: 3\n```",
        f"%% never closed\n\n{TIE}",
        f"<!-- secret:begin -->\n\n{TIE}\n\n<!-- secret:end -->",
        f"%%^Campaign:none%%\n\n{TIE}\n%%^End%%",
        f'<div class="gm-only">\n<div>x</div>\n\n{TIE}\n</div>',
        f"<details><summary>More</summary>\n\n{TIE}\n\n</details>",
        f"```ad-note\ntitle: GM only\n{TIE}\n```",
        f":::secret\n{TIE}\n:::",
        f"||{TIE}||",
        f"---\npolitik: actor\n---\n> [!secret]\n> {TIE}",
        "secret_ally:: [[Ring]]",
        "**True allegiance:** none\n**Ally:** [[Ring]]",
        '---\ndmOnly:\n  plans:\n    allies: ["[[Ring]]"]\n---',
        '---\nrelationships:\n  - {target: "[[Ring]]", type: ally, visibility: partly}\n---',
        '---\nally: "[[Ring]] (hidden)"\n---',
    ],
)
def test_what_a_mark_covers_is_secret(camp, read, text):
    read(RING | {"NPCs/Hesk": text})
    assert feelings(camp) == {("Hesk", "Ring"): 100}
    seen = camp.player_view()
    assert feelings(seen) == {} and "Hesk" in names(seen)
    assert "Ring" not in seen.actor("Hesk").about and "prays" not in seen.actor("Hesk").about


def test_a_mark_ends_with_its_part(camp, read):
    text = f"# Hesk the Secretary\n%%x%%\n## Secrets\n{TIE}\n## Rivals\n- [[Tibb]]\n"
    read(RING | {"NPCs/Hesk": text, "Factions/The Hidden Hand": "# The Hidden Hand\n" + TIE})
    assert set(feelings(camp.player_view())) == {("Hesk", "Tibb"), ("The Hidden Hand", "Ring")}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("GM/NPCs/Deep/Hesk", ""),
        ("NPCs/9 - Secrets/Hesk", ""),
        ("NPCs/Hesk (DM only)", ""),
        ("NPCs/Hesk", "---\nknown_to_players: false\n---"),
        ("NPCs/Hesk", "---\npublish: false\n---"),
        ("NPCs/Hesk", "---\npublic: true\ntags: [visibility/gm]\n---"),
        ("NPCs/Hesk", "---\nstatus: unrevealed\n---"),
        ("NPCs/Hesk", "---\nrevealed: no\ntitle: a: b\n---"),
        ("NPCs/Hesk", "- **Visibility:** Private"),
        ("NPCs/Hesk", "hidden:: true"),
    ],
)
def test_a_secret_actor(camp, read, path, text):
    read(RING | {path: text})
    assert "Hesk" in names(camp) and "Hesk" not in names(camp.player_view())


@pytest.mark.parametrize(
    "mark", ["visibility: partial", "secret: until the third act", "hidden: ?"]
)
def test_a_mark_that_is_not_understood_is_secret(camp, read, mark):
    report = read({"NPCs/Hesk": f"---\n{mark}\n---"})
    assert camp.actors().secret["Hesk"] and warned(report, "Hesk.md", "kept secret")


def test_what_an_actor_hides_does_not_hide_them(camp, read):
    read({"NPCs/Hesk": "---\nsecret: He drowned the heir\ngm: Sam\n---\n**Secret:** gambles"})
    seen = camp.player_view().actors()
    assert list(seen.index) == ["Hesk"] and not any(
        it in seen.to_csv() for it in ("drown", "gambl")
    )


def test_what_is_not_published_is_secret_where_much_is(camp, read):
    published = dict.fromkeys(("NPCs/Ann", "NPCs/Tam", "NPCs/Vey"), "---\ndg-publish: true\n---")
    assert warned(read(published | {"NPCs/Hesk": ""}), "published")
    assert sorted(names(camp.player_view())) == ["Ann", "Tam", "Vey"]


def test_a_folder_can_be_declared_known(camp, read):
    read({"Places/Hidden Vale/Mill": ""}, choices={"secrecy: folder Hidden Vale": "known"})
    assert names(camp.player_view()) == ["Mill"]


def test_the_gms_second_note_on_an_actor(camp, read):
    annex = f"---\naliases: [The Eel]\n---\nA traitor.\n{TIE}"
    read(RING | {"NPCs/Hesk": "A steward.", "GM/Hesk": annex})
    assert camp.actors().notes["Hesk"] == f"A steward.\n\nA traitor.\n{TIE}"
    seen = camp.player_view()
    assert feelings(camp) and not feelings(seen) and not seen.actor("Hesk").aliases


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("A steward who poisons.", ""),
        ("A steward. %% A poisoner. %%", "A steward."),
        (
            "# Hesk\nA [[Ring|guild]] man.\n\nReally a poisoner.\n## Goals\nPoison.\n## GM\n",
            "A guild man.",
        ),
        ("Poisons.\n## Common knowledge\nA steward.\n### Secret\nPoison.", "A steward."),
        ("---\npublic_description: A steward.\n---\nPoisons.", "A steward."),
    ],
)
def test_what_anyone_knows(camp, read, text, about):
    read({"NPCs/Hesk": text})
    assert camp.actor("Hesk").about == about and "oison" in camp.actors().notes["Hesk"]


def test_revealed_notes_are_hidden_again_when_they_gain_a_gms_part(camp, read):
    read({"Hesk": NPC + "A steward."})
    camp.reveal_notes("Hesk")
    read({"Hesk": NPC + "A steward.\n## Secrets\nA poisoner."})
    assert "poisoner" not in camp.player_view().actors().to_csv()


def test_a_group_that_only_secrets_name_is_secret(camp, read):
    read({"NPCs/Hesk": "---\nfaction: Boatmen\nsecret_faction: '[[Ash Cult]]'\n---"})
    assert ("Hesk", "member of", "Ash Cult") in links(camp)
    assert sorted(names(camp.player_view())) == ["Boatmen", "Hesk"]


def test_secret_names(camp, read):
    text = "---\naliases: [Old Hesk, The Eel]\ntrue_name: Orm\n---\n## Secrets\nHe is The Eel."
    read({"NPCs/Hesk": text})
    assert camp.actor("Orm").name == camp.actor("The Eel").name == "Hesk"
    assert list(camp.player_view().actor("Hesk").aliases) == ["Old Hesk"]


def test_a_secret_frame_on_a_canvas(camp, read):
    box = {"y": 0, "width": 9, "height": 9}
    nodes = [
        {"id": name, "type": "text", "text": f"[[{name}]]", "x": 20 * place, **box}
        for place, name in enumerate(["Hesk", "Tibb", "Ring"])
    ]
    nodes.append({"id": "g", "type": "group", "label": "GM only", "x": 39, **box})
    edges = [
        {"fromNode": "Hesk", "toNode": "Tibb", "color": "1", "fromEnd": "arrow"},
        {"fromNode": "Hesk", "toNode": "Ring", "label": "member of"},
    ]
    canvas = json.dumps({"nodes": nodes, "edges": edges})
    read(RING | {"NPCs/Hesk": "", "web.canvas": canvas, "bad.canvas": "{"})
    assert feelings(camp.player_view()) == {("Hesk", "Tibb"): -100, ("Tibb", "Hesk"): -100}
    assert links(camp) == {("Hesk", "member of", "Ring")} and not links(camp.player_view())


@pytest.mark.parametrize(
    ("mark", "secret"),
    [
        ("revealed: {}", True),
        ("revealed:", True),
        ("visible_to: []", True),
        ("revealed:\n  Reed Company: false", True),
        ("revealed:\n  Reed Company: true\n  Night Barge: false", True),
        ("hidden:\n  Reed Company: true", True),
        ("revealed:\n  Reed Company: true", False),
        ("hidden: {}", False),
        ("secret:", False),
    ],
)
def test_a_mark_for_each_party_or_for_none(camp, read, mark, secret):
    read({"NPCs/Hesk": f"---\n{mark}\n---\nA steward."})
    assert camp.actors().secret["Hesk"] == secret


@pytest.mark.parametrize(
    "comment",
    [
        "%% DATAVIEW_PUBLISHER: start\n```\nLIST\n```\n%%\n- None\n%% DATAVIEW_PUBLISHER: end %%",
        "%% Begin Waypoint %%\n- [[Tibb]]\n%% End Waypoint %%",
        "<!-- QueryToSerialize: LIST FROM #npc -->",
    ],
)
def test_a_plugins_comment_does_not_make_the_description_public(camp, read, comment):
    read({"NPCs/Hesk": f"Drowned the heir.\n\n## Pages\n{comment}"})
    assert not camp.actor("Hesk").about and "Drowned" in camp.actors().notes["Hesk"]


def test_a_button_is_nothing_that_anyone_knows(camp, read):
    read({"NPCs/Hesk": "## Player-facing\n**Blurb** `BUTTON[edit]`\n\nA steward."})
    assert camp.actor("Hesk").about == "A steward."


def test_a_folder_for_the_players_keeps_the_rest_back(camp, read):
    shown = {f"Player View/NPCs/{it}": "A clerk." for it in ("Hesk", "Molla", "Tibb")}
    read(shown | {"Ann/NPCs/Hesk": "ally:: [[Ovid]]\n\nA forger.", "Ann/NPCs/Ovid": "A fence."})
    seen = camp.player_view()
    assert set(seen.actors().index) == {"Hesk", "Molla", "Tibb"} and seen.ties().empty
    assert "A forger." in camp.actors().notes["Hesk"] and len(camp.ties()) == 1
