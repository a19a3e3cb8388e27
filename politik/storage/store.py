"""The store: every step and branch of one campaign, in memory and, once saved, on disk."""

import inspect
import weakref
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from politik.core.world import World
from politik.storage.documents import EMPTY, from_document
from politik.storage.patches import Document, patched
from politik.storage.records import MAIN, ROOT, Branch, Discard, Header, Record, Setting, Step
from politik.storage.save_file import SaveFile
from politik.storage.save_format import header_line, record_line

#: A document is kept at every so many steps, so that any moment is a short replay away.
CHECKPOINT_EVERY = 64
MOMENTS_KEPT = 8

Listener = Callable[[], None]


class Store:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.file: SaveFile | None = None
        self.steps: dict[int, Step] = {}
        self.branches = {MAIN: Branch("branch", MAIN)}
        self.settings: dict[str, Any] = {}
        self._records: list[Record] = []
        self._remembered = b""
        self._depth = {ROOT: 0}
        self._checkpoints = {ROOT: EMPTY}
        self._moments: dict[int, tuple[World, Document]] = {}
        self._fingerprints: set[str] = set()
        self._listeners: list[Callable[[], Listener | None]] = []

    @property
    def next_id(self) -> int:
        return len(self.steps) + 1

    # Writing

    def write(self, *records: Record, moment: tuple[World, Document] | None = None) -> None:
        """Commit records to the file and to memory: all of them or none.

        `moment` is the world after the last step among them, if the caller has it at hand.
        """
        lines = self._remembered + b"".join(map(record_line, records))
        before = self.branches.copy(), self.settings.copy(), len(self._records), self.next_id
        file, written = self.file, self.file and self.file.written
        try:
            for record in records:
                self.take(record)
            if file:
                file.append(lines)
        except BaseException:
            # Ctrl-C may come just after the file took the lines. They then stand in memory too.
            if not file or file.written is written:
                self.branches, self.settings, count, first_id = before
                del self._records[count:]
                for step in range(first_id, self.next_id):
                    del self.steps[step]
            raise
        self._remembered = b""
        if moment:
            self._keep(self.next_id - 1, moment)
        self.announce()

    def remember(self, *settings: Setting) -> None:
        """Keep settings that came of only looking. They reach the file with the next write."""
        for setting in settings:
            self.take(setting)
            self._remembered += record_line(setting)

    def take(self, record: Record) -> None:
        """Apply one record in memory. Raises KeyError if it does not follow from those before."""
        if isinstance(record, Step):
            if record.id != self.next_id:
                raise KeyError(record.id)
            branch = replace(self.branches[record.branch], head=record.id, tip=record.id)
            self._depth[record.id] = self._depth[record.parent] + 1
            self.steps[record.id] = record
            self.branches[record.branch] = branch
            self._fingerprints.add(record.fingerprint)
        elif isinstance(record, Branch):
            if record.tip >= self.next_id:
                raise KeyError(record.tip)
            self.branches[record.name] = record
        elif isinstance(record, Discard):
            del self.branches[record.name]
        elif record.value is None:
            self.settings.pop(record.key, None)
        else:
            self.settings[record.key] = record.value
        self._records.append(record)

    def content(self) -> bytes:
        return header_line(self.header) + b"".join(map(record_line, self._records))

    # Reading

    def moment(self, step: int) -> tuple[World, Document]:
        """The world after a step. It is shared: play on a draft of it."""
        if step not in self._moments:
            document = self.document(step)
            self._keep(step, (from_document(document), document))
        return self._moments[step]

    def document(self, step: int) -> Document:
        pending = []
        while step not in self._checkpoints and step not in self._moments:
            pending.append(self.steps[step])
            step = pending[-1].parent
        document = self._checkpoints.get(step) or self._moments[step][1]
        for later in reversed(pending):
            document = patched(document, later.patch)
            if self._depth[later.id] % CHECKPOINT_EVERY == 0:
                self._checkpoints[later.id] = document
        return document

    def _keep(self, step: int, moment: tuple[World, Document]) -> None:
        self._moments[step] = moment
        if self._depth[step] % CHECKPOINT_EVERY == 0:
            self._checkpoints[step] = moment[1]
        if len(self._moments) > MOMENTS_KEPT:
            del self._moments[next(iter(self._moments))]

    def story(self, head: int) -> Iterator[Step]:
        """The steps whose journal leads to `head`, latest first."""
        while head != ROOT:
            step = self.steps[head]
            yield step
            head = step.parent if step.follows is None else step.follows

    def earlier_call(self, head: int, fingerprint: str) -> Step | None:
        if fingerprint not in self._fingerprints:
            return None
        return next((step for step in self.story(head) if step.fingerprint == fingerprint), None)

    def step_to_redo(self, branch: Branch) -> Step | None:
        step = self.steps.get(branch.tip) if branch.tip != branch.head else None
        while step and step.parent != branch.head:
            step = self.steps.get(step.parent)
        return step

    # Listening

    def listen(self, listener: Listener) -> None:
        """Call `listener` after every change. A method is held weakly, so a panel can go away."""
        held = weakref.WeakMethod(listener) if inspect.ismethod(listener) else lambda: listener
        self._listeners.append(held)

    def stop_listening(self, listener: Listener) -> None:
        self._listeners = [held for held in self._listeners if held() not in (None, listener)]

    def announce(self) -> None:
        self._listeners = [held for held in self._listeners if held()]
        for held in self._listeners.copy():
            if listener := held():
                listener()
