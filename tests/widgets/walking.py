"""What a test needs to walk every page, here or in a kernel behind a browser."""

import html
import re

import ipywidgets as widgets

import politik as pk
from politik.campaign.reading import read
from politik.widgets.kit import Board, Tabs

KEY = re.compile(r'data-key="([^"]*)"')


def busy_campaign(example):
    """An example with something on every page: a turn played, and decisions open."""
    camp = pk.example(example)
    for name in camp.systems:
        camp[name].play_turn()
    return camp


def visible(widget, kind):
    if widget.layout.display != "none":
        if isinstance(widget, kind):
            yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child, kind)


def pages(screen):
    """Open each page in turn, and give the titles of the tabs that lead to it."""
    tabs = next(visible(screen, Tabs), None)
    if tabs is None:
        yield ()
        return
    for title in list(tabs._makers):
        tabs.select(title)
        yield from ((title, *rest) for rest in pages(tabs._body))


def board_keys(screen):
    for board in visible(screen, Board):
        yield from map(html.unescape, KEY.findall(board.surface.value))


def renamer(camp, name):
    """The calls that rename and remove whatever has this name, if anything can do both."""
    if read(camp).world.lookup(name) and name != pk.PARTY:
        return camp.rename, camp.remove_actor
    for system in map(camp.__getitem__, camp.systems):
        for thing in (each[7:] for each in dir(system) if each.startswith("rename_")):
            rename, remove = (getattr(system, f"{verb}_{thing}") for verb in ("rename", "remove"))
            try:
                rename(name, "Probe")
            except pk.PolitikError:
                continue
            camp.undo()
            return rename, remove
    return None


def chosen_things(screen, camp):
    """Each list that offers things by name, turned to its last, with that name and its calls."""
    for box in list(visible(screen, widgets.Dropdown)):
        names = [value for _, value in box.options if isinstance(value, str) and value != pk.PARTY]
        if names and (calls := renamer(camp, names[-1])):
            box.value = names[-1]
            yield box, names[-1], *calls


class Presses(list):
    """Every press and every change on a board that reaches the kernel."""

    def __init__(self):
        super().__init__()
        click, act = widgets.Button.click, Board.act
        widgets.Button.click = lambda button: (self.append(button.description), click(button))
        Board.act = lambda board, *what: (self.append(what), act(board, *what))

    def taken(self):
        seen, self[:] = list(self), []
        return seen
