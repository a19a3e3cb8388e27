"""Where exports are written, and what they leave alone."""

import pytest

import politik as pk
from tests.files.exporting.campaigns import PLACES, contents, court


def test_the_gms_own_notes_are_never_overwritten(tmp_path):
    own = {"orrin.md": "Mine.", "Ember.canvas": "{}", "People/Brann.md": "Also mine."}
    (tmp_path / "People").mkdir()
    for name, text in own.items():
        (tmp_path / name).write_text(text)
    camp = court()
    camp.export.vault(tmp_path)
    first = contents(tmp_path)
    assert own.items() <= first.items()
    assert {"Orrin (politik).md", "Brann (politik).md", "Ember (politik).canvas"} <= first.keys()
    assert "[[Orrin (politik)]]" in first["Ysolde.md"]
    assert camp.export.vault(tmp_path).warnings == []
    assert contents(tmp_path) == first


def test_a_note_is_refreshed_above_what_the_gm_added_and_left_alone_if_edited(tmp_path):
    camp = court()
    camp.export.vault(tmp_path)
    added, edited = tmp_path / "Orrin.md", tmp_path / "Brann.md"
    added.write_bytes(added.read_bytes() + b"\nSpeaks with a lisp.")
    edited.write_bytes(rewritten := edited.read_bytes().replace(b"# Brann", b"# Old Brann"))
    camp.relate("Orrin", "Brann", 20, label="fresh", mutual=True)
    [warning] = camp.export.vault(tmp_path).warnings
    assert "Brann.md has been edited" in warning
    assert edited.read_bytes() == rewritten
    assert b"fresh" in added.read_bytes()
    assert added.read_bytes().endswith(b"\nSpeaks with a lisp.")


def test_the_note_of_one_who_is_gone_is_cleared_unless_the_gm_wrote_in_it(tmp_path):
    camp = court()
    camp.export.vault(tmp_path)
    kept = tmp_path / "Brann.md"
    kept.write_bytes(kept.read_bytes() + b"Mine.")
    camp.remove_actor("Brann")
    camp.rename("Orrin", "King Orrin")
    [warning] = camp.export.vault(tmp_path).warnings
    assert "Brann.md is no longer part" in warning
    assert kept.read_bytes().endswith(b"Mine.")
    assert [path.name for path in tmp_path.glob("*Orrin*")] == ["King Orrin.md"]


def test_a_note_follows_a_change_of_letter_case(tmp_path):
    camp = court()
    camp.export.vault(tmp_path)
    camp.rename("Orrin", "ORRIN")
    assert camp.export.vault(tmp_path).warnings == []
    assert [name for name in contents(tmp_path) if name.lower() == "orrin.md"] == ["ORRIN.md"]


def test_exports_that_share_a_folder_keep_each_others_files(tmp_path):
    other = pk.Campaign("Other")
    other.add_actor("Orrin")
    reports = [court().export.vault(tmp_path), court().export.foundry(tmp_path)]
    before = {file: file.read_bytes() for report in reports for file in report.files}
    other.export.vault(tmp_path)
    assert {file: file.read_bytes() for file in before} == before


@pytest.mark.parametrize("kind", PLACES)
def test_a_bad_place_is_refused_by_name(kind, tmp_path):
    export = getattr(court().export, kind)
    (tmp_path / "file").write_text("Mine.")
    wrong_kind = tmp_path / "file" if kind in ("vault", "foundry") else tmp_path
    for place, said in [
        (wrong_kind, "is a (file|folder)"),
        (tmp_path / "file" / "inside.x", "Could not write"),
        ("", "Give a name"),
        (None, "Give a name"),
    ]:
        with pytest.raises(pk.PolitikError, match=said):
            export(place)
    assert contents(tmp_path) == {"file": "Mine."}


def test_a_save_is_not_exported_over(tmp_path):
    camp = court()
    camp.save(tmp_path / "ember.politik")
    before = camp.path.read_bytes()
    with pytest.raises(pk.PolitikError, match="saved campaign"):
        camp.export.html(camp.path)
    assert camp.path.read_bytes() == before


def test_a_file_with_no_ending_is_written_with_advice(tmp_path):
    report = court().export.html(tmp_path / "new" / "prep")
    assert report.path.is_file()
    assert "prep.html" in report.warnings[0]
