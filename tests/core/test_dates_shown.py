"""Wherever a day is shown, it follows the campaign's calendar."""

import openpyxl
import pytest

import politik as pk
from politik.campaign.reading import read
from politik.web.replay import stops_of


@pytest.fixture
def camp():
    camp = pk.Campaign("Dated", seed=1)
    camp.add(pk.Wheel).add_figure("Maelis", influence=9)
    camp.mark_game_night("The feast")
    camp.set_calendar({"Thaw": 10, "Seed": 30}, start=(1492, "Thaw", 3))
    return camp


def test_reports_overviews_and_the_journal(camp):
    report = camp.advance(weeks=2)
    assert report.title == "2 weeks pass, to 7 Seed 1492"
    assert repr(camp) == "<Campaign 'Dated', 7 Seed 1492>"
    for shown in (camp, camp["wheel"], camp.player_view()):
        assert "7 Seed 1492" in shown._repr_html_()
    journal = camp.journal()
    assert list(journal.columns[[0, -1]]) == ["day", "date"]
    assert (journal.day.iloc[0], journal.date.iloc[0]) == (0, "3 Thaw 1492")


def test_a_secret_has_a_date(camp):
    camp.advance(days=8)
    camp.add_note("The seal is forged.")
    assert camp.secrets()[["since", "date"]].values.tolist()[-1] == [8, "1 Seed 1492"]


def test_days_are_counted_without_a_calendar():
    camp = pk.Campaign("Plain")
    assert camp.advance(days=8).title == "8 days pass, to day 8"
    assert repr(camp) == "<Campaign 'Plain', day 8>"


def test_a_forecast_names_its_last_day(camp):
    assert "of The Wheel, to 7 Seed 1492" in repr(camp.forecast(weeks=2, runs=10))


def test_the_replay_names_its_days():
    camp = pk.Campaign()
    camp.set_calendar({"Thaw": 10})
    camp.advance(days=4)
    assert [stop.title for stop in stops_of(read(camp))] == ["The start", "5 Thaw 1"]


def test_exports(camp, tmp_path):
    camp.advance(weeks=2)
    camp.add_note("The ice breaks.", secret=False)
    for whose in (camp, camp.player_view()):
        page = whose.export.markdown(tmp_path / "prep.md").path.read_text("utf-8")
        assert "· 7 Seed 1492 ·" in page
        assert ("### 7 Seed 1492" in page) == (whose is not camp)
        assert "The feast, on 3 Thaw 1492, 14 days ago." in page
    book = openpyxl.load_workbook(camp.export.excel(tmp_path / "book.xlsx").path)
    headings, *_, last = book["Journal (to read)"].values
    assert (headings[-1], last[0], last[-1]) == ("Date", 14, "7 Seed 1492")
