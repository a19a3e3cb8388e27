"""Processes that play the dashboard's futures, so that the kernel is free for clicks.

They start when first needed and then stay. Each waits on a pipe from the kernel, so it ends when
the kernel does, however that ends. joblib's workers would keep a first forecast waiting for them.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from threading import Lock, Thread
from typing import Any, TypeVar

from joblib import cpu_count

T = TypeVar("T")

#: Each takes memory, and a default forecast has no use for more.
MOST_WORKERS = 8
#: Workers give way to the kernel and the browser.
NICENESS = 5
PROGRAM = "import politik.systems, politik.whatif.running; politik.whatif.crew.serve()"


class Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            process_group=0,  # Interrupting a cell should not end it.
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, NICENESS)

    def send(self, work: bytes, argument: object) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # It has ended, as `receive` will find.
            pickle.dump((work, argument), self.process.stdin)
            self.process.stdin.flush()

    def receive(self) -> list[Any] | None:
        """A list of the result, which is empty if the work failed. None if the worker has ended."""
        assert self.process.stdout
        try:
            return list(pickle.load(self.process.stdout))
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None

    def end(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


class Crew:
    def __init__(self, size: int) -> None:
        self.size = size
        self.workers: list[Worker] = []
        self.idle: deque[Worker] = deque()
        self._hiring = Lock()
        atexit.register(self.dismiss)

    def map(self, calls: Iterable[tuple[Callable[[Any], T], Any]]) -> Generator[T, None, None]:
        """The result of each function on its argument, in order.

        Whatever no worker is free or able to do is done here, so an error is raised as it is.
        """
        waiting, pickled = deque(calls), cache(_pickled)
        under_way: deque[tuple[Worker, Callable[[Any], T], Any]] = deque()

        def hand_out() -> None:
            while waiting and (worker := self._take_idle()):
                work, argument = waiting.popleft()
                under_way.append((worker, work, argument))
                worker.send(pickled(work), argument)

        hired = False
        try:
            while waiting or under_way:
                hand_out()
                if under_way:
                    worker, work, argument = under_way.popleft()
                    results = self._collect(worker)
                    hand_out()
                else:
                    (work, argument), results = waiting.popleft(), []
                yield results[0] if results else work(argument)
                # Not sooner, or their start would hold up the first result.
                if (waiting or under_way) and not hired:
                    hired = True
                    self._hire()
        finally:
            for worker, _, _ in under_way:
                self._collect(worker)

    def _take_idle(self) -> Worker | None:
        try:
            return self.idle.popleft()
        except IndexError:
            return None

    def _collect(self, worker: Worker) -> list[Any] | None:
        results = worker.receive()
        if results is not None:
            self.idle.append(worker)
            return results
        with suppress(ValueError):
            self.workers.remove(worker)
        worker.end()
        return None

    def _hire(self) -> None:
        with self._hiring, suppress(OSError):
            for _ in range(self.size - len(self.workers)):
                self.workers.append(worker := Worker())
                # A worker's first word is that it is ready.
                Thread(target=self._collect, args=[worker], daemon=True).start()

    def dismiss(self) -> None:
        workers, self.workers = self.workers, []
        self.idle.clear()
        for worker in workers:
            worker.end()


@cache
def shared_crew() -> Crew:
    return Crew(min(MOST_WORKERS, cpu_count()))


def _pickled(work: object) -> bytes:
    """Empty, which fails in a worker, for what cannot leave this process."""
    try:
        return pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError):
        return b""


def serve() -> None:
    """A worker's life."""
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    unpickled = lru_cache(maxsize=2)(pickle.loads)
    results: list[Any] = []
    with suppress(EOFError, OSError):
        while True:
            pickle.dump(results, replies)
            replies.flush()
            work, argument = pickle.load(requests)
            try:
                results = [unpickled(work)(argument)]
            except Exception:
                results = []
