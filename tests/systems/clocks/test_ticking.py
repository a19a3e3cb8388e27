"""Clocks move by hand, by pace and by fortune, and tell what they reach."""

import pytest

import politik as pk
from tests.systems.clocks.cities import emberwick, filled, happenings, refused

PORTENT = "reaches a portent"


@pytest.mark.parametrize(
    ("tier", "faces", "gain"),
    [
        (1, [3], 1),
        (1, [4], 2),
        (2, [1, 5], 2),
        (3, [2, 6, 5], 3),
        (3, [6, 6, 1], 5),
        (3, [6, 6, 6], 5),
        (0, [6, 3], 1),
        (0, [4, 6], 2),
        (0, [6, 6], 3),
    ],
)
def test_the_fortune_roll(tier, faces, gain):
    _, city = emberwick(tier)
    city.play_turn(rolls={"Lamplighters": faces})
    assert city.clocks()["filled"].tolist() == [gain, 0]


def test_an_owner_rolls_for_each_clock_in_order_by_the_house_rules():
    _, city = emberwick(1, poor_roll=0, good_roll=4)
    city.add_clock("Judge", 8, "Lamplighters", "fortune")
    report = city.play_turn(rolls={"Lamplighters": [2, 6]})
    assert city.clocks()["filled"].tolist() == [0, 0, 4]
    assert "“Docks” stays at 0 of 8" in report.text


def test_a_tick_stays_within_the_clock_and_tells_each_portent_once_on_the_way():
    camp, city = emberwick()
    city.tick("war", 2)
    assert happenings(camp) == [(PORTENT, "War", "Bread riots")]
    city.tick("War", 99)
    assert happenings(camp) == [(PORTENT, "War", "The gates close"), ("fills", "War", "")]
    assert city.clocks().loc["War"].tolist() == ["", 6, 6, True, True]
    assert "already full" in city.tick("War").text
    assert happenings(camp) == []
    city.tick("War", -99)
    assert (filled(city, "War"), happenings(camp)) == (0, [])


def test_a_full_clock_rolls_nothing_until_it_is_wound_back():
    camp, city = emberwick(1)
    city.tick("Docks", 8)
    refused(camp, "Unused faces", lambda: city.play_turn(rolls=[6]))
    city.tick("Docks", -2)
    city.play_turn(rolls=[6])
    assert happenings(camp) == [("fills", "Docks", "")]


@pytest.mark.parametrize("deed", ["kill", "retire"])
@pytest.mark.parametrize("owner", ["Lamplighters", "Ferrow"])
def test_a_clock_stops_with_its_owner_and_runs_on_when_they_return(deed, owner):
    camp, city = emberwick()
    camp.add_actor("Ferrow")
    city.add_clock("Coup", 9, owner, pace=2)
    getattr(camp, deed)(owner)
    city.play_turn()
    assert filled(city, "Coup") == 0
    assert "Coup" not in city.odds().index
    camp.restore(owner)
    city.play_turn()
    assert filled(city, "Coup") == 2


def test_a_clock_outlasts_its_owner():
    camp, city = emberwick()
    camp.add_actor("Ferrow")
    city.add_clock("Coup", 9, "Ferrow", pace=2)
    assert "Coup, 0 of 9: fills in 5 turns" in camp.actor("Ferrow").text
    city.remove("Lamplighters")
    camp.remove_actor("Ferrow")
    city.play_turn()
    assert city.clocks()[["owner", "filled"]].values.tolist() == [
        ["Lamplighters", 0],
        ["", 0],
        ["", 2],
    ]


def test_an_edit_that_fills_a_clock_says_so():
    camp, city = emberwick()
    city.edit_clock("Docks", filled=5)
    city.edit_clock("Docks", segments=4)
    assert (filled(city, "Docks"), happenings(camp)) == (4, [("fills", "Docks", "")])
    city.edit_clock("Docks", segments=10)
    city.edit_clock("Docks", segments=3, filled=1, owner=None, pace="by hand")
    assert city.clocks().loc["Docks"].tolist() == ["", 1, 3, False, True]
    assert happenings(camp) == []


def test_what_cannot_be_is_refused():
    camp, city = emberwick()
    camp.add_actor("Ferrow")
    for words, call in [
        ("already a clock", lambda: city.add_clock("WAR", 4)),
        ("already a clock", lambda: city.rename_clock("Docks", "war")),
        ("has no owner", lambda: city.add_clock("New", pace="fortune")),
        ("Ferrow is no faction", lambda: city.edit_clock("Docks", owner="Ferrow")),
        ("never reach the portent at 6", lambda: city.edit_clock("War", segments=4)),
        ("7 cannot be filled", lambda: city.add_clock("New", filled=7)),
        ("segments a turn", lambda: city.add_clock("New", pace=-1)),
        ("segments a turn", lambda: city.add_clock("New", pace=True)),
        ("its segment", lambda: city.add_clock("New", portents="Riots")),
        ('Did you mean "Docks"', lambda: city.tick("Dock")),
    ]:
        refused(camp, words, call)


def test_consequences_chain_through_a_rename_with_no_faction():
    camp = pk.Campaign()
    city = camp.add(pk.Clocks)
    city.add_clock("Flood", 4, pace=2)
    city.add_clock("Famine", 3)
    camp.when("fills", "Flood", then=[pk.Tick("Famine", 3)])
    camp.when("fills", "Famine", then=[pk.Note("The mills stop.")])
    city.rename_clock("Flood", "Deluge"), city.rename_clock("Famine", "Hunger")
    assert camp.forecast(weeks=1, runs=5).chance("fills", "Hunger").chance == 0
    assert camp.forecast(weeks=12, runs=5).future(0).when("fills", "Hunger") == 2
    assert "The mills stop." in camp.advance(weeks=2).text
    camp.undo()
    assert city.clocks()["filled"].tolist() == [0, 0]


def test_a_forecast_sees_a_clock_that_fills_and_starts_over():
    camp = pk.Campaign()
    city = camp.add(pk.Clocks)
    city.add_clock("Rent", 2, pace=1)
    camp.when("fills", "Rent", then=[pk.Tick("Rent", -2)], repeat=True)
    assert city.forecast(turns=5, runs=3).future(0).when("fills", "Rent") == 2
    city.play_until(5)
    assert (filled(city, "Rent"), camp.consequences()["times"].tolist()) == (1, [2])
