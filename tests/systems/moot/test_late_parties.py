"""A party that runs late is one event, with one check after all its swaying."""

import pytest

import politik as pk
from tests.systems.moot.chambers import MISS, NO_EVENT, ONE, PC, WIN, cell, chamber, court, go_to
from tests.systems.moot.test_events import START, befalls, party, standing


def late_party(vey="neutral count", spend=0):
    """Ada swayed Vey one level in the night, and the party has run on into the late night."""
    camp, moot = chamber(attendance=30, Vey=vey, Friend="bloc duke")
    moot.add_social_event("Regatta", period="night", runs_late=True)
    go_to(moot, "night")
    moot.attend(PC, "Regatta")
    court(moot, "Vey", ONE, spend)
    moot.next_period()
    return camp, moot


def test_the_one_check_comes_as_the_late_night_ends():
    camp, moot = late_party()
    camp.undo()
    with pytest.raises(pk.PolitikError, match="Unused faces"):
        moot.next_period(rolls=NO_EVENT)
    moot.next_period()
    assert moot.next_period(rolls=NO_EVENT).text.count("Nothing special") == 1


def test_it_reaches_a_noble_of_the_night_even_after_a_reload(tmp_path):
    camp, _ = late_party()
    camp.save(tmp_path / "late.politik")
    moot = pk.load(tmp_path / "late.politik")["moot"]
    befalls(moot, "upstart")
    assert standing(moot) == ("neutral", 0)


def test_it_reaches_a_noble_of_the_late_night():
    _, moot = late_party("negative count")
    moot.add_noble("Wen", "baron")
    court(moot, "Wen", ONE)
    befalls(moot, "heard good things")
    assert cell(moot, "Wen") == "bloc"


def test_both_periods_are_undone_and_refunded():
    _, moot = late_party(spend=3)
    court(moot, "Vey", ONE, spend=1)
    assert standing(moot) == ("bloc", 16 - 4)
    befalls(moot, "crossed up")
    assert standing(moot) == ("neutral", 0)


def test_followers_whom_another_character_won_leave_with_their_head():
    _, moot = late_party()
    moot.add_noble("Bo", "knight", player=True)
    moot.edit("Vey", followers=3)
    moot.discuss("Bo", "Vey", rolls=WIN)
    moot.sway("Bo", "Vey", rolls=ONE)
    assert moot.bloc_size == 6
    befalls(moot, "personal affairs", 1)
    assert (moot.bloc_size, cell(moot, "Vey")) == (2, "neutral")


def test_moving_on_to_a_second_party_gives_each_its_check():
    _, moot = late_party()
    moot.add_social_event("Cards", period="night", runs_late=True)
    moot.attend(PC, "Cards")
    report = befalls(moot, "upstart", *NO_EVENT)
    assert (cell(moot, "Vey"), report.text.count("Nothing special")) == ("neutral", 1)


def test_one_who_leaves_for_a_liaison_checks_on_leaving():
    camp, moot = party()
    camp.decide(befalls(moot, "french politics").decisions[0], "accept")
    moot.add_social_event("Cards", period="night", runs_late=True)
    moot.attend(PC, "Cards")
    assert "Nothing special" in moot.next_period(rolls=NO_EVENT).text
    assert "Nothing special" not in moot.next_period().text


def test_a_noble_removed_since_the_night_is_out_of_it():
    camp, moot = late_party()
    camp.remove_actor("Vey")
    assert "fits nobody" in befalls(moot, "personal affairs").text


def test_undoing_a_sway_never_improves_a_noble():
    _, moot = party(sway=MISS)
    moot.edit("Vey", disposition="negative")
    befalls(moot, "personal affairs", 1)
    assert (cell(moot, "Vey"), moot.pool) == ("negative", START)
