"""A message speaks Python in a cell, and the controls' words on a screen."""

import pickle

import politik as pk
from politik.core.errors import voiced
from politik.core.voices import argument, either, for_screen


def test_a_refusal_keeps_both_voices_when_it_is_wrapped_or_sent_from_a_worker():
    inner = pk.PolitikError(f"{argument('reason', 'Why')} is empty.{either(' Give reason=.')}")
    outer = pickle.loads(pickle.dumps(pk.PolitikError(f"Row 2: {voiced(inner)}")))
    assert str(outer) == "Row 2: reason is empty. Give reason=."
    assert for_screen(voiced(outer)) == "Row 2: “Why” is empty."
    assert for_screen(voiced(outer), {"reason": "The deed"}) == "Row 2: “The deed” is empty."
