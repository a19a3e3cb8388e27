"""The panel's forms and boards, worked without a browser."""

import html
import re

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.systems.moot.panel.courting import Courting
from politik.systems.moot.panel.panel import MootPanel
from politik.widgets.kit import Board, Form
from tests.systems.moot.chambers import PC, cell, chamber, go_to


def parts(widget, kind):
    if isinstance(widget, kind):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child, kind)


def opened(moot, tab):
    [panel] = parts(pk.panel(moot), MootPanel)
    panel.select(tab)
    return panel


def shown(panel):
    return " ".join(str(getattr(part, "value", "")) for part in parts(panel, object))


def send(panel, label, **values):
    form, button = next(
        (form, button)
        for form in parts(panel, Form)
        for button in form.buttons
        if button.description == label
    )
    for name, value in values.items():
        form.fields[name].value = value
    button.click()
    return form.message.value


def act(panel, action, key="", value=None):
    board = next(board for board in parts(panel, Board) if action in board._actions)
    board.act(action, key, value)
    return board.message.value


@pytest.mark.parametrize("days", [None, 0, 30], ids=["empty", "convened", "adjourned"])
def test_every_tab_opens_and_keeps_a_gms_text_as_text(days):
    moot = pk.Campaign("Test", seed=1).add(pk.Moot)
    if days is not None:
        moot.add_noble("<i>Ada", player=True, home="<i>home")
        moot.add_noble("<i>Vey", "count", "favorable")
        moot.add_item("<i>Aid", kind="review", day=1)
        moot.convene(population=24, attendance=8)
        moot.add_social_event("<i>Regatta", "<i>Vey")
        moot.play_until(days)
    panel = opened(moot, "Play")
    for tab in list(panel._makers):
        panel.select(tab)
    drawn = [getattr(part, "value", "") for part in parts(panel, object)]
    drawn = [each for each in drawn if isinstance(each, str) and each.startswith("<div")]
    assert not any("<i>" in each or "pk-error" in each for each in drawn)
    assert any("&lt;i&gt;Aid" in each for each in drawn) == (days is not None)


def test_the_forms_reach_their_commands():
    _, moot = chamber(Vey="neutral count")
    panel = opened(moot, "Nobles")
    assert "has no UWP" in send(panel, "Convene", pasted="A788A99-C\nBrisa")
    send(panel, "Convene", pasted="Anvil A788A99-C, Brisa C560A32-9", attendance=12)
    assert set(moot.table().home) == {"", "Anvil", "Brisa"}
    send(panel, "Save noble", name="Vey", rank="marquis")
    assert cell(moot, "Vey", "points") == 9

    panel = opened(moot, "Agenda")
    send(panel, "Add item", title="Fleet", kind="review", disposition="neutral")
    send(panel, "Save item", title="Fleet", new_title="Navy", disposition=2)
    send(panel, "Hear it", title="Navy", committee=[read(moot).world.find("Vey")])
    act(panel, "stance", "moot/item/fleet", "against")
    row = moot.agenda().loc["Navy"]
    assert (row.disposition, row.stance, row.committee[:3]) == ("very favorable", "against", "Vey")

    send(opened(moot, "Pool and deeds"), "Record it", reason="Dirt", noble="Vey", shift=2)
    assert moot.pool == 4 + 9

    panel = opened(moot, "Calendar")
    send(panel, "Add event", title="Regatta: late", hosts="Vey", period="night, running late")
    assert moot.social_events().runs_late["Regatta: late"]
    act(panel, "cancel", "1:Regatta: late")
    assert "Regatta: late" not in moot.social_events().index
    send(panel, "Make it happen", event="party invitation")
    assert [each.kind for each in moot.decisions] == ["invitation"]


def test_a_table_is_edited_a_cell_at_a_time_and_restored():
    _, moot = chamber()
    original, panel = moot.rules, opened(moot, "House rules")
    assert "politik&#39;s own" in shown(panel)
    act(panel, "change", "item_table:7", "-3")
    assert moot.rules["item_table"] == original["item_table"] | {"7": -3}
    act(panel, "restore", "item_table")
    assert moot.rules == original


def test_each_character_courts_for_themselves():
    _, moot = chamber(attendance=20, Vey="favorable count")
    moot.add_noble("Bo", "knight", player=True)
    go_to(moot, "evening")
    panel = opened(moot, "Play")
    [courting] = parts(panel, Courting)
    courting.choose("Bo")
    courting.choose("Vey")
    assert "Discuss for 6: Vey" in shown(courting)
    for action in ("attend", "discuss"):
        keys = re.findall(rf'data-action="{action}" data-key="([^"]*)"', shown(courting))
        act(panel, action, html.unescape(keys[3 if action == "discuss" else 0]))
    assert (moot.diary("Bo").spent.to_dict(), len(moot.diary(PC))) == ({"Vey": 6}, 0)


def test_the_players_get_the_chamber_without_controls_or_odds():
    camp, moot = chamber(attendance=20)
    moot.add_item("Aid for Brisa")
    panel = opened(camp.player_view()["moot"], "What the players know")
    assert "Aid for Brisa" in shown(panel)
    assert "the Moot is" not in shown(panel)
    assert "data-action" not in shown(panel)
    assert not list(parts(panel, Form))
