"""Every page of every system, and the players' pages, used in haste in a real browser."""

import ast
import math
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import Error as PlaywrightError

from tests.browser.pages import DOUBLE_CLICK
from tests.widgets.walking import PLAYERS, SCREENS

SETUP = """
import sys
sys.path.insert(0, {root!r})
from tests.widgets.walking import Walk
walk = Walk({screen!r})
walk.screen
"""
BUTTONS = "button:enabled:not(.pk-tabs *, .pk-chart *, .pk-repeats)"
BOXES = ":is(input:not([type]), input[type=text], input[type=search], textarea):read-write"
LISTS = ".pk-field select:not([multiple]):enabled"
#: In seconds: how long to try for a control that may go by itself, such as a forecast's Stop.
FLEETING = 10
# The rows of a board are alike, so the first control of each action stands for the rest.
NEXT_UNTRIED = """(controls, tried) => {
    for (const control of controls) {
        const part = control.closest(".pk-section")?.innerText.split("\\n")[0] ?? "";
        const words = control.closest("[data-action]")?.dataset.action
            ?? (control.labels?.[0] ?? control).textContent;
        const name = control.closest(".pk-header") ? `header: ${words}` : `${part}: ${words}`;
        if (tried.includes(name)) continue;
        control.scrollIntoView({ block: "center", inline: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        (window.walked ??= {})[name] = control;
        const isNumber = control.matches("[inputmode], .pk-small *");
        return { name, spot: [x + width / 2, y + height / 2], text: control.value, isNumber };
    }
}"""


def ask(lab, call):
    """Call a method of the kernel's `Walk`, and wait until the page shows what came of it."""
    answer = ast.literal_eval(ast.literal_eval(lab.python(f"repr(walk.{call})")))
    lab.catch_up()
    return answer


def each(lab, selector, tried):
    """Each control in turn, scrolled into view. Those that appear on the way are met too."""
    while control := lab.find(selector).evaluate_all(NEXT_UNTRIED, tried):
        tried.append(control["name"])
        yield control, lab.page.evaluate_handle("name => walked[name]", control["name"])


def click_unless_gone(control, **how):
    try:
        control.click(timeout=FLEETING * 1000, **how)
    except PlaywrightError:
        if control.is_visible():
            raise
        return False
    return True


def press_each_button_twice(lab, titles, tried):
    """Gives how many times the kernel heard each."""
    heard, last = {}, ((0, 0), 0)
    for button, control in each(lab, BUTTONS, tried):
        if math.dist(button["spot"], last[0]) < 20:
            time.sleep(max(0, last[1] + DOUBLE_CLICK - time.monotonic()))
        click_unless_gone(control, click_count=2, delay=20)
        last = button["spot"], time.monotonic()
        lab.settle()
        heard[*titles, button["name"]] = len(ask(lab, f"put_back({titles})"))
    return heard


def type_in_each_box_and_click_elsewhere(lab, titles):
    """Each box is left for the next, while the redraw that the last one caused is on its way."""
    typed = {}
    for box, control in each(lab, f"{BOXES}:not(.pk-header *)", []):
        if not click_unless_gone(control):
            continue
        if box["isNumber"] or re.fullmatch(r"[+−-]?\d+", box["text"]):
            keys, text = "Control+a", "2" if box["text"] == "1" else "1"
        else:
            keys, text = "Control+End", f"zq{len(typed)}x"
        lab.page.keyboard.press(keys)
        lab.page.keyboard.type(text)
        typed[box["name"]] = text if text.isdigit() else box["text"] + text
        # A box that is on no board acts at each key, and may filter the next one away.
        if not control.get_attribute("data-action"):
            lab.catch_up()
    lab.find(".pk-header .pk-title").click()
    unkept = ask(lab, f"unkept({typed})")
    shown = lab.page.evaluate(
        "names => names.map(name => walked[name].isConnected && walked[name].value)", unkept
    )
    assert dict(zip(unkept, shown, strict=True)) == {name: typed[name] for name in unkept}, titles
    ask(lab, f"put_back({titles})")
    return len(typed)


def rename_and_remove_what_each_list_has_chosen(lab, titles):
    walked = 0
    for found, box in each(lab, LISTS, []):
        labels = box.evaluate("box => [...box.options].map(option => option.value)")
        names = [label.partition(" (")[0] for label in labels]
        if names and ask(lab, f"can_rename({names[-1]!r})"):
            box.select_option(index=len(names) - 1)
            ask(lab, f"rename({names[-1]!r}, 'Aaa')")
            assert box.input_value().startswith("Aaa"), (titles, found["name"])
            ask(lab, f"remove({names[-1]!r}, 'Aaa')")
            left = box.input_value().partition(" (")[0]
            assert not (left and ask(lab, f"can_rename({left!r})")), (titles, found["name"], left)
            ask(lab, f"put_back({titles})")
            if box.is_visible():
                box.select_option(index=0)
            walked += 1
    return walked


@pytest.mark.parametrize("screen", [*SCREENS, PLAYERS])
def test_no_haste_acts_twice_loses_text_or_changes_a_choice(lab, screen):
    lab.open(SETUP.format(root=str(Path(__file__).parents[2]), screen=screen))
    lab.find(".pk-tabs").first.wait_for()
    heard, lists, boxes, tried = {}, 0, 0, []
    for titles in ask(lab, "titles"):
        ask(lab, f"put_back({titles})")
        tried = [name for name in tried if name.startswith("header: ")]
        # Buttons come first, since some unfold a form.
        heard |= press_each_button_twice(lab, titles, tried)
        lists += rename_and_remove_what_each_list_has_chosen(lab, titles)
        boxes += type_in_each_box_and_click_elsewhere(lab, titles)
        assert ask(lab, "mistakes") == [], titles
    assert [button for button, times in heard.items() if times > 1] == []
    # A few buttons, such as one that chooses a file, are the browser's own affair.
    unheard = [button for button, times in heard.items() if not times]
    assert len(unheard) < len(heard) / 5, unheard
    assert lists and boxes
