"""A clock is made from nothing, and ticked by its segments, in JupyterLab."""

from playwright.sync_api import expect

START = """import politik as pk
camp = pk.Campaign("Test", seed=1)
city = camp.add(pk.Clocks)
pk.panel(city)"""


def click_segment(lab, number, filled):
    lab.press(lab.find(f'path[data-key$=":{number}"]').filter(visible=True))
    lab.wait_for(f"{filled} of 4", ".pk-count")


def test_a_clock_is_made_and_ticked_without_code(lab):
    lab.open(START)
    lab.fill("Title", "The <b>Alarm</b>")
    lab.fill("Segments", 4)
    lab.fill("Portents, one on each line", "2: A dog barks")
    lab.click("Add clock")
    lab.wait_for("0 of 4", ".pk-count")
    # A click on a drawing must also wait for words that the kernel has not had yet.
    lab.fill("Title", "Half typed")
    click_segment(lab, 3, filled=3)
    click_segment(lab, 3, filled=2)
    lab.click("Play")
    lab.wait_for("“The <b>Alarm</b>” loses 1 segment, to 2 of 4.")
    lab.click("Tick The <b>Alarm</b>")
    click_segment(lab, 4, filled=4)
    lab.wait_for("“The <b>Alarm</b>” is full.")
    lab.click("Undo")
    lab.wait_for("3 of 4", ".pk-count")
    lab.fill("The players see The <b>Alarm</b>", True)
    lab.wait_for("It comes to light")
    assert lab.python("camp.player_view()['clocks'].clocks().filled.tolist()") == "[3]"
    lab.click("Change The <b>Alarm</b>")
    expect(lab.field("Filled")).to_have_value("3")
