"""Kernels that die, and kernels that share a file."""

import multiprocessing
import os
import random
import shutil
import signal
import time
import warnings
from itertools import count

import pytest

import politik as pk
from tests.fixtures.saves import HERE
from tests.storage.portraits import after_restart, portrait

pytestmark = pytest.mark.slow

PATIENCE = 180
# Long lines, so that much of a process's time is spent in the middle of saving one.
LONG = "x" * 90_000


@pytest.fixture(scope="module")
def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["politik", "pytest"])
    return context


def take_step(camp, number):
    if number % 4 == 0:
        camp["wheel"].play_turn()
    elif number % 4 == 3:
        camp.undo()
    else:
        camp.add_note(f"{number} {LONG}")


def play_for_ever(path, done):
    camp = pk.load(path)
    for number in count():
        take_step(camp, number)
        done.value = number + 1


@pytest.mark.parametrize("trial", range(12))
def test_a_process_killed_at_any_moment_leaves_the_last_step_or_the_one_before(
    processes, camp, path, trial
):
    twin = after_restart(path)
    done = processes.RawValue("i", 0)
    process = processes.Process(target=play_for_ever, args=(path, done))
    process.start()
    deadline = time.monotonic() + PATIENCE
    while not done.value and process.is_alive() and time.monotonic() < deadline:
        time.sleep(0.002)
    time.sleep(random.Random(trial).uniform(0, 0.04))
    process.kill()
    process.join()
    assert done.value

    for number in range(done.value):
        take_step(twin, number)
    finished = portrait(twin)
    take_step(twin, done.value)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pk.PolitikWarning)
        survivor = pk.load(path)
    assert portrait(survivor) in (finished, portrait(twin))
    survivor["wheel"].play_turn()
    assert portrait(after_restart(path)) == portrait(survivor)


def run_all(processes, target, *argument_lists):
    running = [processes.Process(target=target, args=each) for each in argument_lists]
    for process in running:
        process.start()
    for process in running:
        process.join(PATIENCE)
        process.kill()
    return [process.exitcode for process in running]


def add_rival(path):
    pk.load(path).add_actor("Rival")


def test_the_slower_of_two_kernels_is_told_and_both_versions_can_be_kept(processes, camp, path):
    mine = portrait(camp)
    assert run_all(processes, add_rival, [path]) == [0]
    theirs = path.read_bytes()
    for attempt in (camp["wheel"].play_turn, camp.undo, lambda: camp.save(path)):
        with pytest.raises(pk.PolitikError, match=r"changed.*pk\.load"):
            attempt()
    assert (portrait(camp), path.read_bytes()) == (mine, theirs)
    assert "Rival" in pk.load(path).actors().index
    camp.save(path.with_name("mine.politik"))
    assert portrait(after_restart(camp.path)) == mine


def add_guests(path, prefix, together):
    together.wait(PATIENCE)
    for number in range(25):
        while True:
            try:
                pk.load(path).add_actor(f"{prefix} {number}")
                break
            except pk.PolitikError as refusal:
                assert "changed by another" in str(refusal)


def test_two_kernels_racing_on_one_file_lose_no_step_that_succeeded(processes, path):
    pk.Campaign("Ball").save(path)
    together = processes.Barrier(2)
    assert run_all(processes, add_guests, [path, "A", together], [path, "B", together]) == [0, 0]
    guests = {f"{prefix} {number}" for prefix in "AB" for number in range(25)}
    assert set(pk.load(path).actors().index) == guests


def found_campaign(path, name, together, saved):
    camp = pk.Campaign(name)
    together.wait(PATIENCE)
    try:
        camp.save(path)
        saved.put(name)
    except pk.PolitikError:
        saved.put(None)


def test_of_two_kernels_that_create_one_file_at_once_one_is_refused(processes, path):
    shared = processes.Barrier(2), processes.SimpleQueue()
    assert run_all(processes, found_campaign, [path, "A", *shared], [path, "B", *shared]) == [0, 0]
    assert {shared[1].get(), shared[1].get()} == {None, pk.load(path).name}


def migrate_until_killed(path, calls):
    """Dies with no tidying up, just after one of the calls that put a file on the disk."""
    camp, left = pk.load(path), count(calls, -1)

    def fatal(real):
        def call(*arguments):
            real(*arguments)
            if next(left) == 0:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

        return call

    os.fsync, os.replace = fatal(os.fsync), fatal(os.replace)
    camp.add_note("The first step in the new format.")


@pytest.mark.parametrize("calls", range(4))
def test_a_process_killed_during_a_migration_leaves_the_old_file_or_the_new(
    processes, tmp_path, calls
):
    path = shutil.copyfile(HERE / "format-1" / "succession.politik", tmp_path / "old.politik")
    released = path.read_bytes()
    process = processes.Process(target=migrate_until_killed, args=(path, calls))
    process.start()
    process.join(PATIENCE)
    assert process.exitcode not in (0, 1, None)
    assert released in [file.read_bytes() for file in tmp_path.glob("*.politik")]
    camp = pk.load(path)
    noted = camp.journal()["text"].iloc[-1] == "The first step in the new format."
    assert noted == (path.read_bytes() != released) == (calls == 3)
    camp["wheel"].play_turn()
    assert after_restart(path)["wheel"].turn == 4
