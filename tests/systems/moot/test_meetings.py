"""Meeting nobles, discussing, swaying, and the pool."""

import pytest

import politik as pk
from tests.systems.moot.chambers import (
    LOSE,
    MISS,
    ONE,
    PC,
    TWO,
    WIN,
    balances,
    cell,
    chamber,
    court,
    go_to,
    paid,
    seat,
)


@pytest.mark.parametrize(
    ("period", "by_face"),
    [
        ("morning", [1, 1, 1, 2, 2, 2]),
        ("early afternoon", [1, 1, 1, 2, 2, 2]),
        ("late afternoon", [1, 1, 1, 2, 2, 2]),
        ("evening", [1, 1, 2, 2, 3, 3]),
        ("night", [1, 2, 3, 4, 5, 6]),
        ("late night", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_meetings_in_each_period(period, by_face):
    camp, moot = chamber(attendance=20)
    go_to(moot, period)
    for face, expected in enumerate(by_face, start=1):
        moot.meetings(PC, rolls=[face])
        assert len(moot.diary(PC)) == expected
        camp.undo()


@pytest.mark.parametrize("bonus", range(1, 6))
def test_the_ranking_host_adds_meetings_once(bonus):
    rank = ["knight", "baron", "marquis", "count", "duke"][bonus - 1]
    _, moot = chamber(attendance=30, Host=f"neutral {rank}", Junior="neutral knight")
    moot.add_social_event("Regatta", ["Junior", "Host"], period="night", runs_late=True)
    go_to(moot, "night")
    moot.attend(PC, "regatta")
    moot.meetings(PC, rolls=[2])
    assert len(moot.diary(PC)) == 2 + bonus
    moot.next_period()
    moot.meetings(PC, rolls=[2])
    assert len(moot.diary(PC)) == 2


def test_a_dinner_has_only_its_own_guests():
    _, moot = chamber(attendance=120)
    with pytest.raises(pk.PolitikError, match="in the evening"):
        moot.attend(PC, "Dinner for the Upper House")
    go_to(moot, "evening")
    assert "not for a baron" in moot.attend(PC, "Dinner for the Upper House").warnings[0]
    moot.meetings(PC)
    assert set(moot.diary(PC)["rank"]) <= {"marquis", "count"}
    assert len(moot.diary(PC))


def test_an_acclamation_raises_its_noble_and_the_pool():
    _, moot = chamber(attendance=10, Vey="bloc baron")
    moot.add_social_event("Vey's day", honoree="Vey")
    go_to(moot, "night")
    assert (cell(moot, "Vey", "rank"), moot.pool) == ("marquis", 4 + 9)
    moot.promote("Vey", "count")
    assert moot.pool == 4 + 16
    with pytest.raises(pk.PolitikError, match="no promotion"):
        moot.promote("Vey", "knight")


def test_meetings_stop_when_the_roster_runs_out():
    _, moot = chamber(Vey="neutral knight")
    go_to(moot, "night")
    assert "Nobody else" in moot.meetings(PC, rolls=[6]).warnings[0]
    assert moot.diary(PC).index.tolist() == ["Vey"]


@pytest.mark.parametrize(
    ("rank", "faces", "spend", "won"),
    [
        ("baron", [3, 4, 3, 4], 0, False),
        ("baron", [4, 4, 3, 4], 0, True),
        ("knight", [3, 4, 3, 4], 0, True),
        ("marquis", [4, 4, 3, 4], 0, False),
        ("marquis", [4, 4, 3, 4], 1, True),
        ("count", [3, 4, 3, 4], 3, False),
        ("count", [4, 4, 3, 4], 3, True),
        ("duke", [4, 4, 3, 4], 3, False),
    ],
)
def test_a_discussion_must_be_won_outright(rank, faces, spend, won):
    _, moot = chamber(Vey=f"neutral {rank}")
    moot.discuss(PC, "Vey", spend, rolls=faces)
    assert moot.diary(PC).stage["Vey"] == ("may sway" if won else "over")
    assert moot.pool == 4 - spend


@pytest.mark.parametrize(
    ("start", "faces", "spend", "end"),
    [
        ("negative", [2, 3], 0, "negative"),
        ("negative", [3, 3], 0, "unfavorable"),
        ("unfavorable", [4, 5], 0, "neutral"),
        ("unfavorable", [5, 5], 0, "favorable"),
        ("neutral", [2, 3], 1, "favorable"),
        ("neutral", [4, 4], 3, "bloc"),
        ("neutral", [3, 4], 6, "bloc"),
        ("neutral", [3, 3], 10, "bloc"),
        ("neutral", [2, 3], 10, "favorable"),
        ("favorable", [6, 6], 0, "bloc"),
    ],
)
def test_a_sway(start, faces, spend, end):
    _, moot = chamber(Vey=f"{start} knight", Rich="bloc count")
    court(moot, "Vey", faces, spend)
    assert cell(moot, "Vey") == end
    assert balances(moot)


@pytest.mark.parametrize(("social", "least"), [(8, 8), (9, 7), (10, 7), (11, 6), (13, 5), (16, 5)])
def test_social_standing_modifies_a_sway(social, least):
    camp, moot = chamber(Vey="neutral knight")
    moot.edit(PC, social=social)
    court(moot, "Vey", [2, least - 3])
    assert cell(moot, "Vey") == "neutral"
    camp.amend(rolls=[2, least - 2])
    assert cell(moot, "Vey") == "favorable"


@pytest.mark.parametrize(
    ("spend", "cause"), [(2, "1 for \\+1"), (-1, "not -1"), (6, "has 4 points")]
)
def test_only_the_listed_spends_that_the_pool_covers(spend, cause):
    _, moot = chamber(Vey="neutral knight")
    with pytest.raises(pk.PolitikError, match=cause):
        moot.discuss(PC, "Vey", spend)
    assert (moot.pool, len(moot.diary(PC))) == (4, 0)


def test_a_sway_needs_a_won_discussion_and_comes_once_a_period():
    _, moot = chamber(Vey="neutral knight")
    moot.add_noble("Bo", player=True)
    with pytest.raises(pk.PolitikError, match="first win a discussion"):
        moot.sway(PC, "Vey")
    moot.discuss(PC, "Vey", rolls=LOSE)
    for attempt in (lambda: moot.sway(PC, "Vey"), lambda: moot.discuss("Bo", "Vey")):
        with pytest.raises(pk.PolitikError, match="period"):
            attempt()
    moot.next_period()
    court(moot, "Vey", ONE)
    with pytest.raises(pk.PolitikError, match="is over"):
        moot.sway(PC, "Vey")


def test_courting_takes_a_slot_and_each_character_has_their_own():
    _, moot = chamber(Vey="neutral knight", Wen="neutral knight")
    moot.add_noble("Bo", player=True)
    seat(moot, 3, disposition="negative")
    moot.discuss(PC, "Vey", rolls=WIN)
    with pytest.raises(pk.PolitikError, match="used all"):
        moot.discuss(PC, "Wen", rolls=[*WIN, 3])
    moot.discuss(PC, "Wen", rolls=[*WIN, 4])
    moot.meetings("Bo", rolls=[1])
    drawn = moot.diary("Bo").index[0]
    sought = next(name for name in moot.table().index[-3:] if name != drawn)
    moot.discuss("Bo", sought)
    assert moot.diary("Bo").index.tolist() == [sought]


def test_it_takes_four_favorable_knights_to_gain_a_point():
    _, moot = chamber()
    seat(moot, 4)
    pools = []
    for name in moot.table().index[1:]:
        court(moot, name, ONE)
        pools.append(moot.pool)
        moot.next_period()
    assert pools == [4, 4, 4, 5]


def test_a_noble_pays_a_quarter_then_the_rest_and_never_twice():
    _, moot = chamber(Vey="neutral count")
    court(moot, "Vey", ONE)
    assert (moot.pool, paid(moot, "Vey")) == (8, 4)
    moot.edit("Vey", disposition="neutral")
    moot.next_period()
    court(moot, "Vey", TWO)
    assert (moot.pool, paid(moot, "Vey")) == (20, 16)


def test_a_favorable_stranger_pays_on_being_met():
    _, moot = chamber()
    moot.add_noble("Vey", "count", "favorable", met=False)
    assert moot.pool == 4
    moot.meetings(PC)
    assert moot.pool == 8


def test_the_pool_follows_edits_only_until_the_first_meeting():
    _, moot = chamber(Vey="bloc count", Wen="bloc marquis", Yor="neutral knight")
    moot.edit("Vey", disposition="favorable")
    assert moot.pool == 4 + 4 + 9
    court(moot, "Yor", MISS, spend=3)
    moot.remove("Wen")
    assert moot.pool == 14
    assert balances(moot)


def test_deeds():
    _, moot = chamber(Vey="neutral count")
    moot.add_item("Aid", disposition="neutral")
    moot.record_deed("A press release", points=5, item="Aid", shift=1)
    assert (moot.pool, moot.agenda().disposition["Aid"]) == (9, "favorable")
    assert "Old debts" in moot.record_deed("Old debts", noble="Vey", shift=2).text
    assert (cell(moot, "Vey"), moot.pool) == ("bloc", 25)
    moot.record_deed("A scandal", points=-100)
    assert moot.pool == 0
    with pytest.raises(pk.PolitikError, match="Give both"):
        moot.record_deed("Vague", shift=1)
