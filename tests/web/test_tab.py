"""The web's page, driven by the messages that a browser sends."""

import json
import re
from html import unescape

import ipywidgets as widgets
import pytest

import politik as pk
from politik.campaign.reading import read
from politik.core.viewers import PARTY_VIEW
from politik.web.web import web_of
from politik.widgets.web import WebChart
from tests.web.casts import places, two_houses, web_screen


class Page:
    def __init__(self, camp):
        self.camp, self.screen = camp, web_screen(camp)

    @property
    def tab(self):
        return self.screen.children[-1]

    @property
    def card(self):
        return self.tab.card.surface.value

    def send(self, event, data, **more):
        self.tab.chart._received(None, {"event": event, "data": data, **more}, None)

    def use(self, label, value=None):
        """Use the card's control that has this label."""
        control = re.search(rf'<[^<]*(?:aria-label="{label}"|>{label}<)', self.card)[0]
        action, key = re.search(r'data-action="(.*?)" data-key="(.*?)"', control).groups()
        self.tab.card.act(action, unescape(key), value)

    def ties(self, source, target):
        ties = self.camp.ties().query("source == @source and target == @target")
        return ties[["sentiment", "label", "secret"]].to_numpy().tolist()


@pytest.fixture
def page():
    made = Page(two_houses())
    yield made
    assert made.screen.context.message.value == ""


def test_ties_are_edited_on_an_actors_card_one_step_each(page):
    page.send("click", "Ada")
    page.use("Ada toward Xan", "-25")
    page.use("Label of Ada toward Xan", "truce")
    page.use("Hide Ada toward Xan")
    assert page.ties("Ada", "Xan") == [[-25, "truce", True]]
    page.camp.undo()
    assert page.ties("Ada", "Xan") == [[-25, "truce", False]]
    page.camp.redo()
    page.use("Reveal Ada toward Xan")
    assert "comes to light" in page.camp.player_view().journal().text.iloc[-1]
    page.use("Remove Ada toward Xan")
    assert page.ties("Ada", "Xan") == []
    assert page.ties("Xan", "Ada") == [[-100, "old feud", False]]


def test_an_edit_never_swallows_another_tie(page):
    page.camp.relate("Ada", "Bo", -50, "envy")
    page.send("click", ["Ada", "Bo"])
    page.use("Label of Ada toward Bo", "Envy")
    assert "already has" in page.tab.card.message.value
    assert len(page.ties("Ada", "Bo")) == 2


def test_an_empty_cell_of_the_matrix_takes_a_feeling(page):
    page.tab.show("Matrix")
    page.send("click", ["Cy", "Zed"])
    page.use("Cy toward Zed", "75")
    assert (page.ties("Cy", "Zed"), page.ties("Zed", "Cy")) == ([[75, "", False]], [])


def test_a_drop_pins_and_the_card_unpins(page):
    page.send("drop", "Bo", x=0.8, y=0.5)
    assert places(page.camp.plot.sentiment())["Bo"] == (0.8, 0.5)
    page.send("click", "Bo")
    page.use("Unpin")
    assert not page.tab.chart.scene.pinned


def test_a_filter_or_a_card_whose_actor_is_gone_gives_way(page):
    page.send("click", "Zed")
    page.use("Only their circle")
    assert set(page.tab.chart.scene.web.actors) == {"Xan", "Yara", "Zed"}
    page.camp.remove_actor("Zed")
    assert len(page.tab.chart.scene.web.actors) == 5
    assert "Story hooks" in page.card


def test_the_slider_tells_what_changed_and_the_past_cannot_be_edited(page):
    page.camp.advance(weeks=1)
    page.camp.relate("Cy", "Zed", "enemy")
    page.camp.advance(weeks=1)
    page.tab.replay.slider.value = 1
    assert "Cy toward Zed: no tie → enemy (-100)." in page.card
    page.send("click", "Cy")
    assert "<select" not in page.card
    page.camp.add_actor("Page")
    assert page.tab.replay.title == "Now"


def test_names_and_labels_stay_text_on_the_card(page):
    page.camp.add_actor('<img src="x">', about="<img>")
    page.camp.relate('<img src="x">', "Ada", 50, '"><img>')
    for chosen in [None, '<img src="x">', ['<img src="x">', "Ada"]]:
        page.send("click", chosen)
        assert "&lt;img" in page.card
        assert "<img" not in page.card


