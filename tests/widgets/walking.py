"""What a test needs to walk every page, here or in a kernel behind a browser."""

import html
import logging
import re
from functools import cache, partial

import ipywidgets as widgets

import politik as pk
from politik import systems
from politik.campaign.reading import read
from politik.core.viewers import PARTY_VIEW
from politik.storage.records import MAIN
from politik.widgets.dashboard.pages import MainTabs
from politik.widgets.deeds import DeedControl, DossierDeeds
from politik.widgets.kit import Board, OnRequest, Tabs, dispose

KEY = re.compile(r'data-key="([^"]*)"')
FOLDERS = [each for each in vars(systems).values() if hasattr(each, "PARTS")]
#: Each system's panel, by its example, and the pages that all share.
SCREENS = [*sorted({folder.PARTS.example.name for folder in FOLDERS}), "dashboard"]
#: The dashboard in the players' view.
PLAYERS = "players"
#: The one page that no tab leads to.
DOSSIER = "a dossier"


def busy_screen(name):
    """One of `SCREENS`, or `PLAYERS`, and its campaign, with a turn played and decisions open."""
    is_panel = name not in ("dashboard", PLAYERS)
    camp = pk.example(name if is_panel else "succession")
    for system in camp.systems:
        camp[system].play_turn()
    if is_panel:
        return pk.panel(camp[camp.systems[0]]), camp
    camp.when("dies", "Duke Orrin", [pk.Shift("Queen Ysolde", 1)])
    screen = pk.dashboard(camp)
    if name == PLAYERS:
        screen.context.switch(viewer=PARTY_VIEW)
    return screen, camp


def visible(widget, kind):
    if widget.layout.display != "none":
        if isinstance(widget, kind):
            yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child, kind)


def pages(screen):
    """Open each page in turn, and give the titles of the tabs that lead to it.

    The GM's tabs for the systems are left out, since each is walked as a panel.
    """
    tabs = next(visible(screen, Tabs), None)
    if tabs is None:
        for fold in visible(screen, OnRequest):
            fold._unfold()
        for deeds in visible(screen, DossierDeeds):
            if deeds.tools and not list(visible(deeds, DeedControl)):
                next(visible(deeds.tools[0], widgets.Button)).click()
        yield ()
        return
    titles = list(tabs._makers)
    if isinstance(tabs, MainTabs):
        panels = () if tabs.context.for_players else tabs._systems.values()
        titles = [title for title in titles if title not in panels] + [DOSSIER]
    for title in titles:
        turn_to(tabs, title)
        yield from ((title, *rest) for rest in pages(tabs._body))


def turn_to(tabs, title):
    if title == DOSSIER:
        camp = tabs.context.campaign
        tabs.open_dossier(next(iter(read(camp[camp.systems[0]]).members())))
    elif tabs.selected != title:
        tabs.select(title)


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


class Walk(logging.Handler):
    """The kernel's half of a walk in a browser. It hears every press, and every failure."""

    def __init__(self, name):
        super().__init__(logging.ERROR)
        self.screen, self.camp = busy_screen(name)
        self.mistakes, self._heard = [], []
        self._start, self._viewer = read(self.camp).branch.head, self.screen.context.viewer
        self._renamer = cache(partial(renamer, self.camp))
        scout, _ = busy_screen(name)
        self.titles = list(pages(scout))
        dispose(scout)
        logging.getLogger("politik").addHandler(self)
        click, act = widgets.Button.click, Board.act
        widgets.Button.click = lambda button: (self._heard.append(None), click(button))
        Board.act = lambda board, *what: (self._heard.append(what[-1]), act(board, *what))

    def emit(self, record):
        self.mistakes.append(self.format(record))

    def put_back(self, titles):
        """Go to this page of the campaign as it first was. Gives what was heard since last time."""
        context = self.screen.context
        if context.campaign.branch_name != MAIN or context.viewer != self._viewer:
            context.switch(self.camp, self._viewer)
        if read(self.camp).branch.head != self._start:
            self.camp._timeline.move_to(self._start)
        within = self.screen
        for title in titles:
            tabs = next(visible(within, Tabs))
            turn_to(tabs, title)
            within = tabs._body
        heard, self._heard = self._heard, []
        return heard

    def unkept(self, typed):
        """Redraw, and give the boxes whose text the campaign has not taken."""
        self.camp.add_note("A redraw.", again=True)
        held = repr(read(self.camp).world) + self.camp.journal().to_csv()
        return [
            box
            for box, text in typed.items()
            # A number is in the campaign many times over, and one that is refused is put back.
            if text not in self._heard or not (text.isdigit() or text[text.rindex("zq") :] in held)
        ]

    def can_rename(self, name):
        return bool(self._renamer(name))

    def rename(self, name, new_name):
        self._renamer(name)[0](name, new_name)

    def remove(self, first_name, name):
        self._renamer(first_name)[1](name)
