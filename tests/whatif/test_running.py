"""Workers, progress, stopping and limits."""

import os
import time

import joblib
import nbformat
import pytest
from nbclient import NotebookClient
from pandas.testing import assert_frame_equal

import politik as pk
from politik.whatif import running

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(running, "ACTOR_TURNS_A_BATCH", 120)


def assert_same(first, second):
    assert_frame_equal(first.history(), second.history())
    assert_frame_equal(first.chances(), second.chances())
    assert_frame_equal(first.timing(), second.timing())
    assert first.warnings == second.warnings


def test_workers_change_nothing(camp):
    assert_same(camp.forecast(runs=9), camp.forecast(runs=9, workers=2))


def test_batches_and_further_runs_change_nothing(city, monkeypatch):
    few = city.forecast(runs=25)
    monkeypatch.setattr(running, "ACTOR_TURNS_A_BATCH", 10_000)
    assert_same(few, city.forecast(runs=25))
    assert_frame_equal(few.final(), city.forecast(runs=60).final().head(25))


@pytest.fixture
def coarse_clock(tmp_path, monkeypatch):
    """On Windows, Dask waits to read the same time five times, which Wine's clock never gives."""
    if os.name == "nt":
        fine = time.time
        monkeypatch.setattr(time, "time", lambda: round(fine(), 2))
        in_workers = "import time; fine = time.time; time.time = lambda: round(fine(), 2)"
        (tmp_path / "sitecustomize.py").write_text(in_workers)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def test_a_dask_cluster_plays_the_same_futures(city, coarse_clock):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": None}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        distributed.Client(cluster) as client,
        distributed.get_task_stream(client) as stream,
        joblib.parallel_config(backend="dask"),
    ):
        spread = city.forecast(runs=80, workers=-1)
    assert stream.data
    assert_same(spread, city.forecast(runs=80))


def test_workers_serve_a_notebook_and_a_question_defined_in_it(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    cell = """
import politik as pk
def rises(future):
    return future.happened("is promoted", "Dike Militia")
alone, shared = (pk.example("city").forecast(runs=400, workers=n).matching(rises) for n in (1, 2))
print(alone == shared != [])
"""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    NotebookClient(notebook, timeout=300, startup_timeout=180, store_widget_state=False).execute()
    assert [each.text for each in notebook.cells[0].outputs if "text" in each] == ["True\n"]


def test_progress_counts_up_to_the_total(city):
    told = []
    city.forecast(runs=25, progress=lambda *counts: told.append(counts))
    assert told == [(10, 25), (20, 25), (25, 25)]


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupt_stops_the_work_and_loses_nothing(city, workers):
    def interrupt(done, total):
        raise KeyboardInterrupt

    whole, before = city.forecast(runs=30), city.fork("before")
    with pytest.raises(KeyboardInterrupt):
        city.forecast(runs=500_000, workers=workers, progress=interrupt)
    assert city.compare(before).empty
    assert_same(city.forecast(runs=30), whole)


@pytest.mark.parametrize(
    ("asked", "says"),
    [
        ({"runs": 10**9}, r"too large.*the most is runs="),
        ({"runs": 10**5, "turns": 1000}, "too large"),
        ({"turns": 10**9}, "at most 2,000"),
        ({"runs": 0}, "runs"),
        ({"turns": 0}, "turns"),
        ({"runs": "many"}, "runs"),
        ({"workers": 0}, "workers cannot be 0"),
        ({"workers": 10**6}, "workers"),
    ],
)
def test_what_cannot_be_played_is_refused_before_any_future(city, asked, says):
    with pytest.raises(pk.PolitikError, match=says):
        city["guilds"].forecast(**asked, progress=lambda *_: pytest.fail("It began to play."))
