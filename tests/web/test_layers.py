"""Folding, switching and joining on the Web tab."""

import json

import pytest

from politik.core.viewers import PARTY_VIEW
from tests.web.casts import two_camps, web_screen, with_a_guild
from tests.widgets.by_label import Panel


class Page(Panel):
    def __init__(self, camp):
        super().__init__(camp, web_screen)
        self.camp = camp

    @property
    def chart(self):
        return self.screen.children[-1].chart

    def drawn(self, name):
        return [it for it in json.loads(self.chart.figure)["data"] if it.get("name") == name]

    def actors(self):
        return set(self.drawn("actors")[0]["customdata"])

    def send(self, event, data, **more):
        self.chart._received(None, {"event": event, "data": data, **more}, None)

    def links(self):
        return self.camp.links().query("source == 'Xan'").to_numpy().tolist()


@pytest.fixture
def page():
    return Page(with_a_guild())


def test_a_group_stays_folded_through_a_rename_and_a_switch(page):
    page.set("Fold Guild")
    page.camp.rename("Guild", "Union")
    page.screen.context.switch(page.camp.fork("a fire"))
    assert page.actors() == {"Union", "Cy", "Xan", "Yara", "Zed"}
    page.set("Fold Union")
    assert "Ada" in page.actors()


def test_all_groups_fold_and_unfold_at_once(page):
    page.camp.link("Xan", "member of", "Zed")
    page.set("Fold all groups")
    assert page.actors() == {"Guild", "Cy", "Yara", "Zed"}
    page.set("Fold all groups")
    assert len(page.actors()) == 7


def test_links_are_switched_off(page):
    assert page.drawn("links")
    page.set("Links", False)
    assert not page.drawn("links")


def test_a_chosen_actors_ties_leave_their_band_and_bands_are_switched_off():
    page = Page(two_camps())
    page.send("click", "Red 0")
    assert len(page.drawn("ties")[0]["x"]) == 5 + 3
    assert page.drawn("bands")
    page.set("Bands", False)
    assert not page.drawn("bands")


def test_a_drag_onto_another_makes_a_link_in_one_step(page):
    assert "Add link" not in page.buttons()
    page.send("join", "Xan", onto="Cy")
    page.click("Add link")
    assert "Choose a “Link”" in page.text()
    page.click("Add link", words="serves", role="spy", secret=True)
    assert page.links() == [["Xan", "serves", "Cy", "spy", True]]
    page.click("Add link", words="serves", secret=False)
    assert page.links()[0][-1] is True
    page.set("Remove: Xan serves Cy (spy).")
    assert page.links() == []
    page.camp.undo()
    assert page.links()
    assert not page.chart.scene.pinned


def test_the_players_fold_for_themselves_and_cannot_join(page):
    page.camp.rename("Guild", "Union")
    page.camp.link("Zed", "serves", "Cy", secret=True)
    page.screen.context.switch(viewer=PARTY_VIEW)
    assert not page.chart.joins
    page.send("click", ["Cy", "Zed"])
    assert "Cy owes Zed." in page.text()
    assert "serves" not in page.html()
    assert "Add link" not in page.buttons()
    assert 'data-key="Union"' in page.html()
    page.set("Fold Union")
    assert "Ada" not in page.actors()
