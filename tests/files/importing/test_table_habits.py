"""Small files, each after a habit of real sheets and exports."""

from pathlib import Path

import pytest

import politik as pk
from tests.files.importing.support import links, names, ties

HABITS = Path(__file__).with_name("table_habits")


def test_a_public_column(camp):
    camp.import_roster(HABITS / "public-column/cast.csv")
    assert camp.actors().secret.to_dict() == {"Hesk": True, "Molla": False}


def test_the_players_column_is_shown_without_the_gms(camp):
    camp.import_roster(HABITS / "reveal-shows-gm-column/cast.csv")
    camp.reveal_notes("Hesk")
    seen = camp.player_view().actors()
    assert seen.about["Hesk"] == "A loyal steward" and "Drowned" not in seen.to_csv()


def test_kankas_memberships(camp):
    camp.import_kanka(HABITS / "kanka-memberships/export.zip")
    assert links(camp) == {
        ("Hesk", "member of", "Reed Guild", "Warden", False),
        ("Hesk", "member of", "Orm", "", False),
        ("Molla", "member of", "Reed Guild", "Spy", True),
    }


def test_kankas_labels_are_phrases(camp):
    camp.import_kanka(HABITS / "kanka-label-phrases/export.zip")
    assert ties(camp) == {
        ("Hesk", "Molla", "Oldest friend"): 50,
        ("Hesk", "Tibb", "Sworn enemy"): -100,
    }


def test_azgaars_words(camp):
    camp.import_ties(HABITS / "azgaar-words/relations.csv")
    assert ties(camp) == {
        ("Ombry", "Tarse"): -50,
        ("Tarse", "Ombry"): -50,
        ("Ombry", "Velk", "suzerain"): 50,
        ("Velk", "Ombry", "vassal"): 50,
        ("Tarse", "Velk"): 100,
        ("Velk", "Tarse"): 100,
    }


def test_unknown_words_are_asked_about_at_once(camp):
    with pytest.raises(pk.PolitikError, match=r'"Truce".*"Tribute", "Envy"'):
        camp.import_ties(",A1,B1,C1\nA1,x,Truce,Tribute\nB1,Truce,x,Envy\nC1,Ally,Ally,x\n")


@pytest.mark.parametrize("order", [1, -1])
def test_azgaars_two_names(camp, order):
    for call, name in [(camp.import_roster, "states"), (camp.import_ties, "relations")][::order]:
        call(HABITS / f"azgaar-two-names/{name}.csv")
    assert list(camp.actors().kind) == ["group", "group"] and len(ties(camp)) == 2
    assert camp.actor("Ombry").name == camp.actor("Duchy of Ombry").name


def test_one_way_does_not_outweigh_mutual(camp):
    camp.import_ties(HABITS / "one-way-outweighs-mutual/ties.csv")
    assert {"Hesk", "Molla"} in [set(bloc) for bloc in camp.blocs()]


def test_a_full_stop_and_brackets(camp):
    camp.import_roster(HABITS / "full-stop-and-brackets/groups.csv")
    assert ties(camp) == {
        ("Reed Guild", "Eel Men"): 100,
        ("Reed Guild", "The Tollmen"): 100,
        ("Reed Guild", "Night Watch"): -100,
    }


def test_a_heading_that_is_a_phrase(camp):
    camp.import_roster(HABITS / "heading-phrase/houses.csv")
    assert names(camp) == ["House Orm", "House Velk"]
    with pytest.raises(pk.PolitikError, match='"Sippe": "name"'):
        camp.import_roster("key|Sippe|founded\nORM|Haus Orm|212\nVEL|Haus Velk|340\n")


def test_a_plus_sign_is_part_of_a_number(camp):
    camp.import_roster(HABITS / "plus-sign-stays-text/groups.csv")
    assert list(camp.actors().Status) == [-2, 1, 0]


def test_a_foundry_pack(camp):
    camp.import_roster(HABITS / "foundry-db-pack/groups.db")
    assert camp.actors().notes.to_dict() == {
        "Reed Guild": "Basket makers.",
        "Eel Men": "Smugglers.",
    }
    assert ties(camp) == {("Reed Guild", "Eel Men"): 100} and set(camp.actors().kind) == {"group"}
