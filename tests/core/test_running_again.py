"""Running a cell again, and Restart & Run All."""

import pytest

import politik as pk
from tests.storage.portraits import after_restart, portrait


def test_a_set_up_call_is_no_step_the_second_time_even_if_play_changed_things(camp, city):
    camp.relate("Guild", "Watch", -50)
    camp.relate("Guild", "Watch", 80)
    city.edit("Guild", members=99)
    before = portrait(camp)
    assert camp.add(pk.InfluenceDice, name="city") == city
    assert city.add_organization(" guild", 6, members=30).title == "Already done"
    assert camp.relate("Guild", "Watch", "negative").title == "Already done"
    assert portrait(camp) == before
    camp.undo()
    assert city.table().members["Guild"] == 30


def test_again_forces_it(camp):
    camp.relate("Guild", "Watch", -50)
    camp.relate("Guild", "Watch", 80)
    camp.relate("Guild", "Watch", -50, again=True)
    assert list(camp.ties().sentiment) == [-50]


def test_a_cell_does_not_bring_back_whom_play_removed_or_renamed(camp, city):
    camp.remove_actor("Guild")
    camp.rename("Temple", "Shrine")
    for name in ("Guild", "Temple"):
        city.add_organization(name, "d6", members=30)
    camp.rename("Temple", "Shrine")
    assert list(city.table().index) == ["Shrine", "Watch"]


def test_a_call_that_was_undone_can_be_made_anew(camp, city):
    camp.undo()
    city.add_organization("Watch", "d6", members=30)
    assert "Watch" in city.table().index


def test_a_call_made_on_a_branch_counts_here_only_once_it_is_adopted(camp):
    other = camp.fork("what if")
    other.add_note("An omen.")
    camp.adopt(other)
    assert camp.add_note("An omen.").title == "Already done"
    camp.undo()
    assert camp.add_note("An omen.").text == "An omen."


def test_a_changed_cell_is_told_to_edit(city):
    with pytest.raises(pk.PolitikError, match="edit"):
        city.add_organization("Guild", "d8")


def test_play_turn_always_plays_and_play_until_never_twice(city):
    city.play_turn(), city.play_turn()
    assert city.play_until(1).title == "Already played"
    city.play_until(3), city.play_until(3)
    assert city.turn == 3


SYSTEMS = ["Wheel", "FactionGame", "InfluenceDice", "Moot", "Rebellion", "Clocks"]


def run_notebook(path, system):
    camp = pk.load(path, default=lambda: pk.Campaign("Ember", seed=7))
    game = camp.add(getattr(pk, system), name="game")
    game.roll_cast(4)
    if system == "Moot":
        game.convene(attendance=12)
    camp.add_actor("Tam the Spy", secret=True)
    camp.relate("Tam the Spy", pk.PARTY, "ally")
    camp.rename("Tam the Spy", "Tam")
    game.play_until(2)
    camp.fork("peace")["game"].play_until(3)
    camp.save(path)
    return camp


@pytest.mark.parametrize("system", SYSTEMS)
def test_restart_and_run_all_leaves_a_played_campaign_as_it_is(tmp_path, system):
    camp = run_notebook(tmp_path / "ember.politik", system)
    camp["game"].play_turn()
    camp["game"].remove(camp["game"].table().index[-1])
    camp.relate("Tam", pk.PARTY, "enemy")
    restarted = after_restart(camp.path).path
    assert portrait(run_notebook(restarted, system)) == portrait(camp)
    assert restarted.read_bytes() == camp.path.read_bytes()


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_same_notebook_gives_the_same_campaign_anywhere(tmp_path, system):
    here, there = (run_notebook(tmp_path / name, system) for name in ("a.politik", "b.politik"))
    assert portrait(here) == portrait(there)
