"""The dashboard, used by its labels without a browser."""

import pytest

import politik as pk
from politik.widgets.exporting import ExportTab
from politik.widgets.kit import Form, Picker, Tabs
from tests.widgets.by_label import Panel


def dashboard(camp):
    return Panel(camp, pk.dashboard)


def visit_every_page(panel, within=None):
    """Yields the title of each tab, and of the tabs within it, once it is open."""
    tabs = next(panel.visible(Tabs, within), None)
    for title in list(tabs._makers) if tabs else []:
        tabs._buttons[title].click()
        assert "politik made a mistake" not in panel.html(), title
        yield title
        yield from visit_every_page(panel, tabs._pages[title])


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples())
def test_every_page_opens_for_the_gm_and_the_players_get_no_form(example):
    camp = pk.example(example)
    for name in camp.systems:
        camp[name].play_turn()
    panel = dashboard(camp)
    assert {"Now", "Play", "House rules", "Levers", "Set up"} <= set(visit_every_page(panel))
    panel.click("Players' view")
    seen = []
    for title in visit_every_page(panel):
        seen.append(title)
        assert title == "Export" or not list(panel.visible(Form)), title
    assert seen.count("What the players know") == len(camp.systems)


@pytest.mark.slow
@pytest.mark.parametrize(
    "system", [pk.Wheel, pk.Moot, pk.FactionGame, pk.InfluenceDice, pk.Rebellion, pk.Clocks]
)
def test_every_page_of_an_empty_system_opens(system):
    camp = pk.Campaign()
    camp.add(system)
    panel = dashboard(camp)
    assert "Play" in list(visit_every_page(panel))
    panel.click("Players' view")
    assert "Web" in list(visit_every_page(panel))


def test_the_players_view_learns_an_aim_when_a_cell_reveals_it():
    camp = pk.Campaign(seed=1)
    court = camp.add(pk.Wheel)
    court.add_figure("Orrin", 8)
    court.add_aim("Orrin", "Seize the mint")
    panel = dashboard(camp)
    panel.click("Players' view")
    panel.click("Wheel")
    assert "Orrin" in panel.text() and "Seize the mint" not in panel.text()
    court.edit_aim("Orrin", "Seize the mint", secret=False)
    assert "Seize the mint" in panel.text()


def test_the_players_chronicle_and_exports_have_the_public_entries_alone():
    camp = pk.Campaign()
    camp.add_note("The granary burned", secret=False)
    camp.add_note("Orrin lit it")
    panel = dashboard(camp)
    panel.click("Players' view")
    panel.click("Chronicle")
    camp.add_note("Bread is dear", secret=False)
    assert "The granary burned" in panel.text() and "Bread is dear" in panel.text()
    assert "Orrin lit it" not in panel.text()
    panel.click("Export")
    journal = next(panel.visible(ExportTab))._camp().journal()
    assert list(journal["text"]) == ["The granary burned", "Bread is dear"]


def test_a_systems_page_tells_its_own_part_of_a_week():
    camp = pk.Campaign(seed=1)
    camp.add(pk.Wheel).add_figure("Orrin", 8)
    camp.add(pk.InfluenceDice).add_organization("Dyers", "d8")
    camp.advance(weeks=1)
    panel = dashboard(camp)
    panel.click("Dice")
    assert "Dyers turn to" in panel.text()
    panel.click("Wheel")
    assert "A week passes, to day 7" in panel.text() and "Dyers turn to" not in panel.text()


def test_a_new_situation_opens_its_rumor_table():
    court = pk.example("succession")["wheel"]
    panel = Panel(court)
    panel.click("Rumors")
    panel.click("Add situation", title="The flood")
    assert next(panel.visible(Picker)).value == "The flood"


def test_saving_over_another_campaign_is_refused_in_a_gms_words(tmp_path):
    taken = tmp_path / "taken.politik"
    pk.Campaign("Other").save(taken)
    panel = dashboard(pk.Campaign("Mine"))
    panel.click("Set up")
    panel.click("Save", file=str(taken))
    assert "holds something else" in panel.text()
    assert pk.load(taken).name == "Other"
