"""The GM's own dice: `rolls=`, `amend` and `reroll`."""

import numpy as np
import pytest

import politik as pk
from tests.core.faces import faces
from tests.storage.portraits import after_restart, portrait


def seeded(camp):
    """What the coming turn rolls when nothing is typed in."""
    trial = camp.fork("trial", again=True)
    trial["city"].play_turn()
    return faces(trial)


def test_a_list_is_used_in_the_order_that_the_rules_roll(camp, city):
    city.play_turn(rolls=[1, 1, 1, 6, 3, 4])
    assert faces(camp) == {"Guild": [1, 6], "Temple": [1, 3], "Watch": [1, 4]}
    assert list(city.board().outcome) == ["success", "failure", "success"]


def test_dice_not_given_come_from_the_seed(camp, city):
    expected = seeded(camp)
    city.play_turn(rolls={" gUILD ": [1, 2], "Temple": [None]})
    assert faces(camp) == expected | {"Guild": [1, 2]}


@pytest.mark.parametrize("given", [(1, 2), np.array([1, 2]), range(1, 3)], ids=type)
def test_faces_may_come_in_any_sequence(camp, city, given):
    city.play_turn(rolls={"Guild": given})
    assert faces(camp)["Guild"] == [1, 2]


def test_the_journal_marks_typed_dice_and_no_others(camp, city):
    city.play_turn(rolls={"Guild": [1, 5]})
    journal = camp.journal()
    typed = journal[journal.typed]
    assert list(typed.actors) == ["Guild", "Guild"]
    assert "1d6 [5] (typed in) against 4" in typed.text.iloc[1]
    assert not journal[~journal.typed].text.str.contains("typed in").any()


@pytest.mark.parametrize(
    ("rolls", "cause"),
    [
        ([7], "A d6 cannot show 7"),
        ({"Watch": [1, 0]}, "A d6 cannot show 0"),
        ([1, 1, 1, 6, 6, 6, 2], r"Unused faces in rolls: \[2\]"),
        ({"Guild": [1, 6, 3]}, r"Unused faces for Guild: \[3\]"),
        ({pk.GM: [3]}, "Unused faces"),
        ({"Gild": [1]}, 'Did you mean "Guild"'),
        ({"Guild": [1], "guild": [2]}, "twice"),
        ([2.5], "whole number"),
        ([True], "whole number"),
        ("1 6", "list of faces"),
        ({"Guild": 4}, "list of faces"),
        (range(1, 10**9), "at most"),
    ],
)
def test_an_impossible_or_unused_face_is_refused_and_changes_nothing(camp, city, rolls, cause):
    before = portrait(camp)
    with pytest.raises(pk.PolitikError, match=cause):
        city.play_turn(rolls=rolls)
    assert portrait(camp) == before


def test_amending_is_as_if_the_turn_had_been_played_so(camp, city):
    direct = camp.fork("direct")
    direct["city"].play_turn(rolls={"Guild": [1, 6], "Watch": [1, 1]})
    city.play_turn(rolls={"Guild": [1, 6], "Watch": [2]})
    camp.amend(rolls={"watch": [1, 1]})
    assert camp.compare(direct).empty
    assert list(camp.journal().text) == list(direct.journal().text)


def test_amending_one_roller_keeps_the_faces_that_were_typed_as_a_list(camp, city):
    city.play_turn(rolls=[1, 1, 1, 6, 3, 4])
    camp.amend(rolls={"Temple": [1, 5]})
    assert faces(camp) == {"Guild": [1, 6], "Temple": [1, 5], "Watch": [1, 4]}


def test_amendments_add_up_across_a_restart(camp, city, tmp_path):
    camp.save(tmp_path / "city.politik")
    city.play_turn(rolls=[1, 1, 1, 1, 1, 1])
    camp.amend(outcomes={"Guild": True})
    camp = after_restart(camp.path)
    camp.amend(outcomes={"Watch": True})
    assert list(camp["city"].board().outcome) == ["success", "failure", "success"]
    assert camp["city"].turn == 1


def test_a_face_that_an_amendment_orphans_is_dropped_with_a_note(camp, city):
    city.play_turn(rolls={"Guild": [1, 2]})
    report = camp.amend(outcomes={"Guild": True})
    assert faces(camp)["Guild"] == [1]
    (note,) = report.warnings
    assert "[2]" in note and "Guild" in note


def test_a_typed_face_keeps_its_purpose_when_an_earlier_roll_is_overruled(camp, city):
    city.edit("Guild", influence="d8")
    # Recruitment, a check of 5, and 7 recruits.
    city.play_turn(rolls={"Guild": [2, 5, 7]})
    recruited = city.table().members["Guild"]
    report = camp.amend(outcomes={"Guild": True})
    assert faces(camp)["Guild"] == [2, 7]
    assert city.table().members["Guild"] == recruited
    assert "[5]" in report.warnings[0]


def test_any_command_can_be_amended(camp, city):
    city.edit("Guild", members=50, reason="a feast")
    camp.amend(members=40)
    assert "members 30 → 40; reason: a feast" in camp.journal().text.iloc[-1]


@pytest.mark.parametrize("amendment", [{"rolls": {"Guild": [9]}}, {"outcome": {"Guild": True}}])
def test_a_refused_amendment_leaves_the_turn_as_it_was(camp, city, amendment):
    city.play_turn()
    before = portrait(camp)
    with pytest.raises(pk.PolitikError):
        camp.amend(**amendment)
    assert portrait(camp) == before


def test_one_undo_takes_back_a_turn_however_often_it_was_redone(camp, city):
    before = portrait(camp)
    city.play_turn()
    camp.amend(rolls=[1])
    camp.reroll()
    camp.undo()
    assert portrait(camp) == before


def test_each_reroll_has_fresh_dice_and_the_turn_keeps_its_arguments(camp, city):
    city.roll_cast(20)
    city.play_turn(rolls={"Guild": [1, 6]}, abstain=["Watch"])
    thrown = [faces(camp)]
    for _ in range(3):
        camp.reroll()
        assert faces(camp) not in thrown
        thrown.append(faces(camp))
    assert (city.turn, "Watch" in thrown[-1], camp.journal().typed.any()) == (1, False, False)


def test_amending_after_a_reroll_keeps_the_rerolled_dice(camp, city):
    city.play_turn()
    camp.reroll()
    rerolled = faces(camp)
    camp.amend(rolls={"Guild": [1, 6]})
    assert faces(camp) == rerolled | {"Guild": [1, 6]}


def test_advance_takes_no_dice_but_can_be_rerolled(camp, city):
    first = camp.advance(weeks=6).text
    for amendment in ({"rolls": [1]}, {"outcomes": {"Guild": True}}):
        with pytest.raises(pk.PolitikError, match="advance takes no dice"):
            camp.amend(**amendment)
    assert camp.reroll().text != first
    assert (camp.day, city.turn) == (42, 6)


@pytest.mark.parametrize("command", ["amend", "reroll"])
def test_a_new_campaign_or_branch_has_no_step_to_play_again(camp, command):
    for fresh in (pk.Campaign("Empty"), camp.fork("what if")):
        with pytest.raises(pk.PolitikError, match="no step"):
            getattr(fresh, command)()
