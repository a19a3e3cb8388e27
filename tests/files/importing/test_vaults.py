import pytest

import politik as pk
from tests.files.importing.support import names, ties, warned, zipped

VAULT = {
    "People/Vey.md": '---\nally: "[[Tam|the spy]]"\nEnemies:\n  - "[[Guilds/No]]"\n  - "[[Tamm]]"\n'
    'hex: 0101\ntier: 3\nportrait: "[[vey.png]]"\npatron_of: "[[Hob]]"\n---\nKeeps the keys.\n',
    "People/Tam.md": "\ufeff---\r\nsecret: true\r\naliases: [Whisper]\r\nrival: [[Vey]]\r\n---\r\n",
    "Guilds/No.md": "A guild.\n\nFamily:: [[Whisper]], [[Hob#Youth]]\n",
    "Hob.md": "",
    "Ann.md": "---\ntags: [world/npc]\nenemy: No\n---\n",
    "Log/Night 1.md": "We met [[Vey]].",
    "Templates/NPC.md": '---\ntags: npc\nally: "[[Vey]]"\n---\n',
    ".trash/Old.md": "---\ntags: npc\n---\n",
}
TIES = {
    ("Vey", "Tam", "ally"): 100,
    ("Vey", "No", "enemies"): -100,
    ("Tam", "Vey", "rival"): -50,
    ("No", "Tam", "family"): 50,
    ("No", "Hob", "family"): 50,
    ("Ann", "No", "enemy"): -100,
}


@pytest.fixture
def vault(file, tmp_path):
    for name, text in VAULT.items():
        file(f"vault/{name}", text)
    return tmp_path / "vault"


def test_camelot(camp, reference_data):
    report = camp.import_vault(reference_data / "camelot" / "vault")
    assert (len(names(camp)), len(camp.ties())) == (13, 42)
    assert warned(report, "Arthur.md", "13 links")
    assert {("Mordred", "Arthur", "parent"), ("Mordred", "Arthur", "enemy")} <= ties(camp).keys()
    assert camp.sentiment_graph()["Mordred"]["Arthur"]["sentiment"] == -100


def test_notes_become_actors_and_typed_links_ties(camp, vault):
    report = camp.import_vault(vault)
    assert sorted(names(camp)) == ["Ann", "Hob", "No", "Tam", "Vey"]
    assert ties(camp) == TIES
    vey = camp.actors().loc["Vey"]
    assert (vey.notes, vey.hex, vey.tier, vey.patron_of) == ("Keeps the keys.", "0101", 3, "Hob")
    assert "Tam" not in names(camp.player_view())
    assert warned(report, "People/Vey.md", '"Tamm" is unknown. Did you mean "Tam"?')
    assert warned(report, "no actors", "Log/Night 1.md", "Templates/NPC.md")
    assert warned(report, 'words={"patron of"')


def test_a_zip_of_it_reads_the_same(camp, file):
    camp.import_vault(file("v.zip", zipped({f"My vault/{it}": VAULT[it] for it in VAULT})))
    assert ties(camp) == TIES


def test_a_tag_and_words_of_ones_own(camp, vault):
    camp.import_vault(vault, tag="#world/npc")
    assert names(camp) == ["Ann"]
    camp.import_vault(vault, words={"patron of": 70})
    assert ties(camp)[("Vey", "Hob", "patron of")] == 70
    with pytest.raises(pk.PolitikError, match='No note is tagged "pc"'):
        camp.import_vault(vault, tag="pc")


def test_an_ally_turned_enemy_is_no_longer_both(camp, vault, file):
    camp.import_vault(vault)
    file("vault/People/Vey.md", VAULT["People/Vey.md"].replace("ally:", "nemesis:"))
    camp.import_vault(vault)
    assert {it: ties(camp)[it] for it in ties(camp) if it[:2] == ("Vey", "Tam")} == {
        ("Vey", "Tam", "nemesis"): -100
    }


def test_broken_properties_are_reported_and_keep_their_secret(camp, vault, file):
    file("vault/Hob.md", "---\nsecret: true\nally: [[Vey]], [[Tam]]\n---\n")
    assert warned(camp.import_vault(vault), "Hob.md", "line 3", "2 links")
    assert camp.actors().secret["Hob"]


def test_a_folder_with_no_notes_is_refused(camp, tmp_path):
    with pytest.raises(pk.PolitikError, match="has no notes"):
        camp.import_vault(tmp_path)
