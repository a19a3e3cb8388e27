"""Habits that show only in a whole vault: parties, backlinks and lists of facts."""

import pytest

from tests.files.importing.vault_support import feelings, kinds, links


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Party/Night Barge/Night Barge", "---\ntags: [party]\n---\n## Members\n- [[Wren]]"),
        ("The Party/Parties/Night Barge", "---\ntags: [party]\n---\nmembers:: [[Wren]]"),
    ],
)
def test_a_partys_own_note_is_a_group_and_hides_no_member(camp, read, path, text):
    read({path: text, "Party/Night Barge/Wren": "A thief."})
    assert kinds(camp) == {"Night Barge": "group", "Wren": "pc"}
    assert ("Wren", "member of", "Night Barge") in links(camp)


def test_a_page_of_ideas_is_no_actor(camp, read):
    read({"NPCs/Hesk": "", "NPCs/NPC Brainstorming": "A miller?", "NPCs/Villain ideas": "A twin?"})
    assert set(kinds(camp)) == {"Hesk"}


@pytest.mark.parametrize("heading", ["Mentioned in", "🔗 Backlinks", "Referenced by"])
def test_backlinks_are_no_ties(camp, read, heading):
    backlinks = f"## {heading}\n### NPCs\n- [[Molla]]\n"
    read({"NPCs/Hesk": backlinks, "Places/Varn": backlinks, "NPCs/Molla": ""})
    assert not feelings(camp) and not links(camp)


def test_between_groups_an_allegiance_is_a_feeling(camp, read):
    sides = '---\nallegiances: ["[[{}]]"]\n---\n'.format
    read(
        {"Groups/Watch": sides("Guild"), "Groups/Guild": sides("Watch"), "NPCs/Tam": sides("Guild")}
    )
    assert feelings(camp) == {("Watch", "Guild"): 100, ("Guild", "Watch"): 100}
    assert links(camp) == {("Tam", "member of", "Guild")}


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("## Notes\n- Daughter of [[Molla]] and a bargeman", ("kin of", "Molla")),
        ("- Lives in [[Varn]]", ("is in", "Varn")),
        ("# Overview:\n- Works at the [[Varn]]", ("is in", "Varn")),
        ("## General\n- Leader of the [[Guild]]", ("leads", "Guild")),
        ("## Notes\n- Previous owner of [[Varn]]", None),
        ("## Notes\n- Friend of [[Molla]]'s brother", None),
        ("## Rumours\n- Daughter of [[Molla]]", None),
        ("## Notes\n- Her groom\n  - Son of [[Molla]]", None),
    ],
)
def test_an_item_that_states_a_fact(camp, read, text, link):
    read({"NPCs/Wren": text, "NPCs/Molla": "", "Places/Varn": "", "Groups/Guild": ""})
    assert links(camp) == ({("Wren", *link)} if link else set())
    assert link or not feelings(camp)


@pytest.mark.parametrize(
    "text",
    [
        "## GM notes\n- Son of [[Molla]]",
        "- Son of [[Molla]], in secret",
        "- Son of [[Molla]] (unknown to him)",
        "- Son of [[Molla]], really",
    ],
)
def test_a_stated_fact_may_be_secret(camp, read, text):
    read({"NPCs/Tam": text, "NPCs/Molla": ""})
    assert camp.links().role.tolist() == ["son"]
    assert camp.player_view().links().empty and camp.player_view().ties().empty


def test_a_word_after_a_bar_says_what_they_are(camp, read):
    read({"NPCs/Tam": "---\nrelationships:\n  - Molla|mother\n---\n", "NPCs/Molla": ""})
    assert links(camp) == {("Tam", "kin of", "Molla")}
