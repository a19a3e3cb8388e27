"""Each of the eighteen random events, reached by the dice at a party."""

import pytest

import politik as pk
from tests.systems.moot.chambers import (
    EVENT,
    MISS,
    NO_EVENT,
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
)

#: Ada's 4 and her friend's 25.
START = 29


def party(vey="neutral count", sway=ONE, spend=0, period="evening", last_day=False):
    """Ada has just tried to sway Vey at a party. By default Vey is favorable, and has paid 4."""
    camp, moot = chamber(attendance=30, Vey=vey, Friend="bloc duke")
    go_to(moot, period, day=len(moot.schedule()) if last_day else 1)
    attend(moot)
    court(moot, "Vey", sway, spend)
    return camp, moot


def attend(moot):
    moot.add_social_event("Regatta", period=moot.period, again=True)
    moot.attend(PC, "Regatta")


def d66(moot, event):
    return next(
        [*map(int, key)] for key, name in moot.rules["event_table"].items() if name == event
    )


def befalls(moot, event, *faces):
    report = moot.next_period(rolls=[*EVENT, *d66(moot, event), *faces])
    assert balances(moot)
    return report


def standing(moot):
    return cell(moot, "Vey"), moot.pool - START


def can_be_swayed(camp, moot):
    before = cell(moot, "Vey")
    court(moot, "Vey", TWO)
    moved = cell(moot, "Vey") != before
    camp.undo()
    camp.undo()
    return moved


def test_the_table_has_each_event_once_and_as_many_blanks():
    results = list(chamber()[1].rules["event_table"].values())
    assert (len(results), len(set(results)), results.count("nothing special")) == (36, 19, 18)


def test_seven_is_no_event_and_there_is_no_check_away_from_one():
    _, moot = party()
    assert "Nothing special" in moot.next_period(rolls=NO_EVENT).text
    with pytest.raises(pk.PolitikError, match="Unused faces"):
        moot.next_period(rolls=EVENT)


def test_a_used_event_is_rerolled_and_a_blank_is_not():
    _, moot = party()
    befalls(moot, "party invitation")
    attend(moot)
    report = befalls(moot, "party invitation", *d66(moot, "nothing special"))
    assert "Nothing special" in report.text
    assert not report.decisions


def test_an_event_that_fits_nobody_is_not_crossed_off():
    _, moot = party(sway=MISS)
    assert "fits nobody" in befalls(moot, "upstart").text
    attend(moot)
    court(moot, "Vey", ONE)
    befalls(moot, "upstart")
    assert cell(moot, "Vey") == "neutral"


def test_a_table_without_blanks_still_ends():
    _, moot = party()
    moot.set_rules(event_table={"11-66": "upstart"})
    befalls(moot, "upstart")
    attend(moot)
    assert "Nothing special" in moot.next_period(rolls=EVENT).text


@pytest.mark.parametrize(
    ("vey", "faces", "gain", "alive"),
    [
        ("favorable marquis", [2, 3], -9, False),
        ("favorable marquis", [3, 3], -5, True),
        ("favorable marquis", [4, 4], -5, True),
        ("favorable marquis", [4, 5], 3, True),
        ("neutral count", [3, 3], -2, True),
        ("negative count", [3, 3], 0, True),
        ("negative count", [6, 6], 4, True),
    ],
)
def test_duel(vey, faces, gain, alive):
    _, moot = party(vey)
    befalls(moot, "duel")
    go_to(moot, "late night")
    pool, voters = moot.pool, moot.voters
    moot.next_period(rolls=faces)
    assert (moot.period, moot.pool - pool) == ("morning", gain)
    assert (cell(moot, "Vey", "active"), moot.voters) == (alive, voters - (not alive))
    assert balances(moot)


def test_confrontation_voids_the_sway_and_deafens_two_nobles():
    camp, moot = party(spend=3)
    befalls(moot, "confrontation", 5)
    assert standing(moot) == ("neutral", -3)
    assert moot.table().status.str.contains("cannot be swayed").sum() == 2
    go_to(moot, "evening", day=3)
    assert not can_be_swayed(camp, moot)
    moot.next_period()
    assert can_be_swayed(camp, moot)


