import re

import pytest

from politik.core.contract import SYSTEMS
from politik.core.tellings import TELLINGS
from politik.story.patterns import PATTERNS
from politik.story.prose import Named, done, filled, first_fitting, sentence, to_do

WORDING = "{a} {a:is} here, {a:tries} and {a:watches}. {a:'s} luck {b:holds}."


@pytest.mark.parametrize(
    ("actor", "text"),
    [
        (Named("Marcus"), "Marcus is here, tries and watches. Marcus's luck holds."),
        (
            Named("The Boatmen", True),
            "the Boatmen are here, try and watch. The Boatmen's luck holds.",
        ),
        (
            Named("Sons of Ash", True),
            "the Sons of Ash are here, try and watch. The Sons of Ash's luck holds.",
        ),
        (Named("Lances", True), "the Lances are here, try and watch. The Lances' luck holds."),
        (Named("Ada's Men", True), "Ada's Men are here, try and watch. Ada's Men's luck holds."),
        (Named("Congress", True), "Congress is here, tries and watches. Congress's luck holds."),
        (Named("{b}"), "{b} is here, tries and watches. {b}'s luck holds."),
    ],
)
def test_verbs_agree_with_their_actor(actor, text):
    assert filled(WORDING, {"a": actor, "b": Named("It")}) == text


@pytest.mark.parametrize(
    ("aim", "phrase"),
    [
        ("Buy the Legion.", "to buy the Legion"),
        ("to raise the bell", "to raise the bell"),
        ("Defenestrate the envoy", "to defenestrate the envoy"),
        ("Peace with Veyra", ""),
        ("the salt monopoly", ""),
    ],
)
def test_an_aim_follows_a_verb_only_if_it_begins_with_one(aim, phrase):
    assert to_do(aim) == phrase


@pytest.mark.parametrize(
    ("aim", "fact"),
    [
        ("Buy the Legion", "the Lances bought the Legion"),
        ("to rob the mint", "the Lances robbed the mint"),
        ("Marry well", "the Lances married well"),
        ("Be named guardians", "the Lances were named guardians"),
        ("Seize the fort and burn it", ""),
        ("Own the harbor", ""),
        ("Defenestrate the envoy", ""),
        ("Peace", ""),
    ],
)
def test_an_achieved_aim_is_a_plain_fact_where_that_is_safe(aim, fact):
    assert done(Named("Lances", True), aim) == fact


def test_the_first_wording_that_can_be_filled_is_used():
    assert first_fitting(["{a} slew {b}", "{b} died"], {"a": "", "b": "Ada"}) == "Ada died"


def test_a_sentence_has_one_full_stop():
    assert [sentence(it) for it in ("it rains", "“Why?”", "Done.")] == [
        "It rains.",
        "“Why?”",
        "Done.",
    ]


def test_every_pattern_has_several_wordings_each_with_a_question():
    assert len({each.kind for each in PATTERNS}) == len(PATTERNS) >= 20
    for each in PATTERNS:
        assert len(each.wordings) > 1
        for wording in each.wordings:
            offer, question = wording.split(" | ")
            assert offer.endswith(".") and question.endswith("?"), wording


def test_every_telling_uses_only_the_blanks_that_news_has():
    for tellings in (TELLINGS, *(system.tellings for system in SYSTEMS.values())):
        for telling in tellings.values():
            blanks = re.findall(r"\{(\w+)", " ".join([*telling.wordings, telling.headline]))
            assert set(blanks) <= {"who", "other", "title", "text", "to_do", "undergone"}
