"""The dashboard's workers."""

import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from operator import call

import psutil
import pytest
from pandas.testing import assert_frame_equal

import politik as pk
from politik.whatif import running
from politik.whatif.crew import Crew

pytestmark = pytest.mark.slow

WHO = (call, os.getpid)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def warmed(crew):
    list(crew.map([WHO, WHO]))
    wait_until(lambda: len(crew.idle) == crew.size)
    return {worker.process.pid for worker in crew.workers}


@pytest.fixture(scope="module")
def crew():
    crew = Crew(2)
    warmed(crew)
    yield crew
    crew.dismiss()


def test_the_first_result_waits_for_no_worker():
    cold = Crew(1)
    with closing(cold.map([WHO, WHO])) as results:
        assert next(results) == os.getpid()
        assert not cold.workers


def test_the_same_workers_serve_again_even_after_a_stop(crew):
    workers = warmed(crew)
    with closing(crew.map([(abs, -n) for n in range(50)])) as results:
        assert next(results) == 0
    assert set(crew.map([WHO] * 6)) == workers


def test_they_play_the_futures_that_the_kernel_would(crew, camp, monkeypatch):
    monkeypatch.setattr(running, "ACTOR_TURNS_A_CREW_BATCH", 200)
    alone = camp.forecast(runs=7)
    # The workers have their own, so only futures that fell back to this process would fail.
    monkeypatch.setattr("politik.whatif.sampling.Observer", None)
    shared = camp.forecast(runs=7, workers=crew)
    assert_frame_equal(alone.history(), shared.history())
    assert repr(alone) == repr(shared)


def test_they_try_levers(crew):
    levers = partial(pk.example("succession").levers, "has fallen", "Duke Orrin", moves="Orrin")
    assert_frame_equal(levers(runs=20).table(), levers(runs=20, workers=crew).table())


def test_what_they_cannot_do_is_done_here(crew):
    assert list(crew.map([(lambda n: n + 1, 1), (abs, -3)])) == [2, 3]
    with pytest.raises(ValueError, match="many"):
        list(crew.map([(int, "many"), (int, "1")]))
    assert len(crew.idle) == 2


def test_a_worker_that_is_killed_loses_nothing_and_is_replaced(crew):
    lost = crew.workers[0].process
    lost.kill()
    lost.wait()
    assert list(crew.map([(abs, -n) for n in range(6)])) == [0, 1, 2, 3, 4, 5]
    assert len(warmed(crew) - {lost.pid}) == 2


KERNEL = """
import time
from politik.whatif.crew import Crew
crew = Crew(1)
list(crew.map([(abs, 1), (abs, 2)]))
while not crew.idle:
    time.sleep(0.02)
print(crew.workers[0].process.pid, flush=True)
input()
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("killed", [False, True])
def test_they_end_with_the_kernel(killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", KERNEL], **pipes) as kernel:
        worker = psutil.Process(int(kernel.stdout.readline()))
        assert not has_ended(worker)
        kernel.kill() if killed else kernel.communicate(b"\n")
    wait_until(lambda: has_ended(worker))