def test_personal_affairs():
    camp, moot = party(sway=TWO, spend=1)
    befalls(moot, "personal affairs", 4)
    assert standing(moot) == ("neutral", -1)
    go_to(moot, "evening", day=2)
    with pytest.raises(pk.PolitikError, match="is away"):
        moot.discuss(PC, "Vey")
    moot.next_period()
    assert can_be_swayed(camp, moot)


@pytest.mark.parametrize("event", ["confrontation", "personal affairs"])
@pytest.mark.parametrize("face", [1, 3])
def test_a_delay_of_no_days_only_voids_the_sway(event, face):
    camp, moot = party()
    befalls(moot, event, face)
    assert standing(moot) == ("neutral", 0)
    assert can_be_swayed(camp, moot)


def test_crossed_up_refunds_and_gives_an_extra_meeting_next_evening():
    _, moot = party(spend=6)
    befalls(moot, "crossed up")
    assert standing(moot) == ("neutral", 0)
    go_to(moot, "evening", day=2)
    moot.meetings(PC, rolls=[1])
    assert len(moot.diary(PC)) == 2
    assert moot.diary(PC).stage["Vey"] == "waiting"


@pytest.mark.parametrize("event", ["crossed up", "party invitation"])
def test_what_is_due_after_the_moot_lapses(event):
    camp, moot = party(last_day=True)
    assert not befalls(moot, event).decisions
    go_to(moot, "evening", day=moot.day + 1)
    assert moot.diary(PC).empty
    assert "invitation" not in [each.kind for each in camp.decisions]


def test_belongs_to_somebody_else():
    camp, moot = party(sway=TWO, spend=10)
    befalls(moot, "belongs to somebody else")
    assert standing(moot) == ("neutral", -10)
    go_to(moot, "morning", day=5)
    assert not can_be_swayed(camp, moot)


@pytest.mark.parametrize(
    ("event", "sway", "after"),
    [
        ("favorable", MISS, ("bloc", 16)),
        ("favorable", ONE, ("bloc", 16)),
        ("heard good things", ONE, ("bloc", 16)),
        ("heard good things", MISS, ("neutral", 0)),
        ("veteran", ONE, ("bloc", 16)),
        ("upstart", ONE, ("neutral", 0)),
        ("unfavorable", ONE, ("unfavorable", 0)),
        ("flat refusal", ONE, ("negative", 0)),
        ("flat refusal", TWO, ("bloc", 16)),
    ],
)
def test_events_that_move_a_noble(event, sway, after):
    camp, moot = party(sway=sway)
    befalls(moot, event)
    assert standing(moot) == after
    if after[0] != "bloc":
        assert can_be_swayed(camp, moot) == (event != "flat refusal")


def test_with_several_to_choose_from_the_players_choose():
    camp, moot = party()
    moot.add_noble("Wen", "baron")
    court(moot, "Wen", MISS)
    [decision] = befalls(moot, "favorable").decisions
    assert set(decision.options) == {"Vey", "Wen"}
    camp.decide(decision, "wen")
    assert (cell(moot, "Wen"), standing(moot)) == ("bloc", ("favorable", 8))


@pytest.mark.parametrize("service", ["scouts", ""])
def test_veteran_needs_military_service(service):
    _, moot = party()
    moot.edit(PC, service=service)
    befalls(moot, "veteran")
    assert standing(moot) == ("favorable", 4)


@pytest.mark.parametrize(
    ("faces", "gain"), [([2, 3, 5], -5), ([3, 3], 0), ([4, 5], 0), ([5, 5, 2], 2)]
)
def test_holding_court(faces, gain):
    _, moot = party()
    befalls(moot, "holding court", *faces)
    assert standing(moot) == ("unfavorable", 4 + gain)


@pytest.mark.parametrize(
    ("faces", "gain"), [([3, 4], 0), ([4, 5, 6, 1], -7), ([6, 6] + [6] * 5, -30)]
)
def test_whispering_campaign(faces, gain):
    _, moot = party()
    befalls(moot, "whispering campaign", *faces)
    assert standing(moot) == ("negative", 4 + gain)


def test_the_pool_stops_at_nothing_and_a_slanderer_may_be_slain():
    camp, moot = party(sway=MISS, spend=10)
    [challenge] = befalls(moot, "whispering campaign", *[6] * 7).decisions
    assert moot.pool == 0
    [duel] = camp.decide(challenge, "challenge").decisions
    camp.decide(duel, "slain")
    assert not cell(moot, "Vey", "active")
    assert balances(moot)


