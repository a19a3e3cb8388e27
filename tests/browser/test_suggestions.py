"""Suggestions in JupyterLab: a week with no typing, and a typed answer beside the offered ones."""

from playwright.sync_api import expect

START = """\
import politik as pk
camp = pk.Campaign("Test", seed=1)
game = camp.add(pk.FactionGame)
game.roll_cast(3)
first, second, third = game.table().index
game.play_turn({first: [19, 1], second: [19, 1], third: [1, 19]})
camp.edit_actor(first, starred=True)
pk.dashboard(camp)"""


def test_the_rest_is_decided_and_a_starred_faction_is_answered_by_hand(lab):
    lab.open(START)
    lab.click("Decide the rest for me")
    asking = lab.find(".pk-asking")
    expect(asking).to_have_count(2)

    why = asking.first.locator(".pk-offers button").nth(1)
    text = why.inner_text()
    lab.press(why)
    lab.wait_for("What is the fallout?")
    assert text in lab.python("' '.join(game.agendas().why)")

    # Enter sends what was typed, and not the first suggestion.
    lab.field("Answer").fill("The bells ring.")
    lab.field("Answer").press("Enter")
    expect(asking).to_have_count(1)
    assert "The bells ring." in lab.python("' '.join(game.news().text)")
    lab.press(asking.locator(".pk-offers button").first)
    expect(asking).to_have_count(0)
