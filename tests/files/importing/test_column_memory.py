import pytest
from openpyxl import Workbook

import politik as pk
from tests.files.importing.support import names, ties

WER = {"Wer": "name"}


def test_a_mapping_outlasts_saving_and_holds_for_its_file_alone(camp, file, tmp_path):
    mapping = WER | {"Macht": "influence", "Zeile": None}
    camp.add(pk.Wheel).import_roster(file("hof.csv", "Wer,Macht,Zeile\nVey,9,1\n"), columns=mapping)
    camp.save(tmp_path / "varn.politik")
    later = pk.load(tmp_path / "varn.politik")
    report = later["wheel"].import_roster(file("hof.csv", "Zeile,MACHT,Wer\n1,9,Vey\n2,4,Tam\n"))
    assert later["wheel"].table().influence.to_dict() == {"Vey": 9, "Tam": 4}
    assert "Zeile" not in later.actors() and "As you chose at an earlier import" in str(report)
    with pytest.raises(pk.PolitikError, match="no column of names"):
        later["wheel"].import_roster(file("other.csv", "Wer,Macht\nHob,2\n"))


def test_a_preview_remembers_nothing(camp, file):
    path = file("hof.csv", "Wer,Macht\nVey,9\n")
    camp.import_roster(path, columns=WER, preview=True)
    with pytest.raises(pk.PolitikError, match="no column of names"):
        camp.import_roster(path)


def test_a_mapping_either_way_round_is_added_to(camp, file):
    path = file("hof.csv", "Wer,Was\nVey,A steward\n")
    camp.import_roster(path, columns={"name": "Wer"})
    camp.import_roster(path, columns={"Was": "notes"})
    camp.import_roster(file("hof.csv", "Wer,Was\nTam,A smith\n"))
    assert camp.actors().notes.to_dict() == {"Vey": "A steward", "Tam": "A smith"}


def test_a_column_gives_up_its_field_for_good(camp, file):
    camp.import_roster(file("hof.csv", "Wer,Ruf\nVey,Eel\n"), columns=WER)
    camp.import_roster(file("hof.csv", "Wer,Ruf\nTam,Pike\n"), columns={"Ruf": "name"})
    camp.import_roster(file("hof.csv", "Wer,Ruf\nHob,Carp\n"))
    assert sorted(names(camp)) == ["Carp", "Pike", "Vey"]


def test_a_column_that_is_gone_is_no_obstacle(camp, file):
    camp.import_roster(file("hof.csv", "Wer,Macht\nVey,9\n"), columns=WER)
    camp.import_roster(file("hof.csv", "Name,Macht\nTam,4\n"))
    assert sorted(names(camp)) == ["Tam", "Vey"]


def test_ties_and_rosters_of_one_file_are_mapped_apart(camp, file):
    path = file("web.csv", "Wer,Wen,Sentiment\nVey,Tam,-50\n")
    camp.import_ties(path, columns={"Wer": "source", "Wen": "target"})
    camp.import_roster(path, columns=WER | {"Wen": None, "Sentiment": None})
    camp.import_ties(file("web.csv", "Wer,Wen,Sentiment\nTam,Vey,100\n"))
    assert ties(camp) == {("Vey", "Tam"): -50, ("Tam", "Vey"): 100}


def test_a_sheet_that_was_asked_for_does_not_become_the_likeliest(camp, tmp_path):
    book = Workbook()
    for sheet, rows in (book.active, ["Name", "Vey"]), (book.create_sheet("Nord"), ["Wer", "Tam"]):
        for name in rows:
            sheet.append([name, "Notes"])
    book.save(path := tmp_path / "hof.xlsx")
    camp.import_roster(path, sheet="Nord", columns=WER)
    camp.import_roster(path)
    assert sorted(names(camp)) == ["Tam", "Vey"]
    assert "As you chose" in str(camp.import_roster(path, sheet="Nord", again=True))
