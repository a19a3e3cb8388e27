"""Saves that an earlier politik wrote open as they were, and can be played on."""

import json
import shutil
from dataclasses import fields

import pytest

import politik as pk
from politik.campaign.reading import read
from politik.storage.migrations import FORMAT
from politik.storage.packing import unpacked_line
from tests.fixtures.saves import HERE, reading
from tests.storage.portraits import after_restart, portrait

SAVES = sorted(HERE.glob("format-*/*.politik"))
each_save = pytest.mark.parametrize(
    "save", SAVES, ids=lambda save: f"{save.parent.name}/{save.stem}"
)
pytestmark = pytest.mark.filterwarnings("error::politik.PolitikWarning")


def opened(save, folder):
    return pk.load(shutil.copyfile(save, folder / save.name))


def only_as_in(expected, found):
    """A later politik may show more columns and house rules, but never fewer."""
    if not (isinstance(expected, dict) and isinstance(found, dict)):
        return found
    return {
        key: only_as_in(expected.get(key), value)
        for key, value in found.items()
        if key in expected or key.isdigit()
    }


@each_save
def test_it_reads_as_it_did(save, tmp_path):
    expected = json.loads(save.with_suffix(".json").read_bytes())
    assert only_as_in(expected, reading(opened(save, tmp_path))) == expected


@each_save
def test_its_decisions_can_be_answered_and_play_goes_on(save, tmp_path):
    camp = opened(save, tmp_path)
    turns = {name: camp[name].turn for name in camp.systems}
    camp.reroll()
    for _ in range(len(camp.decisions)):
        for decision in camp.decisions[:1]:
            camp.decide(decision, (decision.options or ["So it goes."])[0])
    for name, turn in turns.items():
        camp[name].play_turn()
        assert camp[name].turn == turn + 1
    assert portrait(after_restart(camp.path)) == portrait(camp)


@each_save
def test_every_moment_of_its_past_can_be_reached(save, tmp_path):
    camp = opened(save, tmp_path)
    present, steps = portrait(camp), 0
    while camp._timeline.last_step:
        camp.undo()
        steps += 1
    assert camp.actors().empty
    for _ in range(steps):
        camp.redo()
    assert portrait(camp) == present


def test_the_present_format_has_a_fixture_with_everything_in_it(tmp_path):
    camp = opened(HERE / f"format-{FORMAT}" / "every-system.politik", tmp_path)
    systems = {pk.Wheel, pk.FactionGame, pk.InfluenceDice, pk.Moot, pk.Rebellion, pk.Clocks}
    assert {type(camp[name]) for name in camp.systems} == systems
    world = read(camp).world
    assert [each.name for each in fields(world) if not getattr(world, each.name)] == []
    assert "the queen falls" in camp.branches
    assert ("guilty", "innocent") in [decision.options for decision in camp.decisions]
    records = [json.loads(unpacked_line(it)) for it in camp.path.read_bytes().splitlines()[1:]]
    assert {each["record"] for each in records} == {"step", "branch", "discard", "setting"}
    assert {"world", "typed", "rerolls", "follows"} <= {key for each in records for key in each}
    turn = camp["court"].turn
    camp.redo()
    assert camp["court"].turn == turn + 1


def test_the_present_format_has_fixtures_with_packed_parts_and_partial_readings(tmp_path):
    folder = HERE / f"format-{FORMAT}"
    assert b'"zlib:' in (folder / "every-system.politik").read_bytes()
    assert b'"partial":true' in (folder / "seldom-used.politik").read_bytes()
    history = opened(folder / "seldom-used.politik", tmp_path)["wheel"].history()
    page = history.query("actor == 'Page 0' and metric == 'influence'")
    assert dict(zip(page["turn"], page["value"], strict=True)) == {0: 9, 1: 0, 2: 0, 3: 0, 4: 0}


def test_the_cells_that_made_it_are_known_when_they_are_run_again(tmp_path):
    camp = opened(HERE / "format-1" / "every-system.politik", tmp_path)
    flood = "The flood", [("Wells sour", 2), ("The wall cracks", 20)], "The town drowns"
    reports = [
        camp["factions"].add_timeline(*flood),
        camp["factions"].add_faction("Old Tide", 4, divine=True),
        camp["court"].add_aim("Ysolde", "Keep the harbor", "sway"),
        camp["court"].add_rumor("Orrin", "He sold the lighthouse.", true=False, heard=True),
        camp["moot"].add_noble("Corwin", "count", "favorable"),
        camp["moot"].convene(attendance=12),
    ]
    assert {report.title for report in reports} == {"Already done"}
