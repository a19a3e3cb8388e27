"""How the brief tells what happened: its headline, the night, and the week."""

import pytest

import politik as pk
from tests.story.cities import part, quiet_city

WIN, LOSE = [6, 6], [1, 1]


@pytest.fixture
def camp():
    return quiet_city()


def court_week(camp, **rolls):
    camp.mark_game_night()
    camp["wheel"].play_turn(rolls=rolls)


def opening(camp):
    return camp.brief().text.splitlines()[0]


def test_a_crowning_leads_however_slight_the_heir(camp):
    camp.mark_game_night()
    camp.shift("Bianca", -8)
    camp.link("Rocco", "serves", "Orsini")
    camp.kill("Orsini")
    camp.kill("Ercole")
    assert camp.brief().headline == "Bianca has the throne."


def test_the_fall_of_one_lately_crowned_outweighs_another(camp):
    camp.kill("Ercole")
    camp.mark_game_night()
    camp.mark_game_night("Next")
    camp.advance(days=1)
    camp.retire("Lucrezia")
    camp.kill("Orsini")
    camp.shift("Bianca", -20)
    assert camp.brief().headline == "Bianca has fallen."


def test_what_everyone_saw_leads_before_a_secret_of_its_size(camp):
    camp["wheel"].add_aim("Ercole", "Sell the fleet")
    camp["wheel"].add_aim("Bianca", "Buy the mint", secret=False)
    court_week(camp, Ercole=WIN, Bianca=WIN)
    assert camp.brief().headline == "Bianca bought the mint."


def test_a_deed_explains_only_the_first_thing_to_come_of_it(camp):
    camp.shift("Orsini", 1, by=pk.PARTY)
    openings = []
    for aim in ("Buy the mint", "Sell the fleet"):
        camp["wheel"].add_aim("Orsini", aim, secret=False)
        court_week(camp, Orsini=WIN)
        openings.append(opening(camp))
    assert openings == [
        "Orsini bought the mint. That was a week after the party backed Orsini.",
        "Orsini sold the fleet.",
    ]


def test_a_fall_says_what_led_to_it_and_what_followed(camp):
    camp["wheel"].add_aim("Lucrezia", "Buy the mint")
    while "fallen" not in camp.brief().headline:
        court_week(camp, Lucrezia=LOSE)
    assert opening(camp).endswith("failures running. Bardi Bank, which Lucrezia led, lost 2 Power.")


def test_a_deed_that_is_the_headline_is_not_told_again(camp):
    camp.set_feeling("Orsini", pk.PARTY, "enemy")
    camp.mark_game_night()
    assert camp.brief().text.count("Orsini turned against the party.") == 1


def test_opposite_fortunes_of_two_who_are_linked_are_one_sentence(camp):
    camp.link("Bianca", "kin of", "Ercole", role="niece")
    for name, aim in (("Ercole", "Double the tax"), ("Bianca", "Repeal the tax")):
        camp["wheel"].add_aim(name, aim, secret=False)
    camp.kill("Piero")
    court_week(camp, Ercole=WIN, Bianca=LOSE)
    assert part(camp, "Meanwhile.") == (
        "Meanwhile. Ercole doubled the tax, while Bianca, Ercole's niece, failed to repeal the tax."
    )
    camp.reveal_link("Bianca", "kin of", "Ercole", secret=True)
    assert "niece" not in part(camp, "Meanwhile.") + camp.player_view().brief().text


def test_the_same_fate_on_one_day_is_said_once(camp):
    camp.mark_game_night()
    camp.kill("Ercole")
    camp.shift("Orsini", -20)
    camp.shift("Lucrezia", -20)
    assert "Orsini and Lucrezia fell from power, and so Bardi Bank" in part(camp, "Meanwhile.")


def test_a_week_of_routine_is_no_list():
    camp = pk.Campaign(seed=1)
    city = camp.add(pk.InfluenceDice)
    names = ("Ash Hall", "Elm Hall", "Oak Hall", "Yew Hall")
    for name in names:
        city.add_organization(name, "d4", "d4", 8)
    city.play_turn(
        rolls={name: [1] for name in names},
        outcomes=dict(zip(names, (True, False) * 2, strict=True)),
    )
    assert sum(name in part(camp, "Meanwhile.") for name in names) == 1


