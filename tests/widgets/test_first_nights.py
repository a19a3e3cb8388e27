"""docs/first-nights.md, followed click by click. Its words in bold are words on the screen."""

import html
import re
from functools import partial

import ipywidgets as widgets

import politik as pk
from politik.widgets.dashboard import launcher
from politik.widgets.exporting import ExportTab
from politik.widgets.kit import Board
from politik.widgets.night import BriefView
from tests.fixtures.manual import ROOT, text
from tests.widgets.by_label import Panel

BOLD = re.findall(r"\*\*(.+?)\*\*", text(ROOT / "docs" / "first-nights.md"))


class Reader(Panel):
    """Fails on words that the guide does not say next, or that the screen does not show."""

    def __init__(self, folder):
        super().__init__(folder, launcher.Launcher)
        self.unread = list(BOLD)

    def reads(self, *labels):
        for label in labels:
            assert self.unread.pop(0) == label

    def sees(self, *labels):
        self.reads(*labels)
        for label in labels:
            assert label in self.text()

    def field(self, label):
        controls = self.visible(widgets.ValueWidget)
        return next(each for each in controls if getattr(each, "description", "") == label)

    def fills(self, label, value):
        self.reads(label)
        self.field(label).value = value

    def picks(self, label, option):
        self.reads(label, option)
        self.field(label).label = option

    def clicks(self, *labels):
        for label in labels:
            self.reads(label)
            self.click(label)
            assert "pk-error" not in re.sub(r"(?s)<style.*?</style>", "", self.html())

    def presses(self, label):
        """The first button on a board that shows these words."""
        self.reads(label)
        pattern = rf'data-action="(\w+)" data-key="([^"]*)"[^<>]*>{re.escape(label)}</button>'
        board = next(each for each in self.visible(Board) if re.search(pattern, each.surface.value))
        action, key = re.search(pattern, board.surface.value).groups()
        board.act(action, html.unescape(key), None)

    def is_handed(self, label):
        sent = {}
        next(self.visible(BriefView)).handover.send = sent.update
        self.clicks(label)
        [content] = sent.values()
        return content


def before_the_first_night(gm):
    gm.sees("Start a campaign")
    gm.fills("Name", "The Ember Throne")
    gm.clicks("Create")
    gm.picks("Rules", "The Wheel")
    gm.fills("Roll up a cast for me", True)
    gm.clicks("Add system", "Cast")
    gm.field("Name").value = "Nico"
    gm.picks("Kind", "Player character")
    gm.clicks("Add actor", "Now")
    gm.presses("Another")
    assert "Tonight" in gm.is_handed("Print")


def after_the_first_night(gm, camp):
    gm.presses("Played")
    gm.clicks("Record the night")
    gm.fills("What happened", "Nico carried a letter for Piero.")
    gm.picks("Who may read them", "The whole party")
    gm.clicks("Keep notes")
    gm.presses("+ Piero")
    gm.reads("Only me")
    gm.field("Who may read them").label = "Only me"
    gm.field("What happened").value = "The seal on the letter is forged."
    gm.clicks("End the night", "Next week")
    # Whatever the dice, this leaves a question for the GM.
    camp["wheel"].trigger("trial")
    gm.sees("Needs you")
    gm.presses("Decide the rest for me")
    recap = gm.is_handed("Copy the players' recap")
    assert "a letter for Piero" in recap and "forged" not in recap
    assert "forged" in " ".join(camp.journal()["text"])
    gm.clicks("Dice", "Undo")
    assert "trial" in [each.kind for each in camp.decisions]


def after_the_second_night(gm, camp, victim):
    gm.clicks("Record the night")
    gm.sees("The players…")
    gm.reads("Who")
    assert gm.field("Who").label == pk.PARTY
    gm.picks("Does what", "kills")
    gm.reads("To whom")
    gm.field("To whom").label = victim
    gm.sees("What will follow")
    assert camp["wheel"].table().active[victim]
    gm.clicks("Do it")
    assert not camp["wheel"].table().active[victim]
    gm.sees("They found out…")
    gm.presses("The party")
    gm.clicks("End the night", "Next week")


def the_third_night(gm, victim):
    gm.clicks("Web", "Players' view")
    assert "forged" not in gm.text()
    gm.clicks("Back to the GM's view", "Export")
    gm.picks("Export for", "The players, with no secrets")
    files = {}
    next(gm.visible(ExportTab)).downloads.offer = files.__setitem__
    gm.clicks("Web page")
    [handout] = files.values()
    assert victim in handout.decode() and b"forged" not in handout
    gm.clicks("Now")
    assert victim in gm.is_handed("Print")
    gm.clicks("Close")
    gm.presses("Open")


def test_the_guide_leads_from_an_empty_folder_to_a_third_night(tmp_path, monkeypatch):
    monkeypatch.setattr(launcher, "Campaign", partial(pk.Campaign, seed=1))
    gm = Reader(tmp_path)
    before_the_first_night(gm)
    camp = pk.load(tmp_path / "The Ember Throne.politik")
    after_the_first_night(gm, camp)
    victim = camp["wheel"].table().query("active").index[0]
    after_the_second_night(gm, camp, victim)
    the_third_night(gm, victim)
    assert gm.unread == [] and "Day 14" in gm.text()
    assert camp.actor("Nico").kind == "pc" and "Piero" in camp.player_view().actors().index
