"""A panel used by its labels, as a GM would, but without a browser."""

import html
import re

import ipywidgets as widgets
from markupsafe import escape

import politik as pk
from politik.widgets.kit import Board, Form


class Panel:
    def __init__(self, system, screen=pk.panel):
        self.screen = screen(system)

    def visible(self, kind, within=None):
        widget = within or self.screen
        if widget.layout.display != "none":
            if isinstance(widget, kind):
                yield widget
            for child in getattr(widget, "children", ()):
                yield from self.visible(kind, child)

    def html(self):
        boards = [board.surface.value for board in self.visible(Board)]
        return "\n".join([each.value for each in self.visible(widgets.HTML)] + boards)

    def text(self):
        return html.unescape(re.sub(r"<[^>]*>", " ", self.html()))

    def buttons(self):
        return {each.description: each for each in self.visible(widgets.Button)}

    def click(self, label, /, **fields):
        """Press a button, having filled in the fields of its form, which go by their names."""
        button = self.buttons()[label]
        for name, value in fields.items():
            form = next(each for each in self.visible(Form) if button in each.buttons)
            form.fields[name].widget.value = value
        button.click()
        assert "politik made a mistake" not in self.html()

    def options(self, label):
        """The values that a list on a board offers, each with its words."""
        found = re.search(
            rf'(?s)aria-label="{re.escape(escape(label))}">(.*?)</select>', self.html()
        )
        pairs = re.findall(r'<option value="(.*?)"[^>]*>(.*?)</option>', found[1])
        return {html.unescape(value): html.unescape(words) for value, words in pairs}

    def choose(self, label, words):
        """Choose from a list on a board, by the words with which an option begins."""
        options = self.options(label).items()
        self.set(label, next(value for value, shown in options if shown.startswith(words)))

    def set(self, label, value=None):
        """Use a control on a board: choose from a list, type in a box, or press a button."""
        named = re.escape(escape(label))
        control = rf'<(\w+)[^<>]* data-action="(\w+)" data-key="([^"]*)" aria-label="{named}"'
        board = next(each for each in self.visible(Board) if re.search(control, each.surface.value))
        element, action, key = re.search(control, board.surface.value).groups()
        assert element != "select" or value in self.options(label)
        board.act(action, html.unescape(key), value)
        assert "politik made a mistake" not in self.html()