def test_just_happy_to_be_here_never_joins():
    camp, moot = party()
    befalls(moot, "just happy to be here")
    assert not can_be_swayed(camp, moot)
    attend(moot)
    court(moot, "Vey", TWO)
    befalls(moot, "heard good things")
    assert standing(moot) == ("favorable", 4)


@pytest.mark.parametrize(
    ("event", "faces", "times"), [("head of a bloc", [3, 4], 3), ("head of a small bloc", [5], 2)]
)
def test_heads_of_blocs(event, faces, times):
    _, moot = party()
    befalls(moot, event, *faces)
    assert moot.meeting_odds(PC, "Vey").index.tolist() == [times * n for n in (0, 1, 3, 6, 10)]
    with pytest.raises(pk.PolitikError, match="head of a bloc"):
        moot.discuss(PC, "Vey", spend=1)
    moot.discuss(PC, "Vey", spend=3 * times, rolls=[4, 4, 3, 4])
    moot.sway(PC, "Vey", spend=times, rolls=[2, 3])
    assert moot.bloc_size == 2 + sum(faces)
    assert moot.pool == moot.table().query("disposition == 'bloc'").points.sum() - 4 * times


def test_a_voided_sway_takes_the_followers_out_again():
    _, moot = party()
    befalls(moot, "head of a small bloc", 6)
    before = moot.table().disposition
    attend(moot)
    court(moot, "Vey", ONE)
    assert moot.bloc_size == 8
    befalls(moot, "personal affairs", 1)
    assert moot.table().disposition.equals(before)
    assert (paid(moot, "Vey"), moot.pool) == (4, START + 4)
    court(moot, "Vey", ONE)
    assert moot.bloc_size == 8


def test_followers_are_capped_by_who_is_left():
    _, moot = chamber(Vey="favorable count", Wen="negative knight")
    moot.edit("Vey", followers=12)
    court(moot, "Vey", ONE)
    assert moot.bloc_size == moot.voters == 3


@pytest.mark.parametrize(("answer", "faces"), [("accept", [2, 5]), ("refuse", [2])])
def test_party_invitation(answer, faces):
    camp, moot = party()
    camp.decide(befalls(moot, "party invitation").decisions[0], answer)
    go_to(moot, "night", day=2)
    moot.meetings(PC, rolls=faces)
    assert len(moot.diary(PC)) == sum(faces)


def test_the_party_of_an_invitation_has_its_own_check():
    camp, moot = party()
    camp.decide(befalls(moot, "party invitation").decisions[0], "accept")
    go_to(moot, "night", day=2)
    court(moot, "Vey")
    befalls(moot, "upstart")
    assert cell(moot, "Vey") == "neutral"
    camp.undo()
    camp.undo()
    camp.undo()
    assert "Nothing special" in moot.next_period(rolls=NO_EVENT).text


@pytest.mark.parametrize("period", ["evening", "night"])
def test_french_politics_accepted_takes_the_late_night(period):
    camp, moot = party(period=period)
    camp.decide(befalls(moot, "french politics").decisions[0], "accept")
    go_to(moot, "late night")
    with pytest.raises(pk.PolitikError, match="otherwise engaged"):
        moot.meetings(PC)
    assert standing(moot) == ("favorable", 4)
    moot.next_period()
    assert standing(moot) == ("bloc", 16)


def test_french_politics_refused_or_let_pass():
    camp, moot = party()
    camp.decide(befalls(moot, "french politics").decisions[0], "refuse")
    assert not can_be_swayed(camp, moot)
    assert standing(moot) == ("favorable", 4)
    camp.undo()
    go_to(moot, "morning", day=2)
    assert not camp.decisions
    assert can_be_swayed(camp, moot)


def test_the_gm_can_choose_an_event_and_its_noble():
    _, moot = party()
    moot.add_noble("Wen", "baron", "negative")
    moot.discuss(PC, "Wen", rolls=WIN)
    with pytest.raises(pk.PolitikError, match="It could be Vey"):
        moot.trigger("Upstart", PC, "Wen")
    moot.trigger("Upstart", PC, "Vey")
    assert standing(moot) == ("neutral", 0)
