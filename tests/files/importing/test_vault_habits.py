import pytest

from tests.files.importing.support import SAMPLES, names, warned
from tests.files.importing.vault_support import feelings, kinds, links

HABITS = SAMPLES.with_name("vault_habits")
PARTY = "The Party"


def habit(camp, name):
    return camp.import_vault(HABITS / name / "vault")


@pytest.mark.parametrize(
    ("name", "public", "secret"),
    [
        ("tie-in-gm-callout", {}, {("Hesk", "Cinder Ring"): 100, ("Molla", "Cinder Ring"): 100}),
        ("hidden-by-nesting", {}, {("Hesk", "Cinder Ring"): 100}),
        (
            "ties-under-headings",
            {("Hesk", "Molla"): 100, ("Hesk", "Tibb"): -100},
            {("Molla", "Tibb"): 100},
        ),
        (
            "stance-to-party",
            {("Hesk", PARTY): -100, ("Molla", PARTY): 100, ("Tibb", PARTY): 100},
            {},
        ),
        ("markdown-link-property", {("Hesk", "Reed Guild"): 100}, {}),
        ("dataview-brackets", {("Hesk", "Molla"): 100}, {}),
    ],
)
def test_ties(camp, name, public, secret):
    habit(camp, name)
    assert feelings(camp) == public | secret
    assert len(camp.ties()) == len(public | secret)
    assert feelings(camp.player_view()) == public


@pytest.mark.parametrize(
    ("name", "cast"),
    [
        ("prefixed-template-folder", {"Hesk": "person"}),
        ("non-actors-in-cast-folder", {"Hesk": "person"}),
        ("tags-that-only-refer", {"Hesk": "person", "Mudford": "place", "The Fens": "place"}),
        ("party-notes-missed", {"Hesk": "person", "Wren": "pc", "Ovid": "pc"}),
        ("file-slug-as-name", {"Hesk Orm": "person", "Molla Reed": "person"}),
    ],
)
def test_who_is_an_actor(camp, name, cast):
    habit(camp, name)
    assert kinds(camp) == cast


def test_a_line_of_tags_hides_its_actor(camp):
    habit(camp, "hidden-by-nesting")
    assert sorted(names(camp.player_view())) == ["Cinder Ring", "Hesk"]
    assert camp.actor("Tibb").about == ""


def test_the_description_is_apart_from_the_gms_part(camp):
    habit(camp, "reveal-shows-gm-section")
    seen = camp.player_view().actor("Hesk")
    assert seen.about == "The loyal steward." and "drowned" not in str(seen)
    assert "drowned" in camp.actors().notes["Hesk"] and "ring" in camp.actors().notes["Hesk"]


def test_memberships(camp):
    habit(camp, "membership-property")
    assert links(camp) == {
        ("Hesk", "member of", "Reed Guild"),
        ("Tibb", "member of", "Reed Guild"),
        ("Molla", "member of", "House Orm"),
    }


def test_a_broken_note_is_reported(camp):
    assert warned(habit(camp, "dataview-brackets"), "Books/Lore.md", "not read")


@pytest.mark.parametrize("call", ["import_vault", "import_ties"])
def test_a_canvas_alone(camp, call):
    getattr(camp, call)(HABITS / "canvas" / "web.canvas")
    assert feelings(camp) == {("Hesk", "Tibb"): -100}


def test_those_imported_under_their_file_names_get_no_doubles(camp):
    camp.add_actor("hesk-the-steward")
    camp.add_actor("Molla_Reed")
    camp.rename("Molla_Reed", "Old Molla")
    habit(camp, "file-slug-as-name")
    assert len(names(camp)) == 2


def test_an_alias_outlasts_the_import(camp):
    habit(camp, "alias-lost-after-import")
    camp.import_ties(HABITS / "alias-lost-after-import" / "ties.csv")
    assert len(names(camp)) == 2 and feelings(camp) == {("Hesk", "Reed Guild"): -50}
