"""Affiliations, and the editable tables of powers and types."""

import pytest

import politik as pk
from tests.systems.rebellion.wars import POWERS, standing, war_of


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        ({"kind": "goverment"}, 'Did you mean "government"'),
        ({"scale": 0}, "scale cannot be 0"),
        ({"scale": 21}, "The highest is 20"),
        ({"powers": ["law", "war"]}, "three different powers"),
        ({"powers": ["law", "war", "war"]}, "three different powers"),
        ({"powers": ["law", "war", "plague"]}, "cannot hold plague"),
        ({"powers": ["law", "war", "consolidation"]}, "No power named"),
    ],
)
def test_an_affiliation_needs_a_type_a_scale_and_three_legal_powers(wrong, why):
    camp, war = war_of()
    with pytest.raises(pk.PolitikError, match=why):
        war.add_affiliation("Crown", **{"kind": "government", "scale": 5, "powers": POWERS} | wrong)
    assert "Crown" not in camp.actors().index


def test_names_of_types_and_powers_are_read_as_people_type_them():
    _, war = war_of()
    war.add_affiliation("Knives", "Thieves’ Guild", 3, powers="Raid; shadow  war, PARIAH")
    assert war.table().powers["Knives"] == ("raid", "shadow war", "pariah")


def test_an_outside_power_follows_the_same_rules():
    _, war = war_of()
    war.add_affiliation("Empire", "government", 3, capital=6, powers=POWERS, outside=True)
    war.play_until(2)
    assert standing(war, "Empire") == (4, 4)
    assert war.table().outside["Empire"]


def test_a_rolled_cast_has_a_government_and_legal_powers():
    _, war = war_of()
    war.roll_cast(30)
    table = war.table()
    assert table.kind.iloc[0] == "government"
    for kind, powers in zip(table.kind, table.powers, strict=True):
        assert len(set(powers) & set(war.rules["kinds"][kind]["powers"])) == 3


def test_a_gms_own_power_and_type_are_played_and_saved(tmp_path):
    camp, war = war_of(Crown=8)
    war.set_power("Blockade", check="violence", aim="rival", cost=2, target_capital=-6)
    war.set_kind("Navy", "violence", ["blockade", "raid", "trade"])
    war.add_affiliation("Fleet", "navy", 8, powers=["blockade", "raid", "trade"])
    war.set_power("blockade", cost=3)
    camp.save(tmp_path / "war.politik")

    war = pk.load(tmp_path / "war.politik")["rebellion"]
    war.order("Fleet", "blockade", "Crown")
    war.play_turn(rolls=[11, 10])
    assert war.table().capital.tolist() == [2, 5]
    assert "blockade" not in war_of()[1].powers().index


def test_a_power_or_type_that_nobody_has_can_be_struck_out():
    _, war = war_of(Crown=8)
    war.remove_power("mint")
    war.remove_kind("tribe")
    assert "mint" not in war.kinds().powers["government"]
    assert "mint" not in war.powers().index and "tribe" not in war.kinds().index


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda war: war.remove_power("law"), "Crown holds law"),
        (lambda war: war.remove_kind("government"), "Crown is a government"),
        (lambda war: war.set_rules(max_scale=7), "Crown has scale 8"),
        (lambda war: war.set_kind("tribe", powers=["war", "raid"]), "at least three"),
        (lambda war: war.set_kind("tribe", powers=["war", "raid", "song"]), "song"),
        (lambda war: war.set_power("rest", check="violence"), "fixed by the rules"),
        (lambda war: war.set_power("rade", cost=1), "needs a check"),
        (lambda war: war.edit("Crown", kind="temple"), "cannot hold law or raid"),
    ],
)
def test_a_change_that_would_break_the_tables_is_refused(change, why):
    _, war = war_of(Crown=8)
    before = war.rules
    with pytest.raises(pk.PolitikError, match=why):
        change(war)
    assert war.rules == before
