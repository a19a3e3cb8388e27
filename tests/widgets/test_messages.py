"""What a click sends to the browser, whose time goes with the number of messages."""

import asyncio
from collections import namedtuple

import comm
import ipywidgets as widgets
import pytest

import politik as pk
from politik.widgets.kit import lazy
from tests.widgets.by_label import Panel

Message = namedtuple("Message", "kind widget state")


@pytest.fixture
def sent(monkeypatch):
    messages = []

    def publish(self, kind, data=None, **_):
        messages.append(Message(kind, self.comm_id, (data or {}).get("state", {})))

    monkeypatch.setattr(comm.DummyComm, "publish_msg", publish)
    return messages


def named_in(state):
    links = [*state.get("children", ()), state.get("layout"), state.get("style")]
    return {link.removeprefix("IPY_MODEL_") for link in links if link}


@pytest.mark.slow
@pytest.mark.parametrize("label", ["Wheel", "Web", "Chronicle", "Set up", "Players' view"])
def test_a_new_page_is_sent_as_it_stands_and_only_its_charts_follow(sent, label):
    panel = Panel(pk.example("succession"), pk.dashboard)
    sent.clear()
    panel.click(label)
    new = {each.widget for each in sent if each.kind == "comm_open"}
    updates = [each.state for each in sent if each.kind == "comm_msg" and each.widget in new]
    assert len(new) > 10
    assert {key for state in updates for key in state} <= {"figure"}


def test_the_browser_has_each_widget_before_it_is_named(sent):
    panel = Panel(pk.example("realm"), pk.dashboard)
    for label in ["Wheel", "Play turn", "Web", "Undo", "Export", "Players' view", "Web"]:
        panel.click(label)
    known = set()
    for each in sent:
        assert named_in(each.state) <= known
        if each.kind == "comm_open":
            known.add(each.widget)
    assert len(known) > 100


def test_in_a_kernel_the_old_screen_falls_silent_at_once_and_is_closed_later(sent, monkeypatch):
    monkeypatch.setattr(lazy, "CLOSING_DELAY", 0)
    panel = Panel(pk.example("succession"), pk.dashboard)
    old = panel.buttons()["Next week"]
    name = old.model_id

    async def switch():
        panel.click("Players' view")
        sent.clear()
        old.description = "Too late"
        assert old.comm and sent == []
        await asyncio.sleep(0.01)

    asyncio.run(switch())
    assert Message("comm_close", name, {}) in sent


def test_a_gm_can_size_a_panel_and_put_it_in_a_box(sent):
    screen = pk.panel(pk.example("succession")["wheel"])
    screen.layout.width = "600px"
    assert sent[-2].state["width"] == "600px"
    assert named_in(sent[-1].state) == {sent[-2].widget}
    screen.layout = widgets.Layout(width="700px")
    assert named_in(sent[-1].state) == {screen.layout.model_id}
    widgets.HBox([screen])
    assert screen.model_id in named_in(sent[-1].state)
