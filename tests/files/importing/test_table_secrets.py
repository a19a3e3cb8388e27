"""Whatever a table marks as secret arrives so."""

import json

import pytest

import politik as pk
from tests.files.importing.support import links, names, ties, warned


@pytest.mark.parametrize(
    ("heading", "hesk", "molla"),
    [
        ("Revealed?", "", "x"),
        ("Known to players", "no", "yes"),
        ("DM only", "TRUE", "FALSE"),
        ("Status", "Hidden", "Alive"),
        ("isHidden", "1", "0"),
        ("Secret,Hidden", "Drinks,yes", ",no"),
        ("Secret,Public", "no,no", "no,yes"),
    ],
)
def test_a_column_that_marks_a_row(camp, heading, hesk, molla):
    camp.import_roster(f"Name,{heading}\nHesk,{hesk}\nMolla,{molla}\n")
    assert names(camp.player_view()) == ["Molla"]
    camp.import_ties(f"From,To,Sentiment,{heading}\nTibb,Molla,-9,{hesk}\nMolla,Tibb,9,{molla}\n")
    assert [it[:2] for it in ties(camp.player_view())] == [("Molla", "Tibb")]


@pytest.mark.parametrize(
    ("heading", "mark"), [("Secret", "maybe"), ("Visibility", "yes"), ("Hidden", "Act 3")]
)
def test_a_mark_that_cannot_be_read_is_secret_and_the_report_says_why(camp, heading, mark):
    report = camp.import_roster(f"Name,{heading}\nHesk,{mark}\nMolla,\n")
    assert names(camp.player_view()) == ["Molla"]
    assert warned(report, "row 2", heading, mark, "kept secret")


def test_secret_columns_and_remarks(camp):
    camp.import_roster(
        "Name,Allies,Secret enemies,True allegiance,Public faction\n"
        'Hesk,"Molla, Tibb (in secret)",Molla,Ring,Guild\nMolla,,,,\nTibb,,,,\n'
    )
    assert len(camp.ties()) == 3 and ties(camp.player_view()) == {("Hesk", "Molla"): 100}
    assert links(camp.player_view()) == {("Hesk", "member of", "Guild", "", False)}


def test_all_that_is_nested_in_a_secret(camp):
    hesk = {"name": "Hesk", "gm_only": {"enemies": ["Molla"], "about": "A killer"}}
    molla = {"name": "Molla", "allies": [{"name": "Hesk", "hidden": True}]}
    camp.import_roster(json.dumps({"npcs": [hesk, molla], "hidden": {"cults": [{"name": "Ring"}]}}))
    table = "| Name |  Age |\n|--|--|\n| {} | 3 |\n\n".format
    camp.import_roster(f"# GM only\n## Spies\n{table('Tibb')}# Town\n{table('Wren')}")
    seen = camp.player_view()
    assert names(seen) == ["Hesk", "Molla", "Wren"] and "killer" not in seen.actors().to_csv()
    assert len(camp.ties()) == 2 and ties(seen) == {}


ROSTER = "Name,AKA,Faction,Spouse\nHesk,the Eel,Ash Cult,Molla\nMolla,,Guild,Hesk\n"


def test_what_a_column_adds_is_as_secret_as_the_column_until_the_gm_says(camp, file):
    path = file("cast.csv", ROSTER)
    camp.import_roster(path)
    seen = camp.player_view()
    assert names(seen) == ["Hesk", "Molla"] and not links(seen) and not seen.actors().aliases.any()
    assert ("Hesk", "kin of", "Molla", "spouse", True) in links(camp) and len(links(camp)) == 3
    assert camp.actors().Faction["Hesk"] == "Ash Cult"
    camp.reveal_link("Hesk", "kin of", "Molla")
    assert camp.import_roster(path, again=True).title == "Nothing changed"
    camp.import_roster(path, choices={"column Faction": "known"})
    assert len(links(camp.player_view())) == 3


def test_a_group_that_only_a_column_named_is_known_once_a_roster_has_it(camp):
    camp.import_roster(ROSTER + "Tibb,,Ring (secret),\nWren,,Choir,\n")
    camp.reveal_actor("Choir")
    camp.reveal_actor("Choir", secret=True)
    camp.add(pk.FactionGame).import_roster("Name,Power\nGuild,3\nRing,2\nChoir,1\n")
    assert set(names(camp.player_view())) & {"Guild", "Ring", "Choir", "Ash Cult"} == {"Guild"}


def test_a_spouse_keeps_the_tie_and_gains_a_link(camp):
    camp.import_ties("From,To,Relation,Secret\nHesk,Molla,spouse,yes\n", mutual=True)
    assert ties(camp) == {("Hesk", "Molla", "spouse"): 50, ("Molla", "Hesk", "spouse"): 50}
    assert links(camp) == {("Hesk", "kin of", "Molla", "spouse", True)}
