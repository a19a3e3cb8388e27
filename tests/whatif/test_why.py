"""Causes are planted, and must be found. Nothing else may be."""

import pytest

import politik as pk


def court():
    """Each Aim succeeds on 7 or more, and nobody's dice touch anybody else's."""
    camp = pk.Campaign(seed=4)
    wheel = camp.add(pk.Wheel, events=False, target=7)
    wheel.add_figure("Giant", 18, sentiment=7)
    for name, aim in (
        ("Orrin", "Buy the Legion"),
        ("Quill", "Stage a play"),
        ("Voss", "Plant a vine"),
    ):
        wheel.add_figure(name, 8, sentiment=7)
        wheel.add_aim(name, aim)
    camp.add_actor("Piero")
    return camp


def test_what_set_off_a_consequence_is_the_cause_and_noise_is_left_out():
    camp = court()
    camp.when("is achieved", "Buy the Legion", [pk.Kill("Piero"), pk.Retire("Giant")])
    why = camp.forecast(weeks=2, runs=600, progress=False).why("dies", "Piero")
    assert why.values.tolist() == [["Orrin achieves “Buy the Legion”", 1, 0]]
    assert why.text.splitlines() == [
        "In 100% of the futures where Piero dies, Orrin achieves “Buy the Legion” first; "
        "in the others, 0%.",
        "This shows what goes together. To see what causes it, try the levers.",
    ]
    assert [list(trace.x) for trace in why.plot().data] == [[100], [0]]


def test_a_cause_that_is_not_enough_alone_has_its_worked_out_share():
    camp = court()
    for aim in ("Buy the Legion", "Stage a play"):
        camp.when("is achieved", aim, pk.Shift("Giant", -10))
    why = camp.forecast(weeks=1, runs=2000, progress=False).why("has fallen", "Giant")
    shares = why.set_index(why.happening.str.partition(" achieves ")[2])[
        ["share_with", "share_without"]
    ]
    assert "“Plant a vine”" not in shares.index
    # One succeeds and the other fails, among the futures in which not both succeed.
    alone = (21 / 36) * (15 / 36) / (1 - (21 / 36) ** 2)
    for aim in ("Buy the Legion", "Stage a play"):
        assert shares.loc[f"“{aim}”"].tolist() == [1, pytest.approx(alone, abs=0.04)]


def test_an_overthrow_and_the_crowning_that_it_brings_are_told_once():
    camp = pk.Campaign(seed=4)
    wheel = camp.add(pk.Wheel, events=False, target=7)
    wheel.add_figure("Ysolde", 8, status="ruler", sentiment=7)
    wheel.add_figure("Orrin", 8, sentiment=7)
    wheel.add_aim("Orrin", "Buy the Legion")
    camp.add_actor("Piero")
    camp.when("takes the throne", "Orrin", pk.Kill("Piero"))
    future = camp.forecast(weeks=1, runs=300, policy={"aims": "idle"}, progress=False)
    assert set(future.why("dies", "Piero").happening) == {
        "Orrin achieves “Buy the Legion”",
        "Orrin takes the throne",
    }


@pytest.mark.parametrize("trigger", ["dies", "has fallen"])
def test_a_death_that_is_a_fall_too_is_told_once_by_what_set_things_off(trigger):
    camp = court()
    camp.when("is achieved", "Buy the Legion", pk.Kill("Voss"))
    camp.when(trigger, "Voss", pk.Kill("Piero"))
    why = camp.forecast(weeks=1, runs=300, progress=False).why("dies", "Piero")
    assert set(why.happening) == {"Orrin achieves “Buy the Legion”", f"Voss {trigger}"}


def test_a_clock_with_the_title_of_an_aim_is_not_said_to_be_achieved():
    camp = court()
    camp.add(pk.Clocks).add_clock("Buy the Legion", 4, filled=3)
    camp.when("is achieved", "Buy the Legion", pk.Tick("Buy the Legion"))
    camp.when("fills", "Buy the Legion", pk.Kill("Piero"))
    why = camp.forecast(weeks=1, runs=300, progress=False).why("dies", "Piero")
    assert set(why.happening) == {"Orrin achieves “Buy the Legion”", "“Buy the Legion” fills"}


def test_what_only_restates_the_outcome_is_left_out():
    camp = court()
    camp["wheel"].edit("Quill", status="ruler", influence=9)
    camp["wheel"].edit("Orrin", status="claimant")
    future = camp.forecast(weeks=3, runs=600, progress=False)
    for question in (("takes the throne", "Orrin"), ("still rules", "Quill")):
        said = " ".join(future.why(*question).happening)
        assert "throne" not in said and "overthrown" not in said


def test_with_no_cause_it_finds_none_however_early_the_outcome_comes():
    why = court().forecast(weeks=3, runs=1500, progress=False).why("is achieved", "Plant a vine")
    assert why.empty and why.text.startswith("Nothing that happens earlier")


def test_a_certainty_has_no_why():
    future = court().forecast(weeks=1, runs=20, progress=False)
    with pytest.raises(pk.PolitikError, match="true in none of these futures"):
        future.why("has fallen", "Giant")
