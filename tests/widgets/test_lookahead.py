"""Pages that are built while the GM reads open at once, and are otherwise like any other."""

import pytest
from ipywidgets.widgets.widget import _instances as open_widgets

import politik as pk
from politik.campaign.reading import read
from politik.widgets.kit import Html, ScreenContext, Tabs
from politik.widgets.kit.lookahead import Lookahead
from politik.widgets.kit.views import dispose
from tests.widgets.by_label import Panel


def reading(panel):
    """Leave the screen alone for as long as it has pages to build."""
    lookahead = next(it for it in panel.screen.children if isinstance(it, Lookahead))
    while lookahead.prepare_one():
        pass
    return panel


def test_a_page_that_was_built_ahead_opens_with_no_new_widget():
    panel = reading(Panel(pk.example("succession"), pk.dashboard))
    ready = set(open_widgets)
    for title in ("Record the night", "Wheel", "Cast", "Web", "Secrets", "Chronicle", "What if"):
        panel.click(title)
        assert set(open_widgets) - ready == set(), title
    dispose(panel.screen)


def test_it_shows_what_has_happened_since_it_was_built():
    camp = pk.example("succession")
    panel = reading(Panel(camp, pk.dashboard))
    camp.add_actor("Brother Anselm")
    panel.click("Cast")
    assert "Brother Anselm" in panel.text()
    dispose(panel.screen)


def test_the_recap_is_made_while_the_gm_reads_and_neither_page_is_made_twice(monkeypatch):
    camp = pk.example("succession")
    panel = reading(Panel(camp, pk.dashboard))
    gms = panel.text()
    monkeypatch.delattr("politik.display.brief.paragraphs_of")
    panel.click("Players' view")
    assert camp.name in panel.text()
    assert "paragraphs_of" not in panel.text()
    panel.click("Back to the GM's view")
    assert panel.text() == gms
    dispose(panel.screen)


def test_a_recap_that_was_made_ahead_is_not_shown_once_its_news_is_taken_back():
    camp = pk.example("succession")
    camp.add_note("The bells of Harl were stolen.", secret=False)
    panel = reading(Panel(camp, pk.dashboard))
    panel.click("Players' view")
    assert "bells of Harl" in panel.text()
    panel.click("Back to the GM's view")
    camp.undo()
    panel.click("Players' view")
    assert "bells of Harl" not in panel.text()
    dispose(panel.screen)


def test_it_begins_on_the_page_that_suits_the_campaign_when_it_is_opened():
    camp = pk.Campaign(seed=1)
    court = camp.add(pk.Wheel)
    panel = reading(Panel(camp, pk.dashboard))
    court.roll_cast()
    panel.click("Wheel")
    assert "Play turn" in panel.buttons()
    dispose(panel.screen)


def test_building_ahead_leaves_no_mark_on_the_campaign():
    camp = pk.example("succession")
    panel = Panel(camp, pk.dashboard)
    before = dict(read(camp).store.settings)
    reading(panel)
    assert read(camp).store.settings == before
    panel.click("Web")
    assert read(camp).store.settings != before
    dispose(panel.screen)


@pytest.mark.slow
def test_none_of_the_gms_pages_outlives_the_switch_to_the_players():
    others = set(open_widgets)
    panel = reading(Panel(pk.example("succession"), pk.dashboard))

    def all_that_was_sent():
        return str([it.get_state() for key, it in [*open_widgets.items()] if key not in others])

    assert "Tam the Lamplighter" in all_that_was_sent()
    panel.click("Players' view")
    reading(panel)
    assert "Tam the Lamplighter" not in all_that_was_sent()
    dispose(panel.screen)
    assert set(open_widgets) == others


def test_a_page_that_fails_is_tried_once_and_says_so_only_when_opened():
    def broken():
        raise pk.PolitikError("No such page.")

    context = ScreenContext(pk.Campaign())
    tabs = Tabs(context, {"First": Html, "Second": broken})
    tabs.refresh()
    assert [tabs.prepare_one(), tabs.prepare_one()] == [True, False]
    assert context.message.value == ""
    Panel(tabs, lambda it: it).click("Second")
    assert "No such page." in context.message.value
    dispose(tabs)
