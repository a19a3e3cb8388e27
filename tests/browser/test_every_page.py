"""Every page of every system, used by a hasty GM in a real browser."""

import ast
from pathlib import Path

import pytest
from playwright.sync_api import expect

import politik as pk

SETUP = """
import sys
sys.path.insert(0, {root!r})
import politik as pk
from politik.campaign.reading import read
from tests.widgets.walking import Presses, busy_campaign, pages, renamer
camp, presses = busy_campaign({example!r}), Presses()
start = read(camp).branch.head
show = pk.dashboard if {whole} else lambda camp: pk.panel(camp[camp.systems[0]])
titles = [page for page in pages(show(camp)) if page[0] != "Wheel"]
show(camp)
"""
PAGE = ":not(.pk-tabs, .pk-tabs *, .pk-header *, .pk-chart *, .pk-repeats)"
BOXES = f":is(input:not([type]), input[type=text], textarea){PAGE}:enabled"
# The rows of a board are alike, so the first control of each action stands for the rest.
FIRST_OF_EACH = """controls => controls.flatMap((each, place) => {
    const action = each.closest("[data-action]")?.dataset.action;
    const first = controls.find(other => other.closest("[data-action]")?.dataset.action === action);
    return !action || first === each ? [place] : [];
})"""


def value(lab, expression):
    return ast.literal_eval(ast.literal_eval(lab.python(f"repr({expression})")))


def open_page(lab, titles):
    for title in titles:
        tab = lab.control(title, ".pk-tabs")
        if "pk-selected" not in tab.get_attribute("class"):
            lab.press(tab)
            lab.settle()


def put_back(lab, titles):
    lab.python("read(camp).branch.head == start or camp._timeline.move_to(start)")
    lab.catch_up()
    open_page(lab, titles)


def press_each_button_twice(lab, titles):
    buttons = lab.find(f"button{PAGE}:enabled")
    for place in buttons.evaluate_all(FIRST_OF_EACH):
        if place < buttons.count():
            label = buttons.nth(place).inner_text()
            lab.python("presses.clear()")
            lab.press(buttons.nth(place), click_count=2, delay=30)
            lab.settle()
            assert len(value(lab, "presses.taken()")) <= 1, (titles, label)
            assert "politik made a mistake" not in lab.text(), (titles, label)
            put_back(lab, titles)


def type_in_each_box_and_click_elsewhere(lab, titles):
    """Each box is left for the next, while the redraw that the last one caused is on its way."""
    boxes = lab.find(f"{BOXES}:not(.pk-die)")
    handles = boxes.element_handles()
    typed = {}
    for place in boxes.evaluate_all(FIRST_OF_EACH):
        box = handles[place]
        if box.is_visible() and not box.input_value().lstrip("+-").isdigit():
            box.click()
            lab.page.keyboard.press("Control+End")
            typed[place] = f"zq{place}x"
            lab.page.keyboard.type(typed[place])
    lab.find(".pk-header .pk-title").click()
    lab.python("camp.add_note('A redraw.', again=True)")
    lab.catch_up()
    kept = value(lab, "[repr(read(camp).world), camp.journal().to_csv()]")
    kept += lab.page.locator(BOXES).evaluate_all("boxes => boxes.map(box => box.value)")
    assert [text for text in typed.values() if text not in " ".join(kept)] == [], titles
    for box in (handles[place] for place in typed):
        if box.is_visible() and not box.get_attribute("data-action"):
            box.fill(box.input_value().partition("zq")[0])
    put_back(lab, titles)


def rename_and_remove_what_each_list_has_chosen(lab, titles):
    lists = lab.find(f".pk-field select:not([multiple]){PAGE}")
    for box in lists.element_handles():
        label = box.evaluate("box => box.selectedOptions[0]?.textContent ?? ''").replace(
            "\xa0", " "
        )
        name = label.partition(" (")[0]
        if name and value(lab, f"bool(renamer(camp, {name!r}))"):
            lab.python(f"renamer(camp, {name!r})[0]({name!r}, 'Aaa')")
            lab.catch_up()
            assert box.input_value().startswith("Aaa"), (titles, name)
            lab.python("renamer(camp, 'Aaa')[1]('Aaa')")
            lab.catch_up()
            assert box.evaluate("box => box.selectedIndex") == -1, (titles, name)
            put_back(lab, titles)


@pytest.mark.parametrize("example", [*pk.examples()[:-1], "dashboard"])
def test_no_haste_acts_twice_loses_text_or_changes_a_choice(lab, example):
    whole, root = example == "dashboard", str(Path(__file__).parents[2])
    lab.open(SETUP.format(root=root, example="succession" if whole else example, whole=whole))
    expect(lab.find(".pk-tabs").first).to_be_visible()
    walked = value(lab, "titles")
    assert len(walked) >= 4
    for titles in walked:
        open_page(lab, titles)
        rename_and_remove_what_each_list_has_chosen(lab, titles)
        type_in_each_box_and_click_elsewhere(lab, titles)
        press_each_button_twice(lab, titles)
