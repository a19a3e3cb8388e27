"""A disk that will not take a step: it is reported, and nothing is lost."""

import errno
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import politik as pk
from tests.storage.portraits import after_restart, portrait

pytestmark = pytest.mark.slow

NOBODY = 65534


@contextmanager
def room_for(size):
    """The operating system takes so many bytes of a file, and refuses the rest."""
    resource = pytest.importorskip("resource", reason="this system cannot limit a file's size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("room", [0, 1, 200])
def test_a_disk_that_fills_in_the_middle_of_a_step(camp, path, room):
    before, content = portrait(camp), path.read_bytes()
    with (
        pytest.raises(pk.PolitikError, match="still here in memory"),
        room_for(len(content) + room),
    ):
        camp["wheel"].play_turn()
    assert (portrait(camp), path.read_bytes()) == (before, content)
    camp["wheel"].play_turn()
    assert portrait(after_restart(path)) == portrait(camp)


@pytest.mark.parametrize("command", ["undo", "reroll"])
def test_a_disk_that_says_it_is_full_only_at_the_end(camp, path, monkeypatch, command):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before, content = portrait(camp), path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(pk.PolitikError, match="No space left"):
        patch.setattr(os, "fsync", full)
        getattr(camp, command)()
    assert (portrait(camp), path.read_bytes()) == (before, content)
    camp.save(path.with_name("elsewhere.politik"))
    assert portrait(after_restart(camp.path)) == before


@pytest.mark.parametrize("old_is_larger", [True, False])
def test_a_full_disk_leaves_the_file_that_was_to_be_replaced(path, old_is_larger):
    old, new = sorted(
        [pk.Campaign("Small"), pk.example("succession")], key=lambda c: len(c.systems)
    )
    old, new = (new, old) if old_is_larger else (old, new)
    old.save(path)
    content = path.read_bytes()
    with pytest.raises(pk.PolitikError, match="Could not save"), room_for(1000):
        new.save(path, overwrite=True)
    assert {file.read_bytes() for file in path.parent.iterdir()} == {content}
    assert new.path is None


@pytest.fixture
def own_folder():
    """A folder of a user who, unlike root, is held to its permissions."""
    if os.name != "posix":
        pytest.skip("a folder's permissions are set another way here")
    root = os.geteuid() == 0
    # Whatever a turn imports is imported while it can still be read.
    portrait(pk.example("succession"))
    if root:
        os.seteuid(NOBODY)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        if root:
            os.seteuid(0)


def test_a_read_only_folder(own_folder):
    camp = pk.example("succession")
    before = portrait(camp)
    own_folder.chmod(0o555)
    with pytest.raises(pk.PolitikError, match=r"Permission denied.*still here in memory"):
        camp.save(own_folder / "ember.politik")
    assert (portrait(camp), camp.path) == (before, None)
    camp["wheel"].play_turn()


def test_a_read_only_save_can_be_read_and_played_on_elsewhere(own_folder):
    path = own_folder / "archive" / "ember.politik"
    pk.example("succession").save(path)
    path.chmod(0o444)
    path.parent.chmod(0o555)
    camp = pk.load(path)
    with pytest.raises(pk.PolitikError, match=r"Permission denied.*another place"):
        camp["wheel"].play_turn()
    camp.save(own_folder / "ember.politik")
    camp["wheel"].play_turn()
    assert after_restart(camp.path)["wheel"].turn == 1
