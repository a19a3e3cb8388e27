import re

import pytest

import politik as pk
from tests.story.cities import part, quiet_city


@pytest.fixture
def camp():
    """A night of poison, and the week in which the throne changes hands."""
    camp = quiet_city()
    camp.set_calendar({"Thaw": 30, "Seed": 30}, start=(1492, "Seed", 2))
    camp["wheel"].add_aim("Orsini", "Win the treasury vote")
    camp.add_note("Nico sold the ledger.", secret=False)
    camp.add_note("The seal is forged.", known_to="Rocco")
    camp.kill("Lucrezia", by=pk.PARTY, reason="poisoned wine")
    camp.shift("Ercole", -8, by=pk.PARTY, reason="they exposed his treasurer")
    camp.mark_game_night("Night 1")
    camp["wheel"].play_turn(rolls={"Orsini": [1, 1]})
    return camp


def test_it_leads_with_the_biggest_change_and_how_it_came_about(camp):
    assert camp.brief().text.splitlines()[0] == (
        "Bianca has the throne. Ercole was overthrown. "
        "That was on 9 Seed 1492, a week after the party struck at Ercole."
    )
    assert camp.brief().headline == "Bianca has the throne."


def test_last_time_is_the_nights_notes_and_deeds(camp):
    assert part(camp, "Last time.") == (
        "Last time. Nico sold the ledger. "
        "The party killed Lucrezia (poisoned wine), and nobody else knows it. "
        "Bardi Bank, which Lucrezia led, lost 2 Power. "
        "The party struck at Ercole (they exposed his treasurer), who lost 8 Influence. "
        "Only Rocco knows: The seal is forged."
    )


def test_what_the_players_may_not_hear_stands_apart(camp):
    assert part(camp, "Behind") == "Behind the screen. Orsini failed to win the treasury vote."


def test_tonight_each_character_and_what_is_coming(camp):
    assert part(camp, "Tonight.").endswith("?")
    assert part(camp, "For Nico.").endswith("?") and part(camp, "For Rocco.").endswith("?")
    assert "forty ducats" in camp.brief().text
    # 7 or more on 2d6 is 21 in 36.
    assert "Orsini will try to win the treasury vote: 58% this week." in part(camp, "Coming.")


def test_the_next_night_leaves_this_one_behind(camp):
    camp.add_note("Rocco joined the Boatmen.")
    camp.mark_game_night("Night 2")
    assert part(camp, "Last time.") == "Last time. For your eyes: Rocco joined the Boatmen."
    assert "ledger" not in camp.brief().text


def test_a_night_that_was_never_marked_is_still_last_time():
    camp = quiet_city()
    camp.add_note("They burned the docks.", secret=False)
    camp.advance(weeks=1)
    assert part(camp, "Last time.") == "Last time. They burned the docks."


def test_a_recap_has_only_what_its_readers_know(camp):
    party, rocco = camp.player_view().brief(), camp.player_view("Rocco").brief()
    assert party.headline == "Bianca has the throne."
    assert "Nico sold the ledger. The party killed Lucrezia." in party.text
    assert "The party struck at Ercole, who lost 8 Influence." in party.text
    assert not re.search("seal|treasur|poisoned|Tonight|For Nico|Behind", party.text)
    assert "The seal is forged." in rocco.text and rocco.title.endswith("for Rocco")


def test_a_secret_killer_and_a_secret_aim_change_no_recap():
    recaps = set()
    for killer, aim in (("Orsini", "Buy the mint"), ("Nico", "Sell the fleet"), (None, "Hide")):
        camp = quiet_city()
        camp["wheel"].add_aim("Bianca", aim)
        camp.kill("Lucrezia", by=killer)
        camp.mark_game_night()
        camp.advance(weeks=1)
        view = camp.player_view("Rocco")
        recaps.add((view.brief().text, view.hooks().to_csv()))
    assert len(recaps) == 1


def test_a_gms_text_stays_text(camp):
    camp.add_note("<b>*Bold*</b> {who} @everyone")
    camp.mark_game_night("Night 2")
    brief = camp.brief()
    assert "<b>*Bold*</b> {who} @everyone." in brief.text
    assert "&lt;b&gt;*Bold*" in brief._repr_html_()
    assert r"\<b\>\*Bold\*" in brief.chat and "@everyone" not in brief.chat


def test_it_keeps_to_500_words_whatever_is_noted_and_however_many_play(camp):
    for number in range(12):
        camp.add_actor(f"A character of no small name, number {number}", kind="pc")
        camp.add_note(f"Note {number}. " + "And then they talked. " * 100)
    camp.mark_game_night("Night 2")
    camp.advance(weeks=1)
    assert len(repr(camp.brief()).split()) <= 500
    assert "There is more in the chronicle." in part(camp, "Last time.")


def test_an_empty_campaign_says_so():
    assert pk.Campaign().brief().text == "Nothing has happened yet."


def test_the_packet_opens_with_it_and_has_the_notes_but_no_dice_unless_asked(camp, tmp_path):
    plain = camp.export.markdown(tmp_path / "a.md").path.read_text(encoding="utf-8")
    assert re.findall("^## .*", plain, re.M)[0] == "## Bianca has the throne."
    assert "- The seal is forged. (secret)" in plain and "2d6 \\[1, 1\\]" not in plain
    with_dice = camp.export.markdown(tmp_path / "b.md", dice=True).path.read_text(encoding="utf-8")
    assert "2d6 \\[1, 1\\]" in with_dice.partition("## Appendix: the dice")[2]


def test_the_story_goes_night_by_night(camp, tmp_path):
    camp.add_note("Rocco joined the Boatmen.", secret=False)
    camp.mark_game_night()
    camp.advance(weeks=1)
    camp.retire("Ercole", "exiled")
    story = camp.player_view().export.story(tmp_path / "a.md").path.read_text(encoding="utf-8")
    titles = re.findall("^## (.*)", story, re.M)
    assert titles == ["Night 1", "Night 2", "Since then", "Who is who"]
    order = ["sold the ledger", "Bianca took the throne", "joined the Boatmen", "exiled"]
    assert sorted(order, key=story.index) == order and "seal" not in story
    assert "seal" in camp.export.story(tmp_path / "b.html").path.read_text(encoding="utf-8")


def test_a_throne_that_nobody_was_left_to_take_is_said_to_be_empty():
    camp = pk.Campaign(seed=1)
    court = camp.add(pk.Wheel, events=False)
    court.add_figure("Ercole", 9)
    assert "Nobody rules" not in camp.brief().text
    court.edit("Ercole", status="ruler")
    camp.retire("Ercole")
    assert part(camp, "As it stands.") == "As it stands. Nobody rules."


def test_a_later_brief_still_says_who_rules_and_what_has_not_come_out(camp):
    camp.kill("Piero", by="Nico")
    camp.reveal_killer("Piero", to="Rocco")
    for _ in range(2):
        camp.mark_game_night()
        camp["factions"].play_turn()
    assert part(camp, "As it stands.") == (
        "As it stands. Bianca rules. The party killed Lucrezia, and nobody else knows it. "
        "Nico killed Piero, and only Rocco knows it."
    )
    assert "As it stands" not in camp.player_view().brief().text


def test_a_clock_that_was_ticked_by_hand_is_part_of_the_night(camp):
    camp.add(pk.Clocks).add_clock("Civil war", 6)
    camp.tick("Civil war", 2)
    camp.mark_game_night()
    assert "2 of 6" in part(camp, "Last time.")