def test_the_gms_reason_for_an_outcome_is_told_to_the_gm_alone(camp):
    game = camp["factions"]
    game.set_agenda("The Boatmen", "to close the canal", "it is wide", "they sink barges")
    game.play_turn(rolls={"The Boatmen": [20, 1]})
    game.explain("The Boatmen", why="The tide was with them")
    assert "The Boatmen closed the canal. The tide was with them." in camp.brief().text
    assert "tide" not in camp.player_view().brief().text
    camp.mark_game_night()
    assert "Why:" not in camp.brief().text


def test_a_death_says_what_of(camp):
    camp["wheel"].trigger("death", "Orsini", rolls={"GM": [1]})
    assert "Orsini died of natural causes." in opening(camp)


def test_a_portent_leads_in_its_own_words_and_the_last_is_no_warning(camp):
    portents = {1: "Queues form", 2: "The mob is out"}
    camp.add(pk.Clocks).add_clock("Riots", 2, pace=1, portents=portents, secret=False)
    camp["clocks"].play_turn()
    assert opening(camp) == "Queues form. “Riots” drew nearer."
    camp.mark_game_night()
    camp["clocks"].play_turn()
    assert opening(camp) == "“Riots” has come to pass. The mob is out."
    assert "drew nearer" not in camp.brief().text


def test_a_clock_that_stops_says_so_once(camp):
    camp.add(pk.Clocks).add_clock("Mutiny", 8, owner="Piero", pace=1, filled=7)
    camp.retire("Piero", "exiled")
    camp.mark_game_night("One")
    assert "“Mutiny” has stopped at 7 of 8, without Piero." in part(camp, "Coming.")
    assert "Mutiny" not in camp.player_view().brief().text
    camp.mark_game_night("Two")
    assert "Mutiny" not in camp.brief().text


def test_the_plans_that_are_coming_take_turns(camp):
    for name in ("Ercole", "Bianca"):
        camp["wheel"].add_aim(name, f"Paint a portrait of {name}")
    coming = set()
    for night in ("One", "Two"):
        camp.mark_game_night(night)
        coming.add(part(camp, "Coming."))
    assert len(coming) == 2


def test_a_secret_told_to_one_character_has_not_come_to_light(camp):
    camp.link("The Boatmen", "serves", "Orsini", secret=True)
    camp.advance(days=1)
    camp.reveal_link("The Boatmen", "serves", "Orsini", to="Rocco")
    camp.mark_game_night()
    assert part(camp, "Last time.") == "Last time. Only Rocco knows: The Boatmen serve Orsini."
    assert part(camp, "For Rocco.").endswith("serve Orsini. Are the others told?")


def test_an_exile_says_whose_doing_it_was(camp):
    camp.retire("Piero", "exiled", by="Nico")
    camp.mark_game_night()
    assert "Piero was exiled, which was secretly Nico's doing." in part(camp, "Last time.")
    assert "Nico" not in camp.player_view().brief().text


def test_a_note_for_the_gm_alone_is_recalled_for_three_nights(camp):
    camp.add_note("They went home.", secret=False)
    camp.add_note("Piero found the knife.")
    recalled = []
    for night in range(5):
        camp.mark_game_night(f"Night {night}")
        recalled.append(part(camp, "Your loose ends."))
        assert "knife" not in camp.player_view().brief().text
    assert recalled == ["", *["Your loose ends. Piero found the knife."] * 3, ""]


def test_a_recalled_note_says_who_she_is(camp):
    camp.add_note("Lucrezia left the feast early.", secret=False)
    camp.add_note("She had written to Piero.")
    for night in ("One", "Two"):
        camp.mark_game_night(night)
    assert part(camp, "Your loose").endswith("the feast early. She had written to Piero.")


def test_a_short_reign_is_told_in_order(camp):
    camp.kill("Ercole")
    camp.mark_game_night("One")
    camp.advance(days=3)
    camp.mark_game_night("Two")
    camp.retire("Orsini")
    camp.retire("Lucrezia")
    camp.shift("Bianca", -20)
    assert opening(camp) == "Bianca has fallen. That was three days after Bianca took the throne."


def test_a_clock_that_runs_out_stands_beside_greater_news(camp):
    camp.add(pk.Clocks).add_clock("Flood", 2, pace=2, secret=False)
    camp.mark_game_night()
    camp["clocks"].play_turn()
    camp.kill("Ercole")
    assert camp.brief().headline == "Bianca has the throne."
    assert opening(camp).endswith("“Flood” came to pass.") and not part(camp, "Meanwhile.")
