from PIL import Image

from tests.files.importing.support import warned
from tests.files.round_trip.editing import actor, own_ties, properties


def links(camp):
    world = camp._timeline.world
    return {(it.words, world.name_of(it.target), it.role) for it in world.links.values()}


def test_an_old_vault_rolls_nothing_back(camp, vault):
    camp.edit_actor("Hesk", notes="Dead.", aliases=[])
    camp.rename("Molla", "Molla Reed")
    camp.unrelate("Hesk", "Tibb")
    camp.remove_actor("Ovid")
    (vault / "Tibb.md").write_bytes((vault / "Tibb.md").read_bytes().replace(b"\n", b" \r\n"))
    report = camp.import_vault(vault)
    assert (report.title, report.warnings) == ("Nothing changed", [])


def test_properties_are_edited_and_cleared(camp, vault):
    camp.edit_actor("Hesk", details={"Age": 62})
    with properties(vault / "Hesk.md") as note:
        note["ties"] = ["Molla | 60 | secret | lover", "Tibb | -80 | secret | grudge"]
        note |= {"politik_name": "Hesk Orm", "aliases": ["Eel", "Pike"], "secret_aliases": ["Pike"]}
        del note["notes"], note["Seat"]
    assert camp.import_vault(vault).warnings == []
    hesk = actor(camp, "Hesk Orm")
    assert (hesk.notes, hesk.details) == ("", {"Age": 62})
    assert [(it.text, it.secret) for it in hesk.aliases] == [("Eel", False), ("Pike", True)]
    assert ("Hesk Orm", "Molla", 60, "lover", True) in own_ties(camp) and len(own_ties(camp)) == 3
    assert camp.import_vault(vault).title == "Nothing changed"


def test_the_links_for_obsidians_graph_can_be_edited_too(camp, vault):
    with properties(vault / "Hesk.md") as note:
        note["rival"] = note.pop("friend")
        note["ally"] = ["[[Reed Guild]]"]
        note["leads"] = note.pop("member of")
        del note["enemy"]
    report = camp.import_vault(vault)
    assert warned(report, "Deleted", "Hesk toward Tibb (grudge)")
    assert own_ties(camp) >= {
        ("Hesk", "Molla", -50, "old friend", False),
        ("Hesk", "Reed Guild", 100, "ally", False),
        ("Hesk", "Tibb", -80, "grudge", True),
    }
    assert links(camp) == {("leads", "Reed Guild", "warden"), ("serves", "Molla", "")}


def test_a_deleted_note_is_asked_about_and_a_broken_one_clears_nothing(camp, vault):
    (vault / "Ovid.md").unlink()
    hesk = vault / "Hesk.md"
    hesk.write_text(hesk.read_text().replace("notes: Limps.", "notes: [oops"))
    tibb = vault / "Tibb.md"
    tibb.write_text(tibb.read_text().replace("# Tibb", "# Tibb the Bold"))
    report = camp.import_vault(vault)
    assert report.title == "Nothing changed" and warned(report, "Deleted", "Ovid")
    assert warned(report, "Hesk.md") and warned(report, "Tibb.md", "text has been edited")
    assert camp.import_vault(vault, choices={"Ovid": "remove"}).changes == ["Ovid: removed"]


def test_the_gms_own_notes_are_read_beside_ours_and_only_once(camp, vault):
    (vault / "Wren.md").write_text('---\ntags: npc\nally: "[[Molla]]"\n---\n')
    camp.rename("Molla", "Molla Reed")
    camp.import_vault(vault)
    assert ("Wren", "Molla Reed", 100, "ally", False) in own_ties(camp)
    camp.edit_tie("Wren", "Molla Reed", sentiment=10)
    assert camp.import_vault(vault).title == "Nothing changed"


def test_a_portrait_comes_back_only_if_it_was_changed(camp, tmp_path):
    for colour in ("red", "blue", "green"):
        Image.new("RGB", (40, 40), colour).save(tmp_path / f"{colour}.png")
    camp.edit_actor("Hesk", portrait=tmp_path / "red.png")
    vault = camp.export.vault(tmp_path / "vault").path
    camp.edit_actor("Hesk", portrait=tmp_path / "blue.png")
    assert camp.import_vault(vault).title == "Nothing changed"
    blue = camp._timeline.portrait(key := camp._timeline.world.find("Hesk"))
    (tmp_path / "green.png").rename(vault / "green.png")
    with properties(vault / "Hesk.md") as note:
        note["portrait"] = "[[green.png]]"
    camp.import_vault(vault, choices={"every conflict": "file"})
    assert camp._timeline.portrait(key) not in ("", blue)
