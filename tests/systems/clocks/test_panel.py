"""The panel, used by its labels."""

import politik as pk
from politik.widgets.kit import Board
from tests.systems.clocks.cities import emberwick, filled
from tests.widgets.by_label import Panel


def click_segment(panel, clock, number):
    key = f"clocks/clock/{clock}:{number}"
    wall = next(it for it in panel.visible(Board) if f'data-key="{key}"' in it.surface.value)
    wall.act("segment", key)


def test_a_click_fills_up_to_its_segment_or_empties_the_last_even_after_a_rename():
    _, city = emberwick()
    panel = Panel(city)
    city.rename_clock("War", "<b>Strife</b>")
    for number, wanted in [(4, 4), (4, 3), (1, 1), (1, 0), (6, 6)]:
        click_segment(panel, "war", number)
        assert filled(city, "<b>Strife</b>") == wanted
    panel.set("Wind back <b>Strife</b>")
    assert filled(city, "<b>Strife</b>") == 5
    assert "<b>Strife" not in panel.html()


def test_a_clock_is_made_changed_and_shown_from_nothing():
    camp = pk.Campaign()
    city = camp.add(pk.Clocks)
    panel = Panel(city)
    panel.click("Add clock", title="Alarm", owner=pk.PARTY, pace=2, portents="2: Dogs\n5. Bells")
    assert city.clocks().loc["Alarm"].tolist() == [pk.PARTY, 0, 6, False, True]
    panel.click("Play")
    panel.click("Play turn")
    panel.set("Change Alarm")
    panel.click("Save clock", new_title="Uproar", segments="8", owner="", pace=0)
    assert city.clocks().loc["Uproar"].tolist() == ["", 2, 8, False, True]
    camp.undo()
    panel.set("The players see Alarm", True)
    camp.when("fills", "Alarm", then=[pk.Note("Bells ring")])
    assert "When it fills, you note “Bells ring”." in panel.text()
    theirs = Panel(camp.player_view()["clocks"])
    assert "Dogs" in theirs.text()
    assert [it for it in ("Bells", "a turn", "data-action") if it in theirs.html()] == []


def test_a_campaign_with_only_a_clock_is_ready_to_play():
    camp = pk.Campaign()
    camp.add(pk.Clocks).add_clock("Flood", 4, pace=1)
    assert "Play turn" in Panel(camp["clocks"]).buttons()
    assert "No faction yet" not in Panel(camp, pk.dashboard).text()


def test_factions_and_tracks_are_kept_on_their_page():
    _, city = emberwick()
    panel = Panel(city)
    panel.click("Factions")
    panel.click("Add faction", name="Rats")
    panel.click("Add track", name="Street cred", high="4")
    panel.set("Street cred of Rats", "3")
    panel.set("Tier of Rats", "9")
    assert "runs from 0 to 6" in panel.text()
    panel.click("Save track", name="Street cred", new_name="Fame", first=True)
    assert list(city.table().loc["Rats"].items())[:2] == [("fame", 3), ("tier", 0)]
    panel.click("Remove track")
    assert "fame" in city.table()
    panel.set("Yes, remove it")
    assert "fame" not in city.table()
