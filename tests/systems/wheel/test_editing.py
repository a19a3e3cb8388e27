import random

import pytest

import politik as pk
from tests.systems.wheel.courts import ALLY, aims_of, answer, court_of, influence, kinds


def test_aims_can_be_reordered_reworded_and_dropped():
    _, court = court_of(Ann=9, Bo=9)
    for text in ("One", "Two", "Three"):
        court.add_aim("Ann", text)
    court.add_aim("Bo", "Not three", conflicts_with=["three"])
    court.edit_aim("Ann", "three", text="Trois", priority=1)
    court.remove_aim("Ann", "One", reason="she lost heart")
    assert aims_of(court, "Ann") == ["Trois", "Two"]
    assert court.aims()["conflicts_with"].tolist() == ["Not three", "", "Trois"]


def test_the_first_aim_brings_a_reminder_of_the_other_kind():
    _, court = court_of(Ann=9)
    assert court.add_aim("Ann", "War").warnings == ["Ann should also have a personal Aim."]
    assert court.add_aim("Ann", "Love", kind="personal").warnings == []


def test_the_gm_can_crown_and_uncrown():
    ruler, claimant = {"status": "ruler"}, {"status": "claimant", "influence": 3}
    _, court = court_of(Queen=ruler, Ann=claimant, Bo=12)
    court.edit("Bo", status="ruler")
    assert court.table()["status"].tolist() == ["subject", "claimant", "ruler"]
    court.edit("Bo", status="subject")
    assert court.ruler == "Ann"


def test_influence_zero_is_a_fall_and_more_brings_a_figure_back():
    camp, court = court_of(Ann=9)
    court.edit("Ann", influence=0, reason="exile")
    assert not court.table().loc["Ann", "active"]
    court.edit("Ann", influence=4)
    assert court.table().loc["Ann", ["influence", "active"]].tolist() == [4, True]
    assert "exile" in " ".join(camp.journal()["text"])


def test_an_edit_during_a_trial_sets_what_the_table_shows():
    camp, court = court_of(Ann=ALLY, Bo=9)
    court.trigger("trial", "Ann", rolls=[5, 5, 4])
    court.edit("Ann", influence=15)
    court.edit(pk.PARTY, influence=16)
    assert (influence(court)["Ann"], court.party_influence) == (15, 16)
    answer(camp, "trial", "innocent")
    assert (influence(court)["Ann"], court.party_influence) == (18, 18)


def test_removing_a_figure_takes_their_trial_with_them():
    camp, court = court_of(Ann=9, Bo=9)
    court.trigger("trial", "Ann", "Bo", [1, 2])
    court.remove("Bo")
    assert (influence(court), kinds(camp), len(court.matters())) == ({"Ann": 9}, [], 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda court: court.add_figure("Bo", 19), "influence cannot be 19"),
        (lambda court: court.add_figure("Bo", sphere="magic"), "sphere cannot be 'magic'"),
        (lambda court: court.add_figure("Bo", sentiment="fond"), "one of: enemy"),
        (lambda court: court.add_figure("Bo", status="ruler"), "Ann already rules"),
        (lambda court: court.add_figure(pk.PARTY), "no Figure"),
        (lambda court: court.add_aim("Anne", "War"), 'Did you mean "Ann"'),
        (lambda court: court.add_aim("Ann", "War", conflicts_with=["war"]), "itself"),
        (lambda court: court.trigger("trail"), 'Did you mean "trial"'),
        (lambda court: court.trigger("duel", "Ann", "Ann"), "two different"),
        (lambda court: court.trigger("dismissal", "Ann"), "dismiss the ruler"),
        (lambda court: court.edit(pk.PARTY, sphere="sway"), "only Influence"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(call, cause):
    camp, court = court_of(Ann={"status": "ruler"})
    before = camp._timeline.world
    with pytest.raises(pk.PolitikError, match=cause):
        call(court)
    assert camp._timeline.world == before


@pytest.mark.slow
@pytest.mark.parametrize("count", [1, 2, 8])
@pytest.mark.parametrize("seed", range(4))
def test_bounds_hold_through_long_play(seed, count):
    choices = random.Random(seed)
    camp = pk.Campaign(seed=seed)
    court = camp.add(pk.Wheel, wide_bands=seed % 2 == 0, newcomers=seed > 1)
    court.roll_cast(count)
    for _ in range(40):
        court.play_turn()
        court.trigger()
        while (waiting := camp.decisions) and choices.random() < 0.8:
            decision = choices.choice(waiting)
            unlisted = f"Plan {decision.id}" if decision.form == "text" else []
            camp.decide(decision, choices.choice(decision.options or [unlisted]))
        state = court._state
        assert 1 <= court.party_influence <= 18
        assert state.ruler in state.active() or not state.active()
        for actor, figure in state.figures.items():
            trials = [m for m in state.matters.values() if m.kind == "trial"]
            assert figure.held == sum(m.loss for m in trials if m.actors[0] == actor)
            assert (1 <= figure.influence <= 18) if figure.active else figure.influence == 0
            assert 2 <= figure.sentiment <= 12


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_the_example_is_alive_and_busy_after_twelve_turns(seed):
    court = pk.example("succession", seed=seed)["wheel"]
    court.play_until(12)
    in_play = court.table().query("active")
    assert len(in_play) >= 5
    assert in_play["aim"].notna().sum() >= 4
    assert len(court.rumors()) == 8 * 6 + 2 * 20
