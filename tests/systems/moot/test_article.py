"""The worked examples of the article's Narmada Moot, and odds counted independently."""

from fractions import Fraction

import pytest
from icepool import d6

import politik as pk
from tests.systems.moot.chambers import PC, chamber, seat


def narmada(bloc):
    camp, moot = chamber()
    seat(moot, bloc - 1, disposition="bloc")
    moot.convene(population=248, attendance=181)
    return camp, moot


def chance(die):
    return Fraction(die.probability(True))


def test_248_gives_twenty_items_and_a_four_brings_seventy_percent():
    _, moot = chamber()
    moot.convene(population=248, rolls=[4])
    assert len(moot.agenda()) == 20
    assert len(moot.table()) == 174
    assert moot.voters == 172


@pytest.mark.parametrize(("bloc", "modifier", "more"), [(14, 1, 4), (18, 2, 9), (51, 5, 3)])
def test_a_bloc_among_179_voters(bloc, modifier, more):
    _, moot = narmada(bloc)
    assert (moot.voters, moot.bloc_size) == (179, bloc)
    assert (moot.bloc_modifier, moot.nobles_to_next_bonus) == (modifier, more)


def test_the_teleajen_vote():
    _, moot = narmada(51)
    moot.add_item("Teleajen", disposition="unfavorable", stance="against")
    moot.edit_item("Teleajen", disposition="favorable", reason="other blocs")
    assert moot.odds(exact=True).loc["Teleajen", "chance"] == Fraction(5, 8)
    moot.vote("teleajen", rolls=[3, 3, 4])
    row = moot.agenda().loc["Teleajen"]
    assert row.share == 55
    assert not row.adopted


def test_atopias_pool_is_46_from_her_bloc_and_20_from_the_favorable():
    moot = pk.Campaign("Narmada", seed=1).add(pk.Moot)
    moot.add_noble("Atopia", "Baronet", player=True)
    for count, rank in [(5, "dame"), (7, "baroness"), (1, "marquis")]:
        seat(moot, count, rank, "bloc")
    assert moot.pool == 46
    for count, rank in [(1, "knight"), (3, "baron"), (1, "marquis"), (2, "contessa"), (1, "duke")]:
        seat(moot, count, rank, "favourable")
    assert moot.pool == 66
    moot.convene(population=248, attendance=181)
    assert moot.pool == 66


def test_the_rulings_exact_odds():
    _, moot = chamber(Vey="neutral baron")
    odds = moot.meeting_odds(PC, "Vey", exact=True).loc[0]
    assert odds.discussion == Fraction(575, 1296)
    assert (odds.sway, odds.two_levels) == (Fraction(13, 18), Fraction(1, 6))


@pytest.mark.parametrize(("rank", "theirs"), [("knight", 1), ("count", 4), ("duke", 5)])
def test_what_each_spend_buys(rank, theirs):
    _, moot = chamber(Vey=f"neutral {rank}")
    odds = moot.meeting_odds(PC, "Vey", exact=True)
    assert odds.index.tolist() == [0, 1, 3, 6, 10]
    assert odds.affordable.tolist() == [True, True, True, False, False]
    for bonus, row in enumerate(odds.itertuples()):
        assert row.discussion == chance(2 @ d6 + 2 + bonus > 2 @ d6 + theirs)
        assert row.sway == chance(2 @ d6 + 2 + bonus >= 8)
        assert row.two_levels == chance(2 @ d6 + 2 + bonus >= 12)


def test_the_chance_of_a_vote_at_each_modifier():
    _, moot = chamber()
    seat(moot, 20)
    for mood in range(6):
        moot.add_item(f"At {mood}", disposition=mood)
    odds = moot.odds(exact=True)
    expected = [Fraction(each) for each in ["35/216", "7/27", "3/8", "1/2", "5/8", "20/27"]]
    assert odds.chance.tolist() == expected
    assert odds.with_next_bonus.tolist()[:5] == expected[1:]


def test_whom_it_pays_to_court():
    _, moot = chamber(
        Far="unfavorable knight",
        Near="favorable knight",
        Head="favorable count",
        Out="neutral baron",
    )
    moot.edit("Head", followers=2)
    moot.edit("Out", lock="is in a rival bloc")
    prospects = moot.prospects(PC, exact=True)
    assert prospects.index.tolist() == ["Head", "Near", "Far"]
    joins = chance(2 @ d6 + 2 > 2 @ d6 + 4) * Fraction(13, 18)
    assert prospects.loc["Head", "joins"] == joins
    assert prospects.loc["Head", "expected_votes"] == pytest.approx(3 * joins)
    assert prospects.loc["Head", "expected_points"] == pytest.approx(12 * joins)
    assert prospects.loc["Far", "joins"] == 0
