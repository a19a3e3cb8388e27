"""What the kit does for every page: a press counts once, and typed text is never lost."""

import time

from playwright.sync_api import expect

TRIALS = """
import politik as pk
camp = pk.example("succession")
court = camp["wheel"]
court.trigger("trial", "Duke Orrin"), court.trigger("trial", "Dame Quill")
pk.panel(court)
"""
FACTIONS = """
import politik as pk
camp = pk.example("factions")
game = camp["factions"]
game.play_turn()
pk.panel(game)
"""
SLOW = """
import time
from politik.widgets.kit import Form
settle = Form._field_changed
Form._field_changed = lambda *given: (time.sleep(0.2), settle(*given))
"""


def spot(control):
    control.hover()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_click_is_one_click_and_a_list_keeps_its_keys(lab):
    lab.open(TRIALS)
    guilty = spot(lab.control("Guilty"))
    lab.page.mouse.click(*guilty)
    time.sleep(0.2)
    lab.page.mouse.down(click_count=2)
    lab.page.mouse.up(click_count=2)
    lab.control("Play turn").dblclick()
    lab.wait_for("Turn 2 is next.")
    lab.settle()
    assert lab.python("court.turn, 'Dame Quill stands' in camp.decisions[0].prompt") == "(1, True)"
    lab.click("Requests")
    lab.field("Of").focus()
    lab.page.keyboard.press("m")
    expect(lab.field("Of")).to_have_value("Marshal Brandt")
    lab.page.keyboard.press("ArrowDown")
    expect(lab.field("Of")).to_have_value("Lio Farrow")
    assert lab.page.locator(".jp-MarkdownCell").count() == 0


def test_the_box_with_the_caret_outlives_a_redraw(lab):
    lab.open(FACTIONS)
    lab.click("News")
    first, second = lab.find("textarea").nth(0), lab.find("textarea").nth(1)
    before = second.input_value()
    first.fill("Written first.")
    second.click()
    lab.page.keyboard.press("Control+End")
    lab.settle()
    lab.page.keyboard.type(" And then")
    lab.python("game.add_news('From a cell.')")
    expect(lab.find("textarea").first).to_have_value("From a cell.")
    lab.page.keyboard.type(" some.")
    lab.click("Play")
    lab.settle()
    news = lab.python("list(game.news()['text'])")
    assert "Written first." in news
    assert f"{before} And then some." in news


def test_a_slow_kernel_gets_all_that_was_typed_before_a_press(lab):
    lab.open(SLOW, FACTIONS)
    lab.click("Factions")
    for name, key in ("The Lamplighters", "Enter"), ("The Night Watch", ""):
        lab.field("Name").press_sequentially(name)
        lab.page.keyboard.press(key) if key else lab.click("Add Faction")
        lab.settle()
        assert lab.python("game.table().index[-1]") == repr(name)


def test_the_list_of_campaigns_takes_one_press_and_all_that_was_typed(lab):
    lab.open(SLOW, "import politik as pk\npk.dashboard()")
    lab.field("Name").press_sequentially("Ember Throne")
    lab.control("Create").dblclick()
    lab.wait_for("saved in Ember Throne.politik")
    assert [file.name for file in lab.folder.glob("*.politik")] == ["Ember Throne.politik"]
