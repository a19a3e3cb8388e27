"""A roster's columns for kind, about, aliases, group, leader and place."""

import openpyxl
import pytest

import politik as pk
from politik.files.importers.findings import Findings
from tests.core.cities import lagoon, rows

ROSTER = """Name,Type,What anyone knows,AKA,Faction,Led by,Location,Enemies
Nico,PC,A gondolier,"the Eel; Slip",Boatmen (oarsman),,The Docks,
Orsini,NPC,,,Reed Guild (secret),Doge,usually drunk somewhere near the river,Eel
Boatmen,Guild,,,,Marta,The Docks,
The Docks,District,,,,Boatmen,none,
"""
KNOWN = {f"column {it}": "known" for it in ("AKA", "Faction", "Led by", "Location")}


def test_a_roster_says_who_everyone_is():
    camp = pk.Campaign()
    report = camp.import_roster(ROSTER, choices=KNOWN)
    assert report.remark == "7 actors (7 new), 1 tie (1 new) and 7 links (7 new)."
    assert report.warnings == []
    actors = camp.actors()
    assert actors.kind.to_dict() == {
        **{"Nico": "pc", "Orsini": "person", "Doge": "person", "Marta": "person"},
        **{"Boatmen": "group", "Reed Guild": "group", pk.PARTY: "group", "The Docks": "place"},
    }
    assert list(actors.loc["Nico", ["about", "aliases", "Type", "Faction"]]) == [
        *("A gondolier", "the Eel, Slip", "PC", "Boatmen (oarsman)")
    ]
    assert rows(camp.links())[1:] == [
        ["Nico", "member of", "Boatmen", "oarsman", False],
        ["Nico", "is in", "The Docks", "", False],
        ["Orsini", "member of", "Reed Guild", "", True],
        ["Orsini", "serves", "Doge", "", False],
        ["Marta", "leads", "Boatmen", "", False],
        ["Boatmen", "is in", "The Docks", "", False],
        ["Boatmen", "holds", "The Docks", "", False],
    ]
    assert rows(camp.ties())[0][:2] == ["Orsini", "Nico"]
    assert camp.import_roster(ROSTER, choices=KNOWN).title == "Already imported"
    assert camp.import_roster(ROSTER, again=True).title == "Nothing changed"
    camp.undo()
    assert camp.actors().empty


def test_secrets_stay_secret():
    camp = lagoon()
    camp.reveal_alias("Nico", "the Eel", secret=True)
    camp.link("Nico", "member of", "Boatmen", secret=True)
    camp.import_roster(
        "Name,Secret,Alias,Secret identity,Group,Group (secret)\n"
        "Nico,,the Eel,,Boatmen,Ring\nVex,yes,,,Ash Cult,\nOrsini,,,the Knife,,\n"
    )
    seen = camp.player_view()
    assert set(seen.actors().aliases) == {""} and "Ash Cult" not in seen.actors().index
    assert set(seen.links().target) == {pk.PARTY}
    assert camp.actors().aliases["Orsini"] == "the Knife"


def test_a_systems_own_kind_and_place_keep_their_meaning():
    camp = pk.Campaign()
    game, war = camp.add(pk.FactionGame), camp.add(pk.Rebellion)
    game.import_roster("Name,Power,Place,Type,Leader\nVey,3,The Ford,City,Marta\n")
    war.import_roster("Name,Kind,Scale\nAsh,cabal,3\n")
    assert rows(camp.links()) == [["Marta", "leads", "Vey", "", True]]
    assert camp.actors().kind["Vey"] == "group" and war.table().kind["Ash"] == "cabal"


def test_one_with_feelings_is_not_made_a_place():
    camp = pk.Campaign()
    camp.import_roster("Name,Type,Where,Enemies\nVarn,city,,Tor\nTor,knight,Varn,\n")
    assert set(camp.actors().kind) == {"person"} and camp.links().empty


def test_columns_can_be_mapped_or_only_kept():
    camp = pk.Campaign()
    sheet = "Name,Bande,Place\nNico,Boatmen,Third\n"
    camp.import_roster(sheet, columns={"Bande": "group", "Place": "keep"})
    assert [row[:3] for row in rows(camp.links())] == [["Nico", "member of", "Boatmen"]]
    camp.import_roster("Name,Group\nx,Choir\n", columns={"name": "Group"})
    assert list(camp.actors().index) == ["Nico", "Boatmen", "Choir"]


def test_a_taken_alias_is_left_out_and_the_rest_goes_in():
    camp = lagoon()
    report = camp.import_roster('Name,Aliases\nOrsini,"the Eel, the Purse"\n')
    assert 'The name "the Eel" is taken' in report.warnings[0]
    assert camp.actors().aliases["Orsini"] == "the Purse"


@pytest.mark.parametrize(
    ("call", "text"),
    [
        ("import_roster", "Name,Enemies\nthe eel,Orsini\n"),
        ("import_ties", "From,To,Attitude\nthe Eel,Orsini,enemy\n"),
        ("import_ties", ",the Eel,Orsini\nthe Eel,,enemy\nOrsini,,\n"),
        ("import_vault", '---\nenemy: "[[Orsini]]"\n---\n'),
    ],
)
def test_an_alias_works_wherever_a_name_does(call, text, tmp_path):
    camp = lagoon()
    before = list(camp.actors().index)
    (tmp_path / "the Eel.md").write_text(text)
    getattr(camp, call)(tmp_path if call == "import_vault" else text)
    assert [row[:3] for row in rows(camp.ties())] == [["Nico", "Orsini", -100]]
    assert list(camp.actors().index) == before


def test_a_workbook_of_the_release_keeps_its_details_as_details(tmp_path):
    camp = pk.Campaign()
    book = openpyxl.Workbook()
    book.active.title = "Actors"
    book.active.append(["Name", "Secret", "Notes", "Notes secret", "Kind", "Group", "About"])
    book.active.append(["Nico", False, None, True, "pc", "Boatmen", "A spy"])
    book.save(tmp_path / "old.xlsx")
    camp.import_roster(tmp_path / "old.xlsx")
    assert camp.actors()[["kind", "about", "Group"]].values.tolist() == [["person", "", "Boatmen"]]


def test_a_file_that_the_release_imported_is_already_imported(monkeypatch):
    camp = pk.Campaign()
    with monkeypatch.context() as patch:
        # What the release saves for this roster.
        patch.setattr(Findings, "digest", lambda _: "ac66a6a14165ee4993e1")
        camp.import_roster(ROSTER)
    assert camp.import_roster(ROSTER).title == "Already imported"
