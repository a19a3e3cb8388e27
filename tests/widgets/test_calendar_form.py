"""The calendar is set on Set up, by its months and today's date."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.kit import Form
from tests.widgets.by_label import Panel


@pytest.fixture
def camp():
    camp = pk.Campaign()
    camp.advance(days=14)
    return camp


@pytest.fixture
def page(camp):
    page = Panel(camp, pk.dashboard)
    page.click("Set up")
    return page


@pytest.mark.parametrize(
    ("months", "today"),
    [
        ("Thaw 10\nHigh Sun 30", "3 Thaw 1492"),
        ("Thaw: 10 days, High Sun (30)\n\n", "3rd of thaw, 1492"),
        ("Thaw, 10; High Sun\t30", " 3  Thaw 1492 "),
    ],
)
def test_the_date_that_is_typed_is_todays(camp, page, months, today):
    page.click("Set calendar", months=months, today=today)
    # Two of the fourteen days were in Thaw, and twelve at the end of the year before.
    assert (camp.day, camp.date) == (14, "3 Thaw 1492")
    assert read(camp).world.date(0) == "19 High Sun 1491"
    assert "A year has 40 days." in page.text()


def test_it_shows_the_calendar_and_edits_either_part(camp, page):
    camp.set_calendar({"Thaw": 10, "Seed": 30}, start=(1492, "Thaw", 3))
    form = next(it for it in page.visible(Form) if "today" in it.fields)
    assert [it.value for it in form.fields.values()] == ["Thaw 10\nSeed 30", "7 Seed 1492"]
    page.click("Set calendar", months="Thaw 20\nSeed 30")
    assert (camp.date, read(camp).world.date(0)) == ("7 Seed 1492", "13 Thaw 1492")
    page.click("Set calendar", today="1 Thaw -5")
    assert camp.date == "1 Thaw -5"
    page.click("Set calendar", months="")
    assert camp.date == "Day 14, week 2"
    page.click("Undo")
    assert camp.date == form.fields["today"].value == "1 Thaw -5"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("months", "today", "cause"),
    [
        ("", "3 Thaw 1492", "List the months first"),
        ("Thaw 30\nSeed", "", 'not "Seed"'),
        ("Thaw 0", "", 'not "Thaw 0"'),
        ("Thaw -3", "", 'not "Thaw -3"'),
        ("Thaw 30\nThaw 31", "", "Thaw is there twice"),
        ("Thaw 30", "Thaw 1492", "day, month and year"),
        ("Thaw 30", "31 Thaw 1492", "there is no 31 Thaw"),
        ("Thaw 30", "0 Thaw 1492", "there is no 0 Thaw"),
        ("Thaw 30", "3 Thow 1492", 'Did you mean "Thaw"'),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(camp, page, months, today, cause):
    page.click("Set calendar", months=months, today=today)
    assert cause in page.text()
    assert read(camp).world.calendar is None
