"""A message speaks Python in a cell, and the controls' words on a screen."""

import pickle
from typing import Annotated, Literal

import pytest
from pydantic import Field

import politik as pk
from politik.core.arguments import Line, Name, checked
from politik.core.errors import voiced
from politik.core.voices import argument, either, for_cell, for_screen

HOW_MANY = Annotated[int, Field(ge=1, le=200, title="How many")]


def test_a_refusal_keeps_both_voices_when_it_is_wrapped_or_sent_from_a_worker():
    inner = pk.PolitikError(f"{argument('reason', 'Why')} is empty.{either(' Give reason=.')}")
    outer = pickle.loads(pickle.dumps(pk.PolitikError(f"Row 2: {voiced(inner)}")))
    assert str(outer) == "Row 2: reason is empty. Give reason=."
    assert for_screen(voiced(outer)) == "Row 2: “Why” is empty."
    assert for_screen(voiced(outer), {"reason": "The deed"}) == "Row 2: “The deed” is empty."


@pytest.mark.parametrize(
    ("annotation", "value", "in_cell", "on_screen"),
    [
        (Line, " ", "count cannot be ''. It should be text.", "Fill in “Count”."),
        (
            HOW_MANY,
            None,
            "count cannot be None. It should be a whole number from 1 to 200.",
            "Fill in “How many”, with a whole number from 1 to 200.",
        ),
        (
            HOW_MANY,
            "lots",
            "count cannot be 'lots'. It should be a whole number from 1 to 200.",
            "“How many” should be a whole number from 1 to 200.",
        ),
        (
            Literal["riches", "sway"] | None,
            "magic",
            'count cannot be \'magic\'. It should be "riches" or "sway".',
            "“Count” should be riches or sway.",
        ),
        (
            dict[Name, bool | int | str | float] | None,
            {"tags": ["old"]},
            "count (tags) cannot be ['old']. It should be text, a number, or True or False.",
            "“Count” (tags) should be text, a number, or yes or no.",
        ),
        (
            list[Name] | dict[Name, HOW_MANY],
            {"Ash": 0},
            "count (Ash) cannot be 0. It should be a whole number from 1 to 200.",
            "“Count” (Ash) should be a whole number from 1 to 200.",
        ),
    ],
)
def test_a_refused_argument_says_what_it_takes(annotation, value, in_cell, on_screen):
    with pytest.raises(pk.PolitikError) as refused:
        checked("count", annotation, value)
    assert str(refused.value) == in_cell
    assert for_screen(voiced(refused.value)) == on_screen


def test_a_form_may_call_an_argument_otherwise():
    with pytest.raises(pk.PolitikError) as refused:
        checked("reason", Line, "")
    said = for_screen(voiced(refused.value), {"reason": "What was achieved"})
    assert said == "Fill in “What was achieved”."


def test_voices_nest_and_leave_no_marks():
    message = either(f"a {either('b', 'c')}", f"d {either('e', 'f')}")
    assert (for_cell(message), for_screen(message)) == ("a b", "d f")
    assert for_cell(message[:3]) == "a "


def test_a_report_speaks_to_a_cell_and_to_a_screen():
    camp = pk.Campaign()
    camp.add_actor("Ash")
    report = camp.add_actor("Ash")
    report.warnings = [either("Give size=.", "Choose a size."), either("For cells alone.")]
    assert report.warnings == ["Give size=.", "For cells alone."]
    assert report._screen_warnings == ["Choose a size."]
    for in_cell in (repr(report), report._repr_html_()):
        assert "again=True" in in_cell and "size=" in in_cell and in_cell == for_cell(in_cell)
    assert "Choose a size." in report._html() and "again" not in report._html()
