"""Who attends, what is on the agenda, and on which day."""

import pytest

import politik as pk
from tests.systems.moot.chambers import PC, cell, chamber, go_to, seat


@pytest.mark.parametrize(("face", "seats"), [(1, 60), (2, 60), (3, 70), (5, 80), (6, 80)])
def test_attendance(face, seats):
    _, moot = chamber()
    moot.convene(population=100, rolls=[face])
    table = moot.table()
    assert len(table) == seats == moot.voters + 2
    assert (table.role == "Duke").sum() == (table.role == "chair").sum() == 1
    assert (table.home.drop(PC) != "").all()


def test_rolled_nobles_follow_the_tables_and_pay_nothing_until_met():
    _, moot = chamber()
    moot.convene(population=12, attendance=1200)
    table = moot.table()
    ranks = table["rank"].value_counts(normalize=True)
    for rank, ways in [("knight", 26), ("baron", 7), ("marquis", 2), ("count", 1)]:
        assert ranks[rank] == pytest.approx(ways / 36, abs=0.04)
    assert (table.disposition == "favorable").mean() == pytest.approx(10 / 36, abs=0.04)
    assert moot.pool == 4


def test_a_gms_own_tables_are_used():
    rules = {"rank_table": {"2-12": "count"}, "item_table": {"2-7": -2, "8-12": "favorable"}}
    _, moot = chamber(rules=rules, attendance=10)
    assert (moot.table()["rank"] == "count").sum() == 7
    moot.add_item("Low", rolls=[3, 4])
    moot.add_item("High", rolls=[4, 4])
    assert moot.agenda().disposition[["Low", "High"]].tolist() == ["very unfavorable", "favorable"]
    with pytest.raises(pk.PolitikError, match="no result for a throw of 12"):
        moot.set_rules(rank_table={"2-11": "knight"})


@pytest.mark.parametrize("seed", range(8))
def test_the_schedule(seed):
    _, moot = chamber(seed)
    moot.convene(population=248, attendance=20)
    kinds, agenda = moot.schedule().kind, moot.agenda()
    assert (kinds.iloc[0], kinds.iloc[-1]) == ("opening", "closing")
    assert kinds.index[kinds == "open"].tolist() == list(range(6, len(kinds), 6))
    assert (kinds == "submissions").sum() in (1, 2)
    assert set(agenda.kind) == {"major", "review", "submission"}
    assert agenda.day.value_counts().max() <= 3
    assert agenda.vote_day.max() < len(kinds)
    for row in agenda.itertuples():
        assert kinds[row.day] == ("submissions" if row.kind == "submission" else "business")
    events = [kind for day in kinds.index for kind in moot.social_events(day).kind]
    assert [events.count(k) for k in ("upper house", "lower house", "honors", "ball")] == [1] * 4
    assert "acclamation" in events
    assert all(set(moot.social_events(day).period) == {"evening", "night"} for day in kinds.index)


def test_items_a_day_are_half_a_die_rounded_up():
    _, moot = chamber()
    for number in range(6):
        moot.add_item(f"Item {number}", disposition=0)
    moot.convene(population=0, attendance=5, rolls=[1, 4, 5])
    assert moot.agenda().day.value_counts(sort=False).tolist() == [1, 2, 3]


def test_the_gms_own_items_duke_and_chair_are_kept():
    _, moot = chamber(Darius="favorable duke")
    moot.add_noble("Selene", "baron", "bloc", chair=True)
    moot.add_item("Mine", day=3)
    moot.convene(population=60, attendance=12)
    assert (len(moot.agenda()), moot.agenda().day["Mine"]) == (5, 3)
    assert (cell(moot, "Darius", "role"), cell(moot, "Selene", "role")) == ("Duke", "chair")
    # They give points, but no votes.
    assert (moot.voters, moot.bloc_size, moot.pool) == (10, 1, 4 + 4 + 7)


def test_a_duke_entered_late_replaces_the_rolled_one_but_not_the_gms():
    _, moot = chamber(attendance=10)
    moot.add_noble("Darius", "duke")
    assert moot.table().query("rank == 'duke'").index.tolist() == ["Darius"]
    with pytest.raises(pk.PolitikError, match="Darius is the Duke"):
        moot.add_noble("Pretender", "duke")


def test_a_tiny_subsector_has_an_empty_agenda_and_a_warning():
    _, moot = chamber()
    assert "no agenda items" in " ".join(moot.convene(population=11).warnings)
    assert moot.agenda().empty


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "population total"),
        ({"population": -1}, "population"),
        ({"population": 10**9}, "1,200"),
        ({"population": 50, "attendance": 4}, "need 6 seats"),
        ({"population": 50, "subsector": "A"}, "worlds"),
        ({"worlds": "AFFFFFF-F " * 81}, "Choose one subsector"),
        ({"worlds": "X100000-0 " * 1281}, "too many worlds"),
    ],
)
def test_refusals(arguments, cause):
    _, moot = chamber()
    seat(moot, 3)
    with pytest.raises(pk.PolitikError, match=cause):
        moot.convene(**arguments)
    assert len(moot.table()) == 4


def test_convening_on_other_figures_replaces_the_crowd_until_play_begins():
    camp, moot = chamber(attendance=30)
    assert moot.convene(population=60, attendance=30).title == "Already done"
    moot.convene(population=24, attendance=10)
    assert (len(moot.table()), len(moot.agenda()), len(camp.actors())) == (10, 2, 11)
    moot.meetings(PC)
    with pytest.raises(pk.PolitikError, match="is sitting"):
        moot.convene(population=100)


def test_the_next_moot_keeps_those_who_were_met_and_starts_afresh():
    _, moot = chamber(attendance=30)
    moot.play_until(len(moot.schedule()))
    assert moot.adjourned
    bloc = moot.table().query("disposition == 'bloc' and active")
    favorable = moot.table().query("disposition == 'favorable' and met and active")
    moot.convene(population=60, attendance=40, again=True)
    assert (moot.day, moot.period, moot.adjourned) == (1, "morning", False)
    assert moot.pool == bloc.points.sum() - (-favorable.points.sum() // 4)
    assert moot.agenda().share.isna().all()
    assert moot.table().active.sum() == 40


def test_the_days_before_it_is_convened_do_not_shorten_it():
    _, moot = chamber(Vey="neutral knight")
    go_to(moot, "night", day=3)
    moot.convene(population=24)
    assert (moot.day, moot.period) == (1, "morning")


@pytest.mark.parametrize(
    ("given", "rank", "points"),
    [
        ({"social": 9}, "commoner", 0),
        ({"social": 2, "rank": "knight"}, "knight", 0),
        ({"social": "D"}, "marquis", 9),
        ({"rank": "Viscountess"}, "viscount", 16),
    ],
)
def test_points_follow_social_standing(given, rank, points):
    _, moot = chamber()
    moot.add_noble("Vey", player=True, **given)
    assert (cell(moot, "Vey", "rank"), moot.pool) == (rank, 4 + points)
    assert moot.voters == 1 + (rank != "commoner")


def test_a_rolled_cast_can_be_played_at_once():
    moot = pk.Campaign("Test", seed=1).add(pk.Moot)
    moot.roll_cast(6)
    assert moot.table().role.tolist() == ["player", *[""] * 5]
    assert "meets" in moot.play_turn().text
