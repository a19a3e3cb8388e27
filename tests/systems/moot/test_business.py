"""Hearings, committees, tabling and votes."""

import pandas as pd
import pytest

import politik as pk
from tests.systems.moot.chambers import chamber, go_to, seat


def moot_of(voters, bloc, **rules):
    """With one item, "Aid", to which the Moot is neutral."""
    camp, moot = chamber(rules=rules)
    seat(moot, bloc - 1, disposition="bloc")
    moot.add_item("Aid", disposition="neutral", day=2)
    moot.convene(population=0, attendance=voters + 2)
    return camp, moot


def result(moot, title="Aid"):
    row = moot.agenda().loc[title]
    return row.share, row.adopted


@pytest.mark.parametrize(
    ("mood", "stance", "faces", "share", "adopted"),
    [
        (0, "for", [4, 4, 5], 55, True),
        (0, "for", [4, 4, 4], 50, False),
        (0, "against", [4, 4, 5], 55, False),
        (0, "against", [4, 4, 4], 50, True),
        (2, "for", [3, 3, 3], 45, False),
        (2, "against", [3, 3, 3], 25, True),
        (-2, "for", [1, 1, 1], 10, False),
        (9, "for", [6, 6, 6], 100, True),
    ],
)
def test_a_vote(mood, stance, faces, share, adopted):
    _, moot = moot_of(20, 1)
    moot.edit_item("Aid", disposition=mood)
    moot.vote("Aid", stance, rolls=faces)
    assert result(moot) == (share, adopted)
    with pytest.raises(pk.PolitikError, match="has had its vote"):
        moot.vote("Aid")


def test_a_unanimous_bloc_of_21_gets_only_ten():
    assert moot_of(21, 21)[1].bloc_modifier == 10


def test_a_moot_without_voters_cannot_vote():
    moot = pk.Campaign("Test").add(pk.Moot)
    moot.add_item("Aid")
    with pytest.raises(pk.PolitikError, match="Nobody"):
        moot.vote("Aid")


@pytest.mark.parametrize(("floor", "share"), [(False, 35), (True, 53)])
def test_a_majority_can_lose_unless_the_house_rule_is_on(floor, share):
    _, moot = moot_of(21, 11, bloc_floor=floor)
    report = moot.vote("Aid", rolls=[1, 1, 3])
    assert result(moot) == (share, floor)
    assert bool(report.warnings) != floor


@pytest.mark.parametrize(("answer", "adopted"), [("adopt", True), ("reject", False), (None, False)])
def test_the_chair_breaks_ties_by_house_rule(answer, adopted):
    camp, moot = moot_of(20, 1, chair_breaks_ties=True)
    [tie] = moot.vote("Aid", rolls=[4, 4, 4]).decisions
    assert pd.isna(result(moot)[1])
    camp.decide(tie, answer) if answer else camp.dismiss(tie)
    assert result(moot) == (50, adopted)


def test_when_the_bloc_abstains_the_gm_decides():
    camp, moot = moot_of(20, 1)
    camp.dismiss(moot.vote("Aid", "abstain").decisions[0])
    camp.decide(moot.vote("Aid").decisions[0], "adopt")
    assert result(moot)[1]


@pytest.mark.parametrize("answer", ["grant", "deny"])
def test_a_review_has_five_on_its_committee_for_three_days_and_falls_to_the_duke(answer):
    camp, moot = chamber(Vey="neutral count")
    moot.add_item("Fleet", disposition=0, kind="review", day=2)
    moot.convene(population=0, attendance=22)
    go_to(moot, "morning", day=2)
    moot.hear("Fleet", committee=["Vey"])
    row = moot.agenda().loc["Fleet"]
    assert (row.vote_day, len(set(row.committee.split("; "))), row.committee[:3]) == (5, 5, "Vey")
    [discretion] = moot.vote("Fleet", rolls=[1, 1, 1]).decisions
    camp.decide(discretion, answer)
    assert result(moot, "Fleet")[1] == (answer == "grant")


@pytest.mark.parametrize(("supporters", "stage"), [(17, "unsupported"), (18, "in committee")])
def test_a_submission_needs_a_tenth_of_179_voters(supporters, stage):
    _, moot = moot_of(179, 1)
    moot.add_item("Pardon", kind="submission")
    moot.hear("Pardon", supporters)
    assert moot.agenda().stage["Pardon"] == stage


@pytest.mark.parametrize(("bloc", "seats"), [(3, 3), (7, 5)])
def test_a_bloc_of_a_tenth_secures_support_and_fills_the_committee(bloc, seats):
    _, moot = moot_of(30, bloc)
    moot.add_item("Pardon", kind="submission")
    assert not moot.hear("Pardon").decisions
    committee = moot.agenda().committee["Pardon"].split("; ")
    assert moot.table().disposition[committee].tolist() == ["bloc"] * seats


@pytest.mark.parametrize(("bloc", "stance"), [(2, "for"), (7, "against")])
def test_otherwise_support_is_the_gms_call(bloc, stance):
    camp, moot = moot_of(30, bloc)
    moot.add_item("Pardon", kind="submission", stance=stance)
    camp.decide(moot.hear("Pardon").decisions[0], "unsupported")
    with pytest.raises(pk.PolitikError, match="too little support"):
        moot.vote("Pardon")


def test_a_vote_not_held_is_tabled_to_the_next_open_day():
    _, moot = chamber()
    moot.add_item("Aid", day=2)
    moot.convene(population=248, attendance=10)
    go_to(moot, "evening", day=2)
    assert moot.agenda().vote_day["Aid"] == 6
    moot.table_item("Aid", day=8)
    assert moot.agenda().vote_day["Aid"] == 8
    with pytest.raises(pk.PolitikError, match="Choose a day from 2"):
        moot.table_item("Aid", day=1)


def test_an_item_added_for_today_after_the_session_is_taken_tomorrow():
    _, moot = moot_of(20, 1)
    go_to(moot, "evening")
    moot.add_item("Late", day=1)
    moot.play_until(2)
    assert moot.agenda().vote_day["Late"] == 2
    assert result(moot, "Late")[0] >= 10


def test_a_decision_follows_a_new_title_and_lapses_with_its_item():
    camp, moot = moot_of(30, 1)
    moot.add_item("Pardon", kind="submission")
    moot.hear("Pardon")
    moot.edit_item("Pardon", new_title="Mercy {0}")
    assert "Mercy {0}" in camp.decisions[0].prompt
    moot.remove_item("mercy {0}")
    assert not camp.decisions