def all_that_is_sent(widget):
    state = json.dumps(widget.get_state(), default=str)
    return state + "".join(map(all_that_is_sent, getattr(widget, "children", ())))


def test_the_players_page_is_sent_no_secret_and_keeps_its_own_places(page):
    page.camp.add_actor("The Eel", secret=True)
    page.camp.relate("Bo", "Ada", "enemy", "blackmail", secret=True)
    page.send("click", "Ada")
    secrets = ["The Eel", "blackmail"]
    assert all(word in all_that_is_sent(page.screen) for word in secrets)
    page.screen.context.switch(viewer=PARTY_VIEW)
    page.send("drop", "Bo", x=0.8, y=0.5)
    page.send("click", "Ada")
    assert not any(word in all_that_is_sent(page.screen) for word in secrets)
    assert "<select" not in page.card
    assert page.tab.chart.scene.places["Bo"] == (0.8, 0.5)
    assert places(page.camp.player_view().plot.sentiment())["Bo"] == (0.8, 0.5)
    assert places(page.camp.plot.sentiment())["Bo"] != (0.8, 0.5)


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples())
def test_play_redraws_every_example_and_makes_no_widgets(example):
    page = Page(pk.example(example))
    system = page.camp.systems[0]
    chart = WebChart(page.screen.context, system)
    page.send("click", page.camp[system].table().index[0])
    before, count = page.tab.chart.figure, len(widgets.widget._instances)
    page.camp[system].play_until(6)
    chart.refresh()
    assert page.screen.context.message.value == ""
    assert page.tab.chart.figure != before
    assert chart.scene.web.actors
    assert len(widgets.widget._instances) == count


def key_of(page, label):
    control = re.search(rf'<[^<]*aria-label="{label}"', page.card)[0]
    return unescape(re.search(r'data-key="(.*?)"', control)[1])


def test_a_diamond_drawn_before_a_new_label_and_a_rename_still_reaches_its_tie(page):
    page.send("click", "Ada")
    drawn = key_of(page, "Hide Ada toward Xan")
    page.use("Label of Ada toward Xan", "truce")
    page.camp.rename("Ada", "Ida")
    assert key_of(page, "Label of Ida toward Xan") == drawn
    page.tab.card.act("secrecy", drawn)
    page.tab.card.act("secrecy", drawn)
    assert page.ties("Ida", "Xan") == [[-100, "truce", True]]
    assert "nothing was done" in page.tab.card.message.value


def test_the_card_the_circle_and_the_tie_form_follow_a_rename(page):
    page.send("click", "Zed")
    page.use("Only their circle")
    page.camp.rename("Zed", "Abe")
    assert ">Abe</a>" in page.card
    assert page.tab.filters.value.around == page.tab.new_tie.fields["source"].value == "Abe"
    page.screen.context.switch(page.camp.fork("a fire"))
    assert ">Abe</a>" in page.card
    assert page.tab.filters.value.around == "Abe"


@pytest.mark.parametrize(("back", "still_secret"), [(-75, False), (100, True)])
def test_only_a_tie_made_both_ways_is_revealed_both_ways(page, back, still_secret):
    page.camp.relate("Cy", "Zed", -75, secret=True)
    page.camp.relate("Zed", "Cy", back, secret=True)
    page.send("click", "Cy")
    page.use("Reveal Cy toward Zed")
    assert page.ties("Cy", "Zed") == [[-75, "", False]]
    assert page.ties("Zed", "Cy") == [[back, "", still_secret]]


def test_the_card_says_what_the_players_see_while_that_is_not_the_truth(page):
    page.camp.relate("Ada", "Bo", -50, "envy", secret=True)
    page.send("click", "Ada")
    assert "The players see ally (+100)." in page.card
    page.use("Reveal Ada toward Bo")
    assert "The players see" not in page.card
    assert web_of(read(page.camp.player_view()).world).sentiment("Ada", "Bo") == -50


def test_adding_a_tie_does_not_overwrite_one(page):
    form = page.tab.new_tie
    for name, value in {"source": "Ada", "target": "Cy", "sentiment": -100}.items():
        form.fields[name].value = value
    form.buttons[0].click()
    assert "positive (+50) already" in form.message.value
    assert page.ties("Ada", "Cy") == [[50, "", False]]
