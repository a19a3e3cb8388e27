"""A dashboard that is used all evening holds no more than it shows."""

import html
import random
import re

import ipywidgets as widgets
import pytest
from ipywidgets.widgets.widget import _instances as open_widgets

import politik as pk
from politik.widgets.kit import Board
from politik.widgets.kit.views import dispose
from tests.fixtures.saves import every_system

pytestmark = pytest.mark.slow

CLICKS = 200
BOARD_BUTTON = re.compile(r'<button[^>]*? data-action="(\w+)"(?:[^>]*? data-key="([^"]*)")?')


def parts(widget, visible=False):
    if not (visible and widget.layout.display == "none"):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from parts(child, visible)


def held_by(screen):
    found = list(parts(screen))
    owned = [getattr(part, name, None) for part in found for name in ("layout", "style")]
    return {each.comm.comm_id for each in found + owned if getattr(each, "comm", None)}


def observers(screen, camp):
    def count(widget):
        watching = [by for kinds in widget._trait_notifiers.values() for by in kinds.values()]
        clicks = getattr(widget, "_click_handlers", widget._msg_callbacks).callbacks
        return sum(map(len, watching)) + len(clicks) + len(widget._msg_callbacks.callbacks)

    return sum(map(count, parts(screen))) + len(camp._timeline.store._listeners)


def buttons(screen):
    found = parts(screen, visible=True)
    return [each for each in found if isinstance(each, widgets.Button) and not each.disabled]


def click(screen, label):
    {each.description: each for each in buttons(screen)}[label].click()


def clicks_on_offer(screen):
    offered = [each.click for each in buttons(screen)]
    for board in parts(screen, visible=True):
        if isinstance(board, Board):
            first_of_each = dict(reversed(BOARD_BUTTON.findall(board.surface.value)))
            offered += [
                lambda board=board, action=action, key=key: board.act(action, html.unescape(key))
                for action, key in first_of_each.items()
            ]
    return offered


def test_the_same_clicks_over_and_over_add_no_widgets_or_observers():
    camp = pk.example("succession")
    screen = pk.dashboard(camp)
    labels = ["Wheel", "Play turn", "Web", "Undo", "Redo", "Chronicle", "Now", "Undo"]
    labels += ["Wheel", *["Play turn", "Undo"] * 4, "Now", "Players' view", "Back to the GM's view"]
    counts = []
    for _ in range(CLICKS // len(labels)):
        for label in labels:
            click(screen, label)
        counts.append((len(open_widgets), observers(screen, camp)))
    assert len(set(counts[1:])) == 1, counts
    dispose(screen)


def test_after_any_clicks_every_open_widget_is_on_the_screen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    camp, luck = every_system(), random.Random(1)
    others = set(open_widgets)
    screen = pk.dashboard(camp)
    for _ in range(2 * CLICKS):
        # These two start work that takes seconds, and have tests of their own.
        if screen.tabs.selected in ("What if", "Export"):
            screen.tabs.select("Web")
        luck.choice(clicks_on_offer(screen))()
        shown = [each.value for each in parts(screen, True) if isinstance(each, widgets.HTML)]
        assert not [text for text in shown if "politik made a mistake" in text]
    assert [open_widgets[key] for key in set(open_widgets) - others - held_by(screen)] == []
    dispose(screen)
    assert [open_widgets[key] for key in set(open_widgets) - others] == []
    assert camp._timeline.store._listeners == []
