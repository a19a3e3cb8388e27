"""No message speaks Python to a GM who is looking at a screen."""

import ast

import pytest

import politik as pk
from politik.core.errors import voiced
from politik.core.voices import for_screen
from tests.fixtures.python_talk import PACKAGE, python_talk, speaks_python, texts

#: Texts that look like Python talk, and are no messages, or quote the GM's own file.
NO_TALK = ["import os", "translate(", "var(--", '"politik_ties"', "has no attribute", "crew.serve"]


@pytest.mark.slow
def test_python_talk_lies_inside_either():
    found = [line for path in sorted(PACKAGE.rglob("*.py")) for line in python_talk(path)]
    assert [line for line in found if not any(text in line for text in NO_TALK)] == []


@pytest.mark.parametrize(
    ("source", "talks"),
    [
        ('Error("Change it with edit().")', True),
        ('Error(f"{name} is there. Give again=True.")', True),
        ('Error(f"It cannot be {name!r}.")', True),
        ('Error("To change it, use edit_aim.")', True),
        ('Error(either("Give again=True.", "Or give again=True."))', True),
        ('Error(f"It is there. {either(CELL)}" + either("Give again=True.", "Press Add."))', False),
        ('log("{old_name} is now called {0}.")', False),
    ],
)
def test_python_talk_is_told_from_plain_words(source, talks):
    assert any(speaks_python(text) for _, text in texts(ast.parse(source))) is talks


def on_screen(call):
    with pytest.raises(pk.PolitikError) as refused:
        call()
    return for_screen(voiced(refused.value))


def test_a_second_system_of_one_name_is_answered_with_controls():
    camp = pk.example("succession")
    assert on_screen(lambda: camp.add(pk.Wheel, again=True)).endswith(
        "Type another name in “Call it”, or change that one on its “House rules” page."
    )


def test_an_import_names_the_controls_of_its_tab():
    camp = pk.Campaign()
    report = camp.import_ties("Source,Target,Label\nAsh,Bell,zorks\nBell,Cob,ally\n")
    assert 'give words={"zorks": -50}' in report.warnings[0]
    assert "type “zorks: -50” in “Words of your own”" in report._html()
    assert "tick “Mutual”" in report._html() and "mutual=True" in report._repr_html_()
    said = on_screen(lambda: camp.import_ties("Source,Target,Sentiment\nAsh,Bell,zorks\n"))
    assert "row 2" in said and "Words of your own" in said


def test_a_cell_of_a_roster_is_refused_in_both_voices():
    court = pk.Campaign().add(pk.Wheel)
    said = on_screen(lambda: court.import_roster("Name,Influence\nAsh,99\n"))
    assert "“Influence” should be a whole number from" in said


def test_unused_dice_are_named_as_they_were_typed():
    court = pk.Campaign().add(pk.Wheel)
    said = on_screen(lambda: court.add_figure("Ash", 9, "sway", sentiment=7, rolls=[3, 5]))
    assert said.startswith("Unused faces in “Your own dice”: 3 5.")
