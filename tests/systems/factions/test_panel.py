"""The panel's controls, worked without a browser."""

import pytest

import politik as pk
from politik.core.viewers import PARTY_VIEW
from politik.systems.factions.panel.grid import AllocationGrid
from politik.systems.factions.panel.panel import FactionsPanel
from politik.widgets.kit import Board, Form, ScreenContext
from politik.widgets.panels import SystemPage
from tests.systems.factions.games import LOSE, WIN, game_of, power


def parts(widget, kind=object):
    found = [widget] if isinstance(widget, kind) else []
    return found + [
        each for child in getattr(widget, "children", ()) for each in parts(child, kind)
    ]


class Panel:
    def __init__(self, game):
        self.game, self.screen = game, pk.panel(game)
        (self.tabs,) = parts(self.screen, FactionsPanel)

    def page(self, title):
        self.tabs.select(title)
        return self.tabs._pages[title]

    def send(self, title, label, /, **typed):
        """Fill in the form that has this button, press it, and return what the form says."""
        for form in parts(self.page(title), Form):
            for button in form.buttons:
                if button.description == label:
                    for name, value in typed.items():
                        form.fields[name].value = value
                    button.click()
                    return form.message.value
        raise LookupError(label)

    def act(self, title, action, key, value=None):
        (board,) = [each for each in parts(self.page(title), Board) if action in each._actions]
        board.act(action, key, value)
        return board.message.value

    def spend(self, spender, target, typed):
        cell = " ".join(map(self.game._world.find, (spender, target)))
        return self.act("Play", "points", cell, typed)


def shown(widget):
    return "".join(str(getattr(each, "value", "")) for each in parts(widget))


def test_the_grid_makes_room_from_own_points_and_the_policys_but_not_the_gms():
    camp, game = game_of(Ash=4, Bell=1, Crow=1, rules={"allocation": "ties"})
    camp.relate("Ash", "Bell", "ally")
    panel = Panel(game)
    panel.spend("Ash", "Crow", "-3")
    assert game.allocations().loc["Ash"].tolist() == [0, 1, -3]
    assert "cannot spend 5" in panel.spend("Ash", "Ash", "1")
    assert "whole numbers" in panel.spend("Ash", "Bell", "0.5")
    assert "cannot hinder itself" in panel.spend("Ash", "Ash", "-1")
    panel.spend("Ash", "Crow", "")
    assert game.allocations().loc["Ash"].tolist() == [0, 1, 0]
    panel.act("Play", "reset", camp._timeline.world.find("Ash"))
    assert game.allocations().loc["Ash"].tolist() == [2, 2, 0]


def test_a_kept_row_outlasts_an_agenda():
    _, game = game_of(Ash=4, Bell=1)
    panel, ash = Panel(game), game._world.find("Ash")
    panel.spend("Ash", "Bell", "2")
    panel.act("Play", "keep", ash, True)
    game.play_turn([*LOSE, *WIN])
    panel.spend("Ash", "Ash", "3")
    game.roll_agendas()
    assert game.allocations().loc["Ash"].tolist() == [3, 2]


def test_a_large_cast_is_shown_a_page_at_a_time():
    _, game = game_of()
    game.roll_cast(20)
    panel = Panel(game)
    panel.act("Play", "page", "14")
    (grid,) = parts(panel.screen, AllocationGrid)
    assert "Agendas 15 to 20 of 20" in grid.surface.value
    assert grid.surface.value.count('type="number"') == 6 * 21


def test_factions_are_edited_split_revived_and_removed():
    _, game = game_of(Ash=5, Bell=2)
    panel = Panel(game)
    panel.send("Factions", "Save Faction", name="Bell", traits="shy, vain", new_name="Knell")
    panel.send("Factions", "Change Traits", faction="Knell", lose="shy", gain="bold")
    assert game.table().loc["Knell", "traits"] == "vain, bold"
    assert "for all or for none" in panel.send("Factions", "Split", into="Coal: 4\nSoot")
    panel.send("Factions", "Split", into="Coal: 4\n\nSoot:1")
    panel.send("Factions", "Save Faction", name="Ash", power=2)
    panel.send("Factions", "Remove", name="Soot")
    assert power(game) == {"Ash": 2, "Knell": 2, "Coal": 4}


def test_the_agenda_form_warns_of_the_cost_and_rewords_only_once():
    _, game = game_of(Ash=3, Bell=2)
    panel = Panel(game)
    panel.send("Agendas", "Save Agenda", objective="a prize", reword=True)
    (form,) = parts(panel.page("Agendas"), Form)
    form.fields["objective"].value = "a crown"
    assert "Ash drops to Power 2" in shown(form)
    panel.send("Agendas", "Save Agenda", responds_to=(game._world.find("Bell"), 1))
    assert power(game)["Ash"] == 2
    assert game.agendas("Ash")["responds_to"].tolist() == ["", "Bell 1"]
    panel.send("Agendas", "Save Agenda", responds_to=None)
    panel.send("History", "Save story", agenda=(game._world.find("Ash"), 1), why="Greed")
    assert game.agendas("Ash")[["why", "responds_to"]].to_numpy().tolist() == [
        ["Greed", ""],
        ["", ""],
    ]


