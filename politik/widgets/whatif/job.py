"""Long work with a progress bar and a Stop button."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Any, Generic, Protocol, TypeVar

from politik.whatif.crew import shared_crew
from politik.whatif.running import Workers
from politik.widgets.kit import Html, Message, ScreenContext, View, button, lazy, row, show

T = TypeVar("T")
#: Work pauses while a rough result is drawn, which it would slow. In seconds, for a busy kernel.
LONGEST_PAUSE = 0.5


class Tell(Protocol):
    def __call__(self, done: int, total: int, rough: Any = None) -> None:
        """Is told the futures done and their total, and perhaps a result to show meanwhile."""


class Stopped(Exception):
    pass


@dataclass
class Run:
    #: Who shows it. After a switch of the screen, another job takes it up.
    job: "Job[Any]"
    stop: Event = field(default_factory=Event)
    result: Future[Any] = field(default_factory=Future)
    #: The latest rough result. A kernel that was busy skips those before it.
    rough: Any = None


def _kernel_loop() -> asyncio.AbstractEventLoop | None:
    with suppress(RuntimeError):
        return asyncio.get_running_loop()
    return None


class Job(View, Generic[T]):
    """A busy kernel hears no clicks, so the work goes to a thread and must not touch the campaign.

    All else, the showing of its result included, happens on the kernel's own event loop. The last
    result, and any work that is running, are kept through a switch of the screen.
    """

    def __init__(
        self, context: ScreenContext, present: Callable[[T], object], name: str = "job"
    ) -> None:
        """`name` tells it from another job on the same page."""
        self.context, self._present = context, present
        self.message = Message()
        self._run: Run | None = None
        self._last: T | None = None
        self._left = context.keeping.keep(self, name, self._hand_over)
        self._bar = lazy.FloatProgress(max=1)
        self._count = Html()
        self._strip = row(self._bar, button("Stop", self.stop), self._count).add_class("pk-centred")
        super().__init__(self._strip, self.message)
        show(self, False)

    @property
    def running(self) -> bool:
        return self._run is not None

    @property
    def workers(self) -> Workers:
        """For the work to share its futures among."""
        return shared_crew() if _kernel_loop() else 1

    def _hand_over(self) -> tuple[T | None, Run | None]:
        run, self._run = self._run, None
        return self._last, run

    def refresh(self) -> None:
        super().refresh()
        if self._left:
            (self._last, self._run), self._left = self._left, None
            self._present_last()
            if run := self._run:
                run.job = self
                self._finish(run) if run.result.done() else self._showing(running=True)

    def start(self, work: Callable[[Tell], T]) -> None:
        """This takes the place of any work that is still running."""
        self._drop_run()
        run = self._run = Run(self)
        loop = _kernel_loop()

        def report(action: Callable[[], None]) -> None:
            def if_awaited() -> None:
                if run.job._run is run:
                    action()

            if not loop:
                return if_awaited()
            with suppress(RuntimeError):  # The kernel has shut down.
                loop.call_soon_threadsafe(if_awaited)
            return None

        def tell(done: int, total: int, rough: T | None = None) -> None:
            if run.stop.is_set():
                raise Stopped
            report(lambda: run.job._show_progress(done, total))
            if loop and rough is not None:
                run.rough, drawn = rough, Event()
                report(lambda: run.job._show_rough(run))
                report(drawn.set)
                drawn.wait(LONGEST_PAUSE)

        def play() -> None:
            try:
                run.result.set_result(work(tell))
            except Exception as error:
                run.result.set_exception(error)
            report(lambda: run.job._finish(run))

        self._bar.value = 0
        self._count.put("Starting…")
        self._showing(running=True)
        # Outside a kernel there are no clicks to wait for.
        Thread(target=play, daemon=True).start() if loop else play()

    def stop(self) -> None:
        """A rough result stays, as the last."""
        if self._run:
            self._drop_run()
            self._showing(running=False)
            self._present_last()
            self.message.say("Stopped. The campaign is as it was.")

    def _drop_run(self) -> None:
        if self._run:
            self._run.stop.set()
        self._run = None

    def _showing(self, running: bool) -> None:
        self.message.put("")
        show(self._strip, running)
        show(self, True)

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.value = done / total
        self._count.put(f"{done:,} of {total:,} futures")

    def _present_last(self) -> None:
        if self._last is not None:
            self._present(self._last)

    def _show_rough(self, run: Run) -> None:
        if run.rough is not self._last and not run.result.done():
            self._last = run.rough
            self.context.attempt(self._present_last, self.message)

    def _finish(self, run: Run) -> None:
        def present() -> None:
            self._last = run.result.result()
            self._present_last()

        self._run = None
        self._showing(running=False)
        show(self, not self.context.attempt(present, self.message))

    def close(self) -> None:
        self._drop_run()
        super().close()
