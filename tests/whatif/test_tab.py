"""The What if tab, driven through its widgets. Outside a kernel, a click waits for its work."""

import asyncio
import json
import threading

import ipywidgets as widgets
import pytest

import politik as pk
from politik.core.viewers import PARTY_VIEW
from politik.whatif import running
from politik.whatif.crew import Crew
from politik.widgets.kit import Board, Chart, Html, Question, ScreenContext
from politik.widgets.kit.screen import Screen
from politik.widgets.whatif import WhatIfTab
from politik.widgets.whatif.job import Job


class Tab:
    def __init__(self, camp):
        self.context = ScreenContext(camp)
        self.screen = Screen(self.context, lambda: (Html(), WhatIfTab(self.context)))

    def visible(self, kind, within=None):
        within = within or self.screen
        if within.layout.display != "none":
            if isinstance(within, kind):
                yield within
            for child in getattr(within, "children", ()):
                yield from self.visible(kind, child)

    def control(self, label):
        [found] = [
            each
            for each in self.visible(widgets.DOMWidget)
            if getattr(each, "description", "") == label
        ]
        return found

    def click(self, label):
        self.control(label).click()

    def fill(self, label, value):
        self.control(label).value = value

    def act(self, action, branch=""):
        next(self.visible(Board)).act(action, branch)

    def answer(self, action):
        question = next(self.visible(Question))
        question.act(action, str(question._count))

    @property
    def text(self):
        boards = [board.surface for board in self.visible(Board)]
        return "\n".join(each.value for each in [*self.visible(widgets.HTML), *boards])

    @property
    def charts(self):
        return [json.loads(chart.figure) for chart in self.visible(Chart)]


@pytest.mark.slow
def test_every_page_works_for_every_system(camp):
    tab = Tab(camp)
    systems = tab.control("System").options if len(camp.systems) > 1 else [("", None)]

    def each_system(options):
        for _, name in options:
            if name is not None:
                tab.fill("System", name)
            yield
            assert "pk-error" not in tab.text

    tab.fill("Futures", "8")
    tab.fill("Change assumptions or house rules", True)
    for _ in each_system(systems):
        tab.click("Run forecast")
        assert "8 futures" in tab.text
        assert tab.charts[0]["data"]
        tab.click("Show me")
        assert "what if: future" in tab.text
    tab.click("Levers")
    tab.fill("Futures each", "1")
    for _ in each_system(each for each in systems if each[1] != ""):
        tab.click("Try every move")
        assert "if the players make no move" in tab.text
    tab.click("Preview")
    for _ in each_system(systems):
        tab.click("Preview the next turn")
        assert "Nothing was kept" in tab.text
    tab.click("Branches")
    tab.act("compare", camp.branches[0])
    assert "Where the stories part" in tab.text
    assert all(chart["data"] for chart in tab.charts)
    assert camp.day == 0


def test_it_shows_what_the_cells_would_and_says_when_that_is_out_of_date(city):
    tab = Tab(city)
    tab.fill("Weeks ahead", "5")
    tab.fill("Futures", "40")
    tab.click("Run forecast")
    assert city["guilds"].forecast(5, 40)._html() in tab.text
    assert "has changed since" not in tab.text
    city["guilds"].play_turn()
    assert "has changed since" in tab.text
    city.undo()
    assert "has changed since" not in tab.text


def test_a_house_rule_is_tried_against_the_rules_as_they_stand(city):
    tab = Tab(city)
    tab.fill("Futures", "40")
    tab.fill("Change assumptions or house rules", True)
    [threshold] = [box for box in tab.visible(widgets.Text) if box.value == "3"]
    threshold.value = "1"
    tab.click("Run forecast")
    guilds = city["guilds"]
    expected = guilds.forecast(runs=40).compare(guilds.forecast(runs=40, rules={"threshold": 1}))
    assert expected._html() in tab.text
    assert guilds.rules["threshold"] == 3


def test_a_branch_is_forked_compared_forecast_and_adopted(city):
    tab = Tab(city)
    tab.click("Branches")
    tab.fill("What if…", "<b>a fire</b>")
    tab.click("Start a branch")
    alt = tab.context.campaign
    assert alt.branch_name == "<b>a fire</b>"
    alt["guilds"].edit("Dyers", members=3)
    assert city.side_by_side(alt)._html() in tab.text
    assert "<b>a fire" not in tab.text + json.dumps(tab.charts)

    tab.click("Forecast")
    tab.fill("Futures", "10")
    tab.fill("Compare with", "main")
    tab.click("Run forecast")
    real, what_if = (each["guilds"].forecast(runs=10) for each in (city, alt))
    assert real.compare(what_if)._html() in tab.text

    city["guilds"].play_turn()
    tab.click("Branches")
    tab.act("adopt", alt.branch_name)
    assert "drops 1 step" in tab.text
    assert city["guilds"].turn == 1
    tab.answer("yes")
    assert tab.context.campaign.branch_name == "main"
    assert city.compare(alt).empty


