"""A click is kept whole or not at all, and is undone whole."""

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.widgets.kit import Board, Form, ScreenContext, cells, fields
from tests.storage.portraits import after_restart
from tests.widgets.by_label import Panel


@pytest.fixture
def camp(tmp_path):
    camp = pk.example("factions")
    camp.save(tmp_path / "game.politik")
    return camp


def test_a_refused_form_changes_nothing_and_keeps_what_was_typed(camp):
    first, second = camp["factions"].table().index[:2]
    before, saved = read(camp).world, camp.path.read_bytes()
    panel = Panel(camp["factions"])
    panel.click("Factions")
    panel.click("Save Faction", name=first, power="9", new_name=second)
    assert "is taken" in panel.text()
    assert (read(camp).world, camp.path.read_bytes()) == (before, saved)
    panel.click("Save Faction", new_name="The Ninth")
    assert after_restart(camp.path)["factions"].table().loc["The Ninth", "power"] == 9
    camp.undo()
    assert read(camp).world == before


def test_undo_takes_back_a_reroll_and_then_the_turn_also_after_a_restart(camp):
    turn = camp["factions"].play_turn().text
    reroll = camp.reroll().text
    camp = after_restart(camp.path)
    panel = Panel(camp["factions"])

    def told():
        return "\n".join(camp.journal().query("turn == 1")["text"])

    panel.click("Undo")
    assert told() == turn != reroll
    assert "Undone: the reroll of" in panel.text()
    panel.click("Undo")
    assert camp["factions"].turn == 0
    panel.click("Redo")
    assert told() == turn
    panel.click("Redo")
    assert told() == reroll
    camp.undo()
    assert camp["factions"].turn == 0


def test_undo_takes_back_a_whole_season_where_a_cell_takes_back_a_week():
    camp = pk.example("city")
    panel = Panel(camp["influence"])
    panel.click("Finish the season")
    assert camp["influence"].turn == 13
    panel.click("Undo")
    assert camp["influence"].turn == 0
    panel.click("Redo")
    camp.undo()
    assert camp["influence"].turn == 12
    panel.click("Redo")
    assert camp["influence"].turn == 13


def removal_form(camp):
    who = fields.thing("name", "Actor", read(camp).cast)
    form = Form(ScreenContext(camp), "", [who], {"Remove": camp.remove_actor})
    read(camp).store.listen(form.refresh)
    form.refresh()
    return form, who


def test_a_list_keeps_its_choice_through_a_rename_and_goes_blank_after_a_removal(camp):
    form, who = removal_form(camp)
    heard = []
    who.value = camp.actors().index[3]
    who.widget.observe(lambda change: heard.append(change["new"]), "value")
    camp.rename(who.value, "Aardvark")
    assert heard == ["Aardvark"]
    cast = set(camp.actors().index)
    form.buttons[0].click()
    form.buttons[0].click()
    assert set(camp.actors().index) == cast - {"Aardvark"}
    assert "Choose from “Actor” first" in form.message.value
    camp.undo()
    assert who.value == "Aardvark"


def test_a_redraw_leaves_what_is_typed_in_a_form_and_follows_the_rest(camp):
    game, name = camp["factions"], camp["factions"].table().index[0]
    panel = Panel(game)
    panel.click("Factions")
    form = next(each for each in panel.visible(Form) if "new_name" in each.fields)
    form.fields["theme"].widget.value = "half a thou"
    game.edit(name, theme="from a cell", power=7)
    camp.rename(name, "Another name")
    assert (form.fields["theme"].value, form.fields["power"].value) == ("half a thou", 7)


def test_a_board_acts_on_what_its_control_was_drawn_for(camp):
    key, name = next(iter(read(camp).cast().items()))
    actions = {"remove": lambda name, _: camp.remove_actor(name)}
    board = Board(ScreenContext(camp), lambda: cells.soft(""), actions, things=read(camp).cast)
    cast = set(camp.actors().index)
    camp.rename(name, "Zed")
    board.act("remove", key)
    camp.add_actor("Zed")
    board.act("remove", key)
    assert set(camp.actors().index) == cast - {name} | {"Zed"}
    assert "is gone" in board.message.value
