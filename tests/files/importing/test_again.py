"""An import as a step: preview, undo, and running it again."""

import pytest

import politik as pk
from tests.files.importing.support import names, ties, warned

COURT = "Name,Influence,Aim,Allies,Enemies\nVey,9,Open the mines,Tam,\nTam,5,Flee,,\n"


def test_it_is_one_step_and_a_preview_is_none(camp, tmp_path):
    court = camp.add(pk.Wheel)
    camp.save(tmp_path / "c.politik")
    preview = court.import_roster(COURT, preview=True)
    assert "2 actors (2 new) and 1 tie (1 new)" in preview.remark and court.table().empty
    done = court.import_roster(COURT)
    assert done._actors == preview._actors
    assert pk.load(tmp_path / "c.politik")["wheel"].table().equals(court.table())
    camp.undo()
    assert court.table().empty and ties(camp) == {} and camp.systems == ["wheel"]
    court.import_roster(COURT)
    assert len(court.table()) == 2


def test_a_changed_file_updates_and_says_what(camp, file):
    court = camp.add(pk.Wheel)
    court.import_roster(file("c.csv", COURT))
    changed = COURT.replace("Vey,9", "VEY,12").replace("Tam,\n", ",Tam\n") + "Hob,3,Eat,,\n"
    report = court.import_roster(file("c.csv", changed))
    assert court.table().influence.to_dict() == {"Vey": 12, "Tam": 5, "Hob": 3}
    assert ties(camp) == {("Vey", "Tam"): -100}
    assert [len(figure.aims) for figure in court._state.figures.values()] == [1, 1, 1]
    assert [it.lower() for it in report.changes] == [
        "vey toward tam: 100 → -100",
        "vey: influence 9 → 12",
    ]
    assert report.remark == "3 actors (1 new, 1 updated, 1 unchanged) and 1 tie (1 updated)."
    court.import_roster(file("c.csv", COURT))
    assert court.table().influence["Vey"] == 9


def test_the_same_file_leaves_later_play_alone(camp, file):
    court, path = camp.add(pk.Wheel), file("c.csv", COURT)
    court.import_roster(path)
    court.edit("Vey", influence=14)
    assert warned(court.import_roster(path), "again=True")
    assert court.table().influence["Vey"] == 14
    court.import_roster(path, again=True)
    assert court.table().influence["Vey"] == 9


def test_a_system_added_anew_takes_the_same_file(camp):
    camp.add(pk.Wheel).import_roster(COURT)
    camp.remove_system("wheel")
    court = camp.add(pk.Wheel)
    court.import_roster(COURT)
    assert len(court.table()) == 2


def test_a_blank_cell_keeps_what_the_campaign_has(camp):
    camp.add_actor("Vey", secret=True, notes="A poisoner", details={"Tier": 2})
    camp.import_roster("Name,Secret,Notes,tier,Seat\nVey,,,3,Varn\n")
    row = camp.actors().loc["Vey", ["secret", "notes", "Tier", "Seat"]].to_dict()
    assert "tier" not in camp.actors()
    assert row.items() >= {"secret": True, "notes": "A poisoner", "Tier": 3, "Seat": "Varn"}.items()


def test_a_renamed_actor_is_not_added_twice(camp):
    camp.import_roster("Name,Tier\nTam the Spy,1\n")
    camp.rename("Tam the Spy", "Tam")
    report = camp.import_roster("Name,Tier\nTam the Spy,2\n")
    assert camp.actors().Tier.to_dict() == {"Tam": 2}
    assert '"Tam the Spy" is Tam.' in report.assumed


def test_a_tie_is_revealed_only_by_a_file_that_says_so(camp):
    camp.import_ties("From,To,Attitude,Secret\nA,B,-100,yes\n")
    camp.import_ties("From,To,Attitude\nA,B,-60\n")
    assert camp.ties()[["sentiment", "secret"]].values.tolist() == [[-60, True]]
    assert warned(camp.import_ties("From,To,Attitude,Secret\nA,B,-60,no\n"), "makes it public")
    assert camp.ties()[["sentiment", "secret"]].values.tolist() == [[-60, False]]


def test_a_secret_tie_joins_the_public_one_that_masks_it(camp):
    camp.import_ties("From,To,Attitude\nA,B,ally\n")
    camp.import_ties("From,To,Attitude,Secret\nA,B,enemy,yes\n")
    assert camp.ties()[["sentiment", "secret"]].values.tolist() == [[100, False], [-100, True]]


def test_a_branch_takes_an_import_alone_and_the_players_view_none(camp):
    camp.fork("what if").import_roster(COURT)
    assert names(camp) == []
    with pytest.raises(pk.PolitikError, match="read-only"):
        camp.player_view().import_roster(COURT, preview=True)


def test_a_files_text_stays_text_in_the_report(camp, file):
    report = camp.import_roster(file("{0}.csv", "Name,<i>,Allies\n<b>{x},<u>,<s>\n"))
    html = report._repr_html_()
    assert not any(tag in html for tag in ("<b>", "<i>", "<u>", "<s>"))
    assert "&lt;b&gt;{x}" in html and '"<s>" is unknown' in str(report)
    assert "Imported {0}.csv" in camp.journal().text.iloc[-1]
