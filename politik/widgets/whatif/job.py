"""Long work with a progress bar and a Stop button."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import Any, TypeVar

import ipywidgets as widgets

from politik.widgets.kit import Html, Message, ScreenContext, View, button, row, show

T = TypeVar("T")
#: Is told the futures done, and their total.
Tell = Callable[[int, int], None]


class Stopped(Exception):
    pass


class Job(View):
    """A busy kernel hears no clicks, so the work goes to a thread and must not touch the campaign.

    All else, the showing of its result included, happens on the kernel's own event loop.
    """

    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.message = Message()
        self._stop = Event()
        self._bar = widgets.FloatProgress(max=1)
        self._count = Html()
        self._strip = row(self._bar, button("Stop", self.stop), self._count).add_class("pk-centred")
        super().__init__(self._strip, self.message)
        show(self, False)

    def start(self, work: Callable[[Tell], T], then: Callable[[T], object]) -> None:
        """This takes the place of any work that is still running."""
        self._stop.set()
        stop = self._stop = Event()
        loop = None
        with suppress(RuntimeError):
            loop = asyncio.get_running_loop()

        def report(action: Callable[..., None], *arguments: Any) -> None:
            def unless_stopped() -> None:
                if not stop.is_set():
                    action(*arguments)

            loop.call_soon_threadsafe(unless_stopped) if loop else unless_stopped()

        def tell(done: int, total: int) -> None:
            if stop.is_set():
                raise Stopped
            report(self._show_progress, done, total)

        def run() -> None:
            result: Future[T] = Future()
            try:
                result.set_result(work(tell))
            except Exception as error:
                result.set_exception(error)
            report(partial(self._finish, lambda: then(result.result())))

        self._bar.value = 0
        self._count.put("Starting…")
        self._showing(running=True)
        # Outside a kernel there are no clicks to wait for.
        Thread(target=run, daemon=True).start() if loop else run()

    def stop(self) -> None:
        if not self._stop.is_set():
            self._stop.set()
            self._showing(running=False)
            self.message.say("Stopped. The campaign is as it was.")

    def _showing(self, running: bool) -> None:
        self.message.put("")
        show(self._strip, running)
        show(self, True)

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.value = done / total
        self._count.put(f"{done:,} of {total:,} futures")

    def _finish(self, show_result: Callable[[], object]) -> None:
        self._stop.set()
        self._showing(running=False)
        show(self, not self.context.attempt(show_result, self.message))

    def close(self) -> None:
        self._stop.set()
        super().close()
