"""A later politik, with more fields and another format, opens today's saves."""

import json
import shutil
from unittest.mock import patch

import pytest

import politik as pk
from politik.core.world import World
from politik.storage import migrations
from politik.storage.documents import EMPTY, from_document, to_document
from politik.storage.patches import difference, patched
from politik.widgets.kit.views import dispose
from tests.fixtures.saves import HERE
from tests.storage.portraits import after_restart, portrait


def test_what_an_old_save_lacks_takes_its_default_and_is_written_with_the_next_step():
    old = {"day": 3, "actors": {"a": {"name": "Ann"}}}
    world = from_document(old)
    assert (world.marks, world.actors["a"].notes_secret) == ({}, True)
    later = world.draft()
    later.update_actor("a", details={"age": 40})
    patch = difference(old, to_document(later, world, old))
    assert from_document(patched(old, patch)) == later


def test_each_moment_is_migrated_once_whatever_is_played_on_top(tmp_path):
    def count_days_twice(document):
        return {**document, "day": 2 * document["day"]}

    path = shutil.copyfile(HERE / "format-1" / "succession.politik", tmp_path / "old.politik")
    with patch.object(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, count_days_twice]):
        camp = pk.load(path)
        assert camp.day == 42
        camp.add_note("Played by the later politik.")
        loaded = after_restart(path)
        assert loaded.day == 42
        loaded.undo()
        loaded.undo()
        assert loaded.day == 28


def test_the_root_of_every_save_is_an_empty_world():
    assert from_document(EMPTY) == World()


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(HERE / "format-1" / "every-system.politik", tmp_path / "old.politik")


def format_in(path):
    return json.loads(path.read_bytes().partition(b"\n")[0])["format"]


def test_an_old_file_is_untouched_until_its_first_step_and_then_has_a_dated_copy(old):
    released, camp = old.read_bytes(), pk.load(old)
    before = portrait(camp)
    camp.plot.sentiment(), camp.player_view(), dispose(pk.dashboard(camp)), camp.save(old)
    with pytest.raises(pk.PolitikError):
        camp.link("Orrin", "owes", "Nobody")
    assert [file.read_bytes() for file in old.parent.iterdir()] == [released]
    camp.link("Orrin", "owes", "Ysolde")
    camp.add_note("A second step.")
    (copy,) = set(old.parent.iterdir()) - {old}
    assert (copy.read_bytes(), format_in(old)) == (released, migrations.FORMAT)
    loaded = after_restart(old)
    assert portrait(loaded) == portrait(camp)
    loaded.undo(), loaded.undo()
    assert portrait(loaded) == before


def test_an_old_file_that_another_has_played_on_is_not_replaced(old):
    camp = pk.load(old)
    old.write_bytes(theirs := old.read_bytes() + b'{"record": "more play"}\n')
    with pytest.raises(pk.PolitikError, match="changed by another"):
        camp.add_note("Mine.")
    assert [file.read_bytes() for file in old.parent.iterdir()] == [theirs]