def test_discarding_the_open_branch_asks_first_and_returns_to_the_campaign(city):
    tab = Tab(city.fork("a fire"))
    tab.act("discard", "a fire")
    tab.answer("no")
    tab.answer("yes")
    assert city.branches == ["a fire"]
    tab.act("discard", "a fire")
    tab.answer("yes")
    assert (city.branches, tab.context.campaign.branch_name) == ([], "main")
    assert "pk-error" not in tab.text


@pytest.mark.parametrize(
    ("label", "typed", "says"),
    [
        ("Futures", "lots", "should be a number"),
        ("Futures", "99999999", "too large"),
        ("Weeks ahead", "0", "1 or more"),
    ],
)
def test_a_mistake_is_shown_in_the_tab(city, label, typed, says):
    tab = Tab(city)
    tab.fill(label, typed)
    tab.click("Run forecast")
    assert says in tab.text
    assert not tab.charts


def test_an_empty_campaign_is_told_what_it_lacks():
    tab = Tab(pk.Campaign())
    for page, action in [
        ("Forecast", "Run forecast"),
        ("Levers", "Try every move"),
        ("Preview", "Preview the next turn"),
    ]:
        tab.click(page)
        tab.click(action)
        assert "nothing to choose for “System”" in tab.text


def test_the_players_see_nothing_of_it(city):
    city.fork("the Dyers did it")
    tab = Tab(city)
    tab.context.switch(viewer=PARTY_VIEW)
    assert not list(tab.visible(widgets.Button))
    assert "Dyers" not in tab.text


def test_in_a_kernel_work_runs_beside_the_clicks_and_stops_when_told(city):
    shown, ended = [], threading.Event()

    def endless(tell):
        try:
            while True:
                tell(1, 4)
                ended.wait(0.01)
        finally:
            ended.set()

    async def until(condition):
        while not condition():
            await asyncio.sleep(0.01)

    async def kernel():
        job = Job(ScreenContext(city), shown.append)
        job.start(endless)
        await until(lambda: job._bar.value == 0.25)
        job.stop()
        await until(ended.is_set)
        assert "Stopped" in job.message.value
        job.start(lambda tell: "done")
        await until(lambda: shown)

    asyncio.run(asyncio.wait_for(kernel(), 60))
    assert shown == ["done"]


@pytest.fixture
def batch_by_batch(monkeypatch):
    """Lets the dashboard play a batch of ten futures for each release."""
    allowed = threading.Semaphore(0)

    class Held(Crew):
        def map(self, calls):
            return (allowed.acquire(timeout=60) and work(runs) for work, runs in calls)

    monkeypatch.setattr(running, "ACTOR_TURNS_A_CREW_BATCH", 120)
    monkeypatch.setattr("politik.widgets.whatif.job.shared_crew", lambda: Held(0))
    yield allowed
    allowed.release(100)


async def showing(tab, text):
    while text not in tab.text:
        await asyncio.sleep(0.01)


def test_a_forecast_is_shown_from_its_first_futures_and_sharpens(city, batch_by_batch):
    async def kernel():
        tab = Tab(city)
        tab.fill("Futures", "60")
        tab.click("Run forecast")
        for batches, runs in ((1, 10), (3, 40), (2, 60)):
            batch_by_batch.release(batches)
            await showing(tab, f"{runs} futures: ")
            assert city.forecast(runs=runs)._html() in tab.text
            assert tab.charts[0]["data"]
            assert ("Show me a future" in tab.text) == (runs == 60)

    asyncio.run(asyncio.wait_for(kernel(), 60))


def test_a_stopped_forecast_stays_as_far_as_it_was_shown(city, batch_by_batch):
    async def kernel():
        tab = Tab(city)
        tab.click("Run forecast")
        batch_by_batch.release()
        await showing(tab, "10 futures: ")
        tab.click("Stop")
        assert "10 futures: " in tab.text
        tab.click("Show me")
        assert len(city.branches) == 1

    asyncio.run(asyncio.wait_for(kernel(), 60))


def test_work_that_is_running_is_taken_up_after_a_switch(city):
    shown, may_end = [], threading.Event()
    context = ScreenContext(city)

    async def kernel():
        screen = Screen(context, lambda: (Html(), Job(context, shown.append)))
        screen.children[-1].start(lambda tell: may_end.wait() and (tell(1, 1) or "done"))
        context.switch(city.fork("a fire"))
        may_end.set()
        while not shown:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(kernel(), 60))
    assert shown == ["done"]


def test_an_unchanged_branch_has_nothing_to_adopt_or_to_undo(city):
    tab = Tab(city.fork("a fire"))
    tab.act("adopt", "a fire")
    assert "already has all of" in tab.text
    assert "undo" not in tab.text.lower()


def test_discarding_names_what_is_lost_and_asks_again_if_that_changes(city):
    alt = city.fork("a fire")
    alt["guilds"].play_turn()
    tab = Tab(city)
    tab.act("discard", "a fire")
    assert "That loses 1 step (Guilds, week 1) for good." in tab.text
    alt["guilds"].play_turn()
    tab.answer("yes")
    assert city.branches == ["a fire"]