def test_a_timeline_is_written_and_edited_as_lines():
    _, game = game_of(Ash=1, Bell=1)
    panel = Panel(game)
    written = {"steps": "Rain (1 turn)\nMud (deep)", "figures": "Ash, Bell; Vey, the Elder"}
    panel.send("Timelines", "Save Timeline", title="Flood", doom="Ruin", **written)
    assert game.timelines().loc["Flood", "doom_in"] == 3
    assert len(game._state.timelines[0].figures) == 3
    panel.act("Timelines", "edit", game._world.identity("factions/timeline", "Flood"))
    panel.send("Timelines", "Save Timeline", title="Deluge", steps="Rain (4 turns)")
    assert game.timelines().loc["Deluge", ["doom", "doom_in"]].tolist() == ["Ruin", 4]


@pytest.mark.parametrize("turns", [None, 0, 3])
def test_every_page_draws_and_keeps_a_gms_text_as_text(turns):
    nasty = '<img src=x>"</textarea>'
    _, game = game_of()
    if turns is not None:
        game.add_faction(nasty, 2, theme=nasty, motivation=nasty, traits=nasty, place=nasty)
        game.set_agenda(nasty, nasty, nasty, nasty, nasty)
        game.add_timeline(nasty, [nasty] * 3, nasty, nasty, nasty)
        game.add_news(nasty)
    if turns:
        game.play_turn(WIN)
        game.explain(nasty, nasty, nasty)
        game.play_until(turns)
    panel = Panel(game)
    for title in panel.tabs._makers:
        page = panel.page(title)
        html = [each.value for each in parts(page) if "<div" in str(getattr(each, "value", ""))]
        assert html
        assert "<img" not in "".join(html)


def test_the_players_page_follows_play_and_holds_no_secret_or_control():
    camp = pk.example("factions")
    context = ScreenContext(camp)
    context.switch(viewer=PARTY_VIEW)
    panel = SystemPage(context, "factions")
    panel.refresh()
    camp["factions"].add_news("A fair", seen=True)
    panel.refresh()
    assert "A fair" in shown(panel)
    assert "rebuild the north wall" in shown(panel)
    for secret in ("sunken bell", "Wet footprints", "King Tide", "data-action"):
        assert secret not in shown(panel)
    assert not parts(panel, Form)


def test_a_card_is_for_its_own_faction_and_its_own_roll():
    camp, game = game_of(Ash=3)
    panel, roll = Panel(game), f"{game._world.find('Ash')} 1"
    game.play_turn(LOSE)
    camp.rename("Ash", "Ember")
    panel.act("Play", "why", roll, "Greed")
    assert game.agendas()["why"].tolist() == ["Greed"]
    decision = str(next(each.id for each in camp.decisions if each.kind == "failure"))
    game.play_turn(LOSE)
    assert "is gone" in panel.act("Play", "why", roll, "Sloth")
    assert "settled already" in panel.act("Play", "abandon", decision)


def test_abandon_is_not_for_the_next_agenda():
    _, game = game_of(Ash=5)
    panel, row = Panel(game), f"{game._world.find('Ash')} 1"
    panel.act("Agendas", "abandon", row)
    game.roll_agendas()
    assert "is gone" in panel.act("Agendas", "abandon", row)
    assert power(game) == {"Ash": 4}


def test_a_cell_of_the_grid_is_refused_once_its_faction_or_agenda_has_gone():
    _, game = game_of(Ash=4, Bell=2, Crow=2)
    panel = Panel(game)
    game.remove("Bell")
    game.abandon("Crow")
    assert "is gone" in panel.spend("Ash", "Bell", "1")
    assert "is gone" in panel.spend("Bell", "Ash", "1")
    assert "Crow has no Agenda now" in panel.spend("Ash", "Crow", "1")


def test_a_timelines_buttons_and_form_follow_it_through_a_new_title():
    _, game = game_of()
    for title in ("Flood", "Fire"):
        game.add_timeline(title, ["Soon"], "Ruin")
    panel, fire = Panel(game), game._world.identity("factions/timeline", "Fire")
    panel.act("Timelines", "edit", fire)
    panel.send("Timelines", "Save Timeline", title="Blaze")
    panel.send("Timelines", "Save Timeline", doom="Ashes")
    assert game.timelines()["doom"].to_dict() == {"Flood": "Ruin", "Blaze": "Ashes"}
    panel.act("Timelines", "remove", fire)
    assert "is gone" in panel.act("Timelines", "remove", fire)
    assert list(game.timelines().index) == ["Flood"]


def test_a_form_that_is_refused_or_ends_an_agenda_says_so_in_the_pages_words():
    _, game = game_of(Ash=4, Bell=2)
    panel = Panel(game)
    assert "is taken" in panel.send("Factions", "Save Faction", power=9, new_name="Bell")
    assert power(game) == {"Ash": 4, "Bell": 2}
    assert "“Power” cannot be 11" in panel.send("Factions", "Add Faction", name="Crow", power=11)
    said = panel.send("Factions", "Save Faction", name="Bell", new_name="", divine=True)
    assert "Bell no longer wants" in said
    assert "No splinter takes over" in panel.send("Factions", "Split", into="Coal\nSoot")
