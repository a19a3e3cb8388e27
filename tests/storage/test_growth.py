"""What a step and a load cost does not depend on the length of the past. Counted, not timed."""

import json

import pytest

import politik as pk
from politik.storage import store
from politik.storage.lazy_list import LazyList
from politik.storage.packing import unpacked_line
from tests.storage.portraits import after_restart, portrait

WEEKS = 240


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    camp = pk.example("city")
    camp.save(tmp_path_factory.mktemp("long") / "city.politik")
    camp["influence"].play_until(WEEKS)
    return camp


def test_the_second_half_of_a_campaign_takes_no_more_room_than_the_first(played):
    sizes = [len(line) for line in played.path.read_bytes().splitlines()[-WEEKS:]]
    assert sum(sizes[WEEKS // 2 :]) < 1.2 * sum(sizes[: WEEKS // 2])


def test_loading_and_playing_on_read_only_the_last_few_steps(played, monkeypatch):
    read, original = [], LazyList._read
    monkeypatch.setattr(LazyList, "_read", lambda self: read.append(self) or original(self))
    camp = after_restart(played.path)
    camp["influence"].play_turn()
    assert 0 < len(read) < WEEKS / 8


def test_snapshots_are_a_small_share_of_the_file(played):
    lines = played.path.read_bytes().splitlines()
    snapshots = [len(line.partition(b'\t"world":')[2]) for line in lines]
    assert 0 < sum(snapshots) < sum(map(len, lines)) / store.PATCHES_PER_SNAPSHOT


def test_each_snapshot_is_what_the_patches_add_up_to(played):
    document, compared = store.EMPTY, 0
    for record in (
        json.loads(unpacked_line(it)) for it in played.path.read_bytes().splitlines()[1:]
    ):
        document = store.patched(document, record.get("patch", []))
        if "world" in record:
            assert json.dumps(record["world"]) == json.dumps(document)
            compared += 1
    assert compared > 5


@pytest.mark.slow
def test_any_past_turn_is_the_same_after_a_restart(played):
    restarted = after_restart(played.path)
    fresh = pk.example("city")
    for turn in (0, 1, 17, 64, 65):
        fresh["influence"].play_until(turn)
        assert portrait(restarted.fork(f"turn {turn}", turn=turn)) == portrait(fresh)
