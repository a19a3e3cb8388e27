"""The brief's line for each player character."""

import re

import politik as pk
from politik.story import scenes
from politik.story.prose import Named, filled
from tests.story.cities import part, quiet_city


def test_a_characters_lines_come_of_their_own_bonds_and_do_not_repeat():
    camp = quiet_city()
    camp.link("Rocco", "member of", "The Boatmen")
    camp.relate("Rocco", "Piero", "enemy", "a drowned brother")
    lines = []
    for night in range(10):
        camp.mark_game_night(f"Night {night}")
        lines.append(part(camp, "For Rocco."))
    assert len(set(lines)) == 10
    assert sum(bool(re.search("Boatmen|Piero", line)) for line in lines) >= 8
    assert any("(a drowned brother)" in line for line in lines)


def test_a_creditors_ruin_is_the_debtors_scene():
    camp = quiet_city()
    camp["wheel"].add_aim("Orsini", "Buy the mint")
    while "fallen" not in camp.brief().headline:
        camp.mark_game_night()
        camp["wheel"].play_turn(rolls={"Orsini": [1, 1]})
    line = part(camp, "For Nico.")
    assert "forty ducats" in line and "fell from power" not in line


def test_a_character_with_no_bond_is_known_by_their_calling():
    camp = quiet_city()
    camp.add_actor("Odo", kind="pc", about="A defrocked priest.")
    assert " a defrocked priest" in part(camp, "For Odo.")


def test_no_suggestion_says_what_a_character_did():
    camp = pk.Campaign(seed=1)
    game = camp.add(pk.FactionGame, roll_agendas=True)
    game.add_faction("Millers", 4)
    camp.add_actor("Jory", kind="pc")
    camp.link("Jory", "member of", "Millers")
    for _ in range(12):
        camp.advance(weeks=1)
        assert not any("Jory" in text for it in camp.decisions for text in it.suggestions)
        camp.decide_all()


def test_every_scene_can_be_filled_and_asks_a_question():
    tables = [it for it in vars(scenes).values() if isinstance(it, scenes.Scenes)]
    wordings = [wording for it in tables for wording in (*it.quiet, *it.up, *it.down)]
    blanks = {"own": Named("A"), "other": Named("B"), "what": "", "about": "a", "dead": "C"}
    for wording in (*wordings, *scenes.CALLINGS, *scenes.OPENINGS, *scenes.HAUNTINGS):
        offer, question = filled(wording, blanks).split(" | ")
        assert offer.endswith(".") and question.endswith("?"), wording
