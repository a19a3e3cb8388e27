"""The fallen, and turns that say much, do not swell a save. Counted, not timed."""

import json

import pytest
from pandas.testing import assert_frame_equal

import politik as pk
from politik.core.copying import is_untouched
from politik.core.declared_secrets import secrets_at_odds
from politik.storage import packing, partial_readings, timeline
from politik.storage.documents import EMPTY, to_document
from politik.storage.save_format import read_record
from politik.systems.wheel.rules.inventions import invent_figure
from politik.systems.wheel.rules.succession import FALLEN, leave_play
from tests.storage.portraits import after_restart, portrait


def court_of_fallen(fallen):
    camp = pk.Campaign("Ashes", seed=1)
    court = camp.add(pk.Wheel, newcomers=True)
    court.roll_cast(8)

    def bury(table):
        state = table.open("wheel")
        for _ in range(fallen):
            leave_play(state, table, invent_figure(state, table), FALLEN)

    camp._timeline.transact("bury", bury)
    court.play_until(2)
    return camp, court


def test_a_reading_leaves_out_the_fallen():
    camp, _ = court_of_fallen(200)
    (reading,) = camp._timeline.last_step.readings
    assert 8 <= len(reading.values["influence"]) < 12


def test_a_turn_does_not_write_out_the_fallen_again():
    camp, court = court_of_fallen(200)

    def figures():
        document = camp._timeline.store.document(camp._timeline.branch.head)
        return document["systems"]["wheel"]["state"]["figures"]

    before = figures()
    court.play_turn()
    assert sum(record is not before.get(key) for key, record in figures().items()) < 12


def test_a_turn_does_not_go_through_the_secrets_of_the_fallen():
    camp, court = court_of_fallen(200)
    before = camp._timeline.world
    court.play_turn()
    court.add_aim(court.table().index[0], "Keep the peace")
    texts = [secret.text for secret in secrets_at_odds(camp._timeline.world, before)]
    assert any("Keep the peace" in text for text in texts) and len(texts) < 100


def eventful_history(path):
    camp, court = court_of_fallen(15)
    camp.save(path)
    first, second = court.table().query("not active").index[:2]
    court.edit(first, sentiment=2)
    court.play_until(5)
    camp.undo()
    camp.remove_actor(second)
    camp.advance(days=28)
    branch = camp.fork("other")
    branch["wheel"].play_until(12)
    camp.adopt("other")
    camp = after_restart(path)
    camp["wheel"].play_until(15)
    return camp


def test_history_is_the_same_as_with_whole_readings(tmp_path, monkeypatch):
    short = eventful_history(tmp_path / "short.politik")
    monkeypatch.setattr(timeline, "shortened", lambda readings, *_: readings)
    whole = eventful_history(tmp_path / "whole.politik")
    assert sum(it.partial for step in short._timeline.steps() for it in step.readings) > 10
    assert_frame_equal(short["wheel"].history(), whole["wheel"].history())
    assert_frame_equal(*(camp.player_view()["wheel"].history() for camp in (short, whole)))


def test_a_whole_reading_comes_now_and_then(monkeypatch):
    monkeypatch.setattr(partial_readings, "WHOLE_EVERY", 4)
    camp, court = court_of_fallen(15)
    court.play_until(10)
    readings = [it for step in camp._timeline.steps() for it in step.readings]
    assert [it.turn for it in readings if not it.partial] == [0, 4, 8]


@pytest.mark.parametrize(
    "example", ["succession", "moot", "factions", "city", "rebellion", "clocks"]
)
def test_a_document_made_of_earlier_parts_is_the_whole_world(example):
    camp = pk.example(example)
    for _ in range(6):
        camp[camp.systems[0]].play_turn()
        world, document = camp._timeline.store.moment(camp._timeline.branch.head)
        assert json.dumps(document) == json.dumps(to_document(world, type(world)(), EMPTY))


def test_another_order_or_type_is_a_change():
    assert is_untouched({"a": [1], "b": 2}, {"a": [1], "b": 2})
    assert not is_untouched({"b": 2, "a": 1}, {"a": 1, "b": 2})
    assert not is_untouched([True], [1])


@pytest.fixture
def factions(tmp_path):
    camp = pk.Campaign("Guilds", seed=1)
    game = camp.add(pk.FactionGame, roll_agendas=True)
    game.roll_cast(20)
    camp.save(tmp_path / "guilds.politik")
    game.play_until(12)
    return camp


def test_a_turn_of_twenty_factions_takes_under_twelve_kilobytes(factions):
    turns = factions.path.read_bytes().splitlines()[-12:]
    assert sum(map(len, turns)) < 12 * 12_000
    assert portrait(after_restart(factions.path)) == portrait(factions)


def test_packed_turns_are_recovered(factions, tmp_path):
    damaged = tmp_path / "damaged.politik"
    damaged.write_bytes(factions.path.read_bytes() + b"not a record\n")
    with pytest.warns(pk.PolitikWarning):
        recovered = pk.recover(damaged, tmp_path / "recovered.politik")
    assert portrait(recovered) == portrait(factions)


def test_a_damaged_packed_part_is_no_record(factions):
    line = factions.path.read_bytes().splitlines()[-1]
    assert read_record(line).entries == factions._timeline.last_step.entries
    middle = line.index(b'"entries":"zlib:') + 200
    assert read_record(line[:middle] + b"AAAAAAAA" + line[middle + 8 :]) is None


def test_a_part_is_not_unpacked_past_the_size_that_it_claims():
    part = packing.packed_turn({"patch": b" " * 50_000})["patch"]
    understated = part.replace(b":50000:", b":5000:")
    assert packing.unpacked(part) == b" " * 50_000
    assert packing.unpacked(understated) == understated
