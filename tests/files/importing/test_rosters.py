import io
import json

import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import politik as pk
from tests.files.importing.support import SAMPLES, names, ods, ods_row, ties, warned

ROWS = [
    ["Name", "Influence", "Sphere", "Status", "Notes"],
    ["Queen Ysolde", 15, "Sway", "ruler", "Old and tired"],
    ["Duke Orrin", 11, "Riches", "claimant", "Owes the bank"],
    ["Renée d’Ambre", 8, "Knowledge", "", "Keeps the archive"],
    ["Nan", 4, "Sway", "", "Runs the kitchens"],
]
FRAME = pd.DataFrame(ROWS[1:], columns=ROWS[0])


def joined(separator, end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in ROWS)


def xlsx(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


FILES = {
    "clean.csv": (SAMPLES / "figures.csv").read_bytes(),
    "excel.csv": (SAMPLES / "figures-excel.csv").read_bytes(),
    "unicode.txt": joined("\t", "\r\n").encode("utf-16"),
    "marked.csv": joined(",").encode("utf-8-sig"),
    "hinted.csv": "sep=;\n" + joined(";"),
    "mac.csv": joined(",", "\r").replace("é", "e\u0301"),
    "spaced.csv": joined(" , ").replace("15", "15.0").replace("Name", "NAME"),
    "fenced.md": f"```csv\n{joined(',')}```\n",
    "table.md": "# Court\n\n" + joined(" | ").replace("\n", "\n-|-|-|-|-\n", 1),
    "records.json": FRAME.to_json(orient="records"),
    "columns.json": FRAME.to_json(),
    "book.xlsx": xlsx(Legend=[["How to use"], ["Fill it in"]], Court=[["Varn"], [], *ROWS]),
    "book.ods": ods("".join(map(ods_row, ROWS))),
    "really-a-workbook.csv": xlsx(Court=ROWS),
}


def assert_the_four_figures(camp, court):
    assert court.table()[["influence", "sphere", "status"]].reset_index().values.tolist() == [
        ["Queen Ysolde", 15, "sway", "ruler"],
        ["Duke Orrin", 11, "riches", "claimant"],
        ["Renée d’Ambre", 8, "knowledge", "subject"],
        ["Nan", 4, "sway", "subject"],
    ]
    assert camp.actors().notes["Nan"] == "Runs the kitchens"


@pytest.mark.parametrize("name", FILES)
def test_every_form_of_file_gives_the_same_figures(camp, file, name):
    court = camp.add(pk.Wheel)
    court.import_roster(file(name, FILES[name]))
    assert_the_four_figures(camp, court)


@pytest.mark.parametrize(
    "source", [joined("\t"), FRAME, FRAME.set_index("Name"), FRAME.to_dict("records")]
)
def test_so_do_pasted_text_and_data_in_memory(camp, source):
    court = camp.add(pk.Wheel)
    court.import_roster(source)
    assert_the_four_figures(camp, court)


def test_groups_details_and_references_of_a_json_roster(camp):
    report = camp.import_roster(SAMPLES / "factions.json")
    assert camp.actors()[["Group", "Tier"]].reset_index().values.tolist() == [
        ["The Eelers", "Streets", 2],
        ["The Candlemen", "Streets", 1],
        ["The Harbor Watch", "Institutions", 3],
        ["Salt Court", "Institutions", 4],
    ]
    assert ties(camp) == {
        ("The Eelers", "The Harbor Watch"): 100,
        ("The Eelers", "Salt Court"): -100,
        ("The Eelers", "The Candlemen"): -100,
        ("The Candlemen", "The Eelers"): -100,
        ("The Harbor Watch", "Salt Court"): 100,
    }
    assert warned(report, "Harbour Watch", 'Did you mean "The Harbor Watch"')
    assert warned(report, '"Old Mother Brine" is unknown')
    assert len(report.warnings) == 2


def test_words_for_nothing_are_names_in_the_name_column(camp):
    camp.import_roster("Name,Enemies\nNA,None\nNone,null\nnull,-\nN/A,NA\nTrue,\n007,\n")
    assert names(camp) == ["NA", "None", "null", "N/A", "True", "007"]
    assert set(ties(camp)) == {("NA", "None"), ("None", "null"), ("N/A", "NA")}


def test_a_known_name_is_not_split_at_its_comma(camp):
    camp.import_roster('Name;Allies\nVey;Hob, Son and Co, Tam\nHob, Son and Co;\nTam;"[[Vey]]"\n')
    assert set(ties(camp)) == {("Vey", "Hob, Son and Co"), ("Vey", "Tam"), ("Tam", "Vey")}


def test_columns_can_be_mapped_kept_and_left_out(camp):
    court = camp.add(pk.Wheel)
    text = "Wer,Macht,Status,Haar\nVey,9,missing,red\n"
    with pytest.raises(pk.PolitikError, match=r'no column of names.*"Wer", "Macht"'):
        court.import_roster(text)
    with pytest.raises(pk.PolitikError, match='Did you mean "influence"'):
        court.import_roster(text, columns={"Wer": "name", "Macht": "influense"})
    mapping = {"Wer": "name", "macht": "influence", "Status": "keep", "Haar": None}
    court.import_roster(text, columns=mapping)
    assert court.table().influence["Vey"] == 9
    assert camp.actors().Status["Vey"] == "missing"
    assert "Haar" not in camp.actors()


def test_rows_that_are_left_out_are_named(camp, file):
    report = camp.import_roster(file("cast.csv", "Name,Tier\nVey,1\n,2\nVEY,3\nTotal,6\n"))
    assert camp.actors().Tier.to_dict() == {"Vey": 1}
    assert [line.split()[2].strip(":") for line in report.left_out] == ["3", "4", "5"]


def test_a_sheet_can_be_chosen_and_the_other_is_reported(camp, file):
    book = file("b.xlsx", xlsx(North=[["Name"], ["Vey"]], South=[["Name"], ["Tam"]]))
    assert warned(camp.import_roster(book), 'sheet="South"')
    camp.import_roster(book, sheet="south")
    assert names(camp) == ["Vey", "Tam"]


def test_secrets_stay_from_the_players(camp):
    camp.import_roster("Name,Secret,Notes,Allies\nVey,,A poisoner,Tam\nTam,yes,,Vey\n")
    known = camp.player_view()
    assert known.actors().notes.to_dict() == {"Vey": ""}
    assert known.ties().empty and known.journal().empty


def test_a_column_that_tells_the_secret_hides_nobody(camp):
    report = camp.import_roster("Name,Secret\nVey,Killed the king\n")
    assert warned(report, "hides nobody")
    assert "Killed" not in camp.player_view().actors().to_string()
    assert names(camp.player_view()) == ["Vey"]


def test_aims_come_in_from_one_column_or_several(camp):
    court = camp.add(pk.Wheel)
    court.import_roster("Name,Aims\nVey,Open the mines; Wed Tam\n")
    court.import_roster("Name,Aim 1,Aim 2\nTam,Flee,Hide\nHob,,Eat\n")
    aims = {
        camp._timeline.world.name_of(key): [aim.text for aim in figure.aims]
        for key, figure in court._state.figures.items()
    }
    assert aims == {"Vey": ["Open the mines", "Wed Tam"], "Tam": ["Flee", "Hide"], "Hob": ["Eat"]}


@pytest.mark.parametrize(
    ("system", "text", "expected"),
    [
        (
            pk.FactionGame,
            "Faction,Strength,God,Goal,However,Plan\nVey,7.0,no,the ford,it is held,a raid\n",
            {"power": 7, "divine": False},
        ),
        (
            pk.InfluenceDice,
            'Organization,Influence,Wealth,Headcount\nVey,D8,6,"1,200"\n',
            {"influence": 8, "wealth": 6, "members": 1200},
        ),
        (
            pk.Rebellion,
            "Affiliation,Type,Scale,Capital\nVey,Cabal,4,−1\n",
            {"kind": "cabal", "scale": 4, "capital": -1},
        ),
        (
            pk.Moot,
            "Noble,Title,Attitude,Known\nVey,BARON,Neutral,yes\n",
            {"rank": "baron", "disposition": "neutral"},
        ),
    ],
)
def test_each_system_reads_its_own_columns(camp, system, text, expected):
    handle = camp.add(system)
    report = handle.import_roster(text)
    row = handle.table().loc["Vey"]
    assert {column: row[column] for column in expected} == expected
    assert report.warnings == []
    assert handle.import_roster(text, again=True).title == "Nothing changed"
    if system is pk.FactionGame:
        assert all(part in row.agenda for part in ("the ford", "it is held", "a raid"))


@pytest.mark.parametrize(
    ("system", "text", "message"),
    [
        (pk.Wheel, "Name,Power\nVey,9\nTam,lots\n", r'row 3, column "Power": .*lots'),
        (pk.Wheel, "Name,Power\nVey,9\nTam,9.5\n", r'row 3, column "Power": .*whole number'),
        (pk.Wheel, "Name,Power\nVey,9\nTam,0\n", r'row 3, column "Power"'),
        (pk.Wheel, "Title\n\nName,Sphere\nVey,Magic\n", r'row 4, column "Sphere": .*sway'),
        (pk.Wheel, "Name,Status\nVey,ruler\nTam,ruler\n", r'row 3, column "Status": Vey already'),
        (pk.Wheel, "Name,Notes\nVey,old, tired\n", "row 2 has 3 cells"),
        (pk.Wheel, 'Name,Notes\nVey,"old\nTam,young\n', "row 2: a quotation mark"),
        (pk.Wheel, "Name\nVey\nGM\n", 'row 3, column "Name"'),
        (pk.Rebellion, "Name,Type,Scale\nVey,cabel,3\n", r'row 2, column "Type": .*"cabal"'),
        (pk.Rebellion, "Name,Type,Size\nVey,cabal,99\n", r'row 2, column "Size"'),
        (pk.Rebellion, "Name,Type\nVey,cabal\n", "row 2: Vey has no scale"),
        (pk.InfluenceDice, "Name;Members\nVey;1.200\n", r'row 2, column "Members": .*1200 or 1.2'),
    ],
)
def test_a_bad_value_is_placed_and_nothing_changes(camp, file, system, text, message):
    handle = camp.add(system)
    before = camp._timeline.world, len(camp._timeline.store.steps)
    with pytest.raises(pk.PolitikError, match=rf"^bad\.csv, {message}"):
        handle.import_roster(file("bad.csv", text))
    assert (camp._timeline.world, len(camp._timeline.store.steps)) == before
    assert handle.table().empty


def test_what_the_rules_supplied_is_stated(camp):
    report = camp.add(pk.Wheel).import_roster("Name,Influence\nVey,\nTam,5\n")
    assert '"Influence" is blank for "Vey": the rules supplied it.' in report.assumed


NAMES = st.lists(
    st.text("abcXé’−,;\"'=<[|/ 1", min_size=1, max_size=8).map(lambda it: " ".join(it.split())),
    min_size=1,
    max_size=5,
    unique_by=lambda name: name.casefold().replace("’", "'"),
).filter(all)


@settings(max_examples=60)
@given(NAMES, st.sampled_from(",;\t"))
def test_any_names_survive_a_spreadsheet(cast, separator):
    frame = pd.DataFrame({"Name": cast, "Notes": "x"})
    for text in (frame.to_csv(sep=separator, index=False), json.dumps(frame.to_dict("records"))):
        camp = pk.Campaign(seed=1)
        camp.import_roster(text)
        assert names(camp) == cast


def test_choosing_a_sheet_loses_no_secret_of_the_actors_sheet(file):
    cast, web = [["Name", "Secret"], ["Vey", True]], [["From", "To", "Sign"], ["Vey", "Tam", 1]]
    book = file("b.xlsx", xlsx(Actors=cast, Court=[["Name"], ["Vey"]], Web=web))
    first, second = pk.Campaign(), pk.Campaign()
    first.add(pk.Wheel).import_roster(book, sheet="Court")
    second.import_ties(book, sheet="Web")
    assert first.actors().secret["Vey"] and second.actors().secret["Vey"]
