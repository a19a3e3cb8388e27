"""Sheets as GMs keep them: what is understood, and what is at least not guessed in silence."""

import pytest

import politik as pk
from tests.files.importing.support import names, ties, warned


@pytest.mark.parametrize(
    "text",
    [
        "Name,Visibility\nVey,GM only\nNan,Public\nTam,-\n",
        "Name,Hidden\nVey,hidden\nNan,\nTam,\n",
        "Name,Secret\nVey,yes\nNan,public\nTam,n/a\n",
    ],
)
def test_secrecy_in_words_keeps_an_actor_from_the_players(camp, text):
    camp.import_roster(text)
    assert names(camp.player_view()) == ["Nan", "Tam"]


def test_secrecy_in_words_keeps_a_tie_from_the_players(camp):
    camp.import_ties("From,To,Value,Visibility\nVey,Nan,-1,Secret\nNan,Vey,1,public\n")
    assert ties(camp.player_view()) == {("Nan", "Vey"): 100}


@pytest.mark.parametrize("broken", ["", "ally: [[Nan]], [[Tam]]\n"])
@pytest.mark.parametrize(
    "front", ["tags: [npc, secret]", "tags:\n  - npc\n  - gm-only", "visibility: Hidden"]
)
def test_a_note_marked_secret_is_a_secret_actor(camp, file, front, broken):
    file("vault/npcs/Nan.md", "---\ntags: [secret-society]\n---\nShe drinks. #secret")
    path = file("vault/npcs/Vey.md", f"---\n{front}\n{broken}---\n")
    camp.import_vault(path.parent.parent)
    assert names(camp) == ["Nan", "Vey"]
    assert names(camp.player_view()) == ["Nan"]


def test_first_and_last_names_are_one_name(camp):
    camp.import_roster(
        'First Name,Surname,Faction\nTam,Vey,Eelers\nAnn,"Vey, Jr",Eelers\nNan,,Watch\n'
    )
    assert camp.actors().Faction.dropna().to_dict() == {
        "Tam Vey": "Eelers",
        "Ann Vey, Jr": "Eelers",
        "Nan": "Watch",
    }


def test_a_heading_with_a_choice_is_read_by_its_first_part(camp):
    camp.import_roster("Name / Title,Allies/Friends\nVey,Nan\nNan,\n")
    assert ties(camp) == {("Vey", "Nan"): 100}


def test_a_heading_that_nearly_names_a_field_is_reported(camp):
    report = camp.add(pk.Wheel).import_roster(
        "Name,Influnce,Sphere of influence,Seat\nVey,12,Sway,Tollgate\n"
    )
    assert warned(report, 'columns={"Influnce": "influence"}')
    assert warned(report, 'columns={"Sphere of influence": "sphere"}')
    assert len(report.warnings) == 2


def test_captions_and_footnotes_are_reported(camp):
    report = camp.import_roster(
        "Name,Tier\nUNDERWORLD,\nEelers,2\nNA,\nWatch,3\nNan,\n,\nLast updated in May,\n"
    )
    assert warned(report, "row 2", "UNDERWORLD", "caption")
    assert warned(report, "row 8", "Last updated in May", "footnote")
    assert len(report.warnings) == 2


def test_a_roster_on_its_side_is_reported(camp):
    report = camp.add(pk.Wheel).import_roster("Name,Vey,Nan\nInfluence,4,5\nSphere,Sway,Riches\n")
    assert warned(report, '"Influence", "Sphere" became actors')


def test_a_list_at_one_end_of_a_tie_is_reported(camp):
    report = camp.import_ties('From,To,Sign\nVey,"Nan, Tam",-\nNan,Tam,+\nTam,"Ann, the Bold",+\n')
    assert warned(report, "row 2", '"Nan, Tam" is taken for one actor')
    assert len(report.warnings) == 1


def test_a_table_of_actors_without_names_is_reported(camp):
    report = camp.import_ties("Source,Target,Sign\n0,1,-\n", actors="Id,Label\n0,\n1,\n")
    assert warned(report, 'called "0", "1"')


def test_a_matrix_without_row_names_is_refused(camp):
    with pytest.raises(pk.PolitikError, match="no names for its rows"):
        camp.import_ties("Varn,Ostrel,Kesh\nx,Ally,Enemy\nFriendly,x,Unknown\nRival,Neutral,x\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_table_keeps_its_symbols(camp, file, encoding):
    camp.import_ties(file("ties.csv", "a,b,−1\n".encode(encoding)))
    camp.import_roster(file("cast.csv", "Name,Influence\n★,4\n".encode(encoding)))
    assert ties(camp) == {("a", "b"): -100}
    assert names(camp) == ["a", "b", "★"]


def test_a_picture_is_no_table(camp, file):
    with pytest.raises(pk.PolitikError, match=r"map\.png is no table"):
        camp.import_roster(file("map.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"))


def test_a_first_tie_from_a_to_b_is_no_row_of_headings(camp):
    camp.import_ties("A,B,-1\nC,D,1\n")
    assert ties(camp) == {("A", "B"): -100, ("C", "D"): 100}
