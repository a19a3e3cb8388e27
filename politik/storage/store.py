"""The store: every step and branch of one campaign, in memory and, once saved, on disk."""

import inspect
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from politik.core.world import World
from politik.storage.documents import EMPTY, from_document
from politik.storage.packing import unpacked_size
from politik.storage.patches import Document, patched
from politik.storage.records import MAIN, ROOT, Branch, Discard, Header, Record, Setting, Step
from politik.storage.save_file import SaveFile, Written
from politik.storage.save_format import Line, header_line, line_for, read_snapshot

#: A document is kept at every so many steps, so that any moment is a short replay away.
CHECKPOINT_EVERY = 64
MOMENTS_KEPT = 8
#: A line holds the whole world once the patches since the last such line are so many times that
#: one's size. Loading then replays little, and the snapshots stay a small share of the file.
PATCHES_PER_SNAPSHOT = 4
FEWEST_BYTES_BETWEEN_SNAPSHOTS = 32_000

Listener = Callable[[], None]


class Bookmark(NamedTuple):
    """How a store stood at some point of its writing."""

    branches: dict[str, Branch]
    settings: dict[str, Any]
    lines: int
    next_id: int
    written: Written | None


class Store:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.file: SaveFile | None = None
        self.steps: dict[int, Step] = {}
        self.branches = {MAIN: Branch("branch", MAIN)}
        self.settings: dict[str, Any] = {}
        #: Moves on with every change, and never back.
        self.revision = 0
        self._lines: list[bytes] = []
        #: The file before the last append, and how many of the lines it has without and with that.
        self._last_append: tuple[Written | None, int, int] = None, 0, 0
        #: Where the outermost `together` began, while one is open.
        self.opened_at: Bookmark | None = None
        self._unannounced = False
        self._snapshots: dict[int, memoryview] = {}
        self._bytes_until_snapshot = {ROOT: FEWEST_BYTES_BETWEEN_SNAPSHOTS}
        self._depth = {ROOT: 0}
        self._checkpoints = {ROOT: EMPTY}
        self._moments: dict[int, tuple[World, Document]] = {}
        self._copied: tuple[World, World] | None = None
        self._fingerprints: set[str] = set()
        self._listeners: list[Callable[[], Listener | None]] = []
        self._remembers = True

    @property
    def next_id(self) -> int:
        return len(self.steps) + 1

    # Writing

    def write(self, *records: Record, moment: tuple[World, Document] | None = None) -> None:
        """Commit records to the file and to memory: all of them or none.

        `moment` is the world after the last step among them, if the caller has it at hand.
        """
        steps = [record for record in records if isinstance(record, Step)]
        due = steps and self._bytes_until_snapshot.get(steps[-1].parent, 0) < 0
        lines = [
            line_for(record, moment[1] if moment and due and record is steps[-1] else None)
            for record in records
        ]
        start = self._bookmark()
        try:
            for line in lines:
                self.take(line)
            self._save()
        except BaseException:
            self.roll_back(start)
            raise
        if moment:
            self._keep(self.next_id - 1, moment)
        self.announce()

    @contextmanager
    def together(self) -> Iterator[Bookmark]:
        """Keep all that is written inside, or none of it. Listeners are told once, at the end."""
        outer, start = self.opened_at, self._bookmark()
        try:
            try:
                self.opened_at = outer or start
                yield start
            finally:
                self.opened_at = outer
            if self._unannounced:
                self._save()
        except BaseException:
            self.roll_back(start)
            raise
        finally:
            if self._unannounced:
                self.announce()

    def _save(self) -> None:
        if self.file and not self.opened_at:
            # Ctrl-C may come at any point, so the file says whether it took the last lines.
            written, without, with_them = self._last_append
            saved = without if self.file.written is written else with_them
            self._last_append = self.file.written, saved, len(self._lines)
            if unsaved := self._lines[saved:]:
                self.file.append(b"\n".join([*unsaved, b""]))

    def _bookmark(self) -> Bookmark:
        branches, settings = self.branches.copy(), self.settings.copy()
        return Bookmark(branches, settings, len(self._lines), self.next_id, self._written())

    def _written(self) -> Written | None:
        return self.file.written if self.file else None

    def lines_since(self, bookmark: Bookmark) -> int:
        return len(self._lines) - bookmark.lines

    def roll_back(self, to: Bookmark) -> None:
        """Forget all since a bookmark, unless the file has taken it, as just before a Ctrl-C."""
        if self._written() is not to.written:
            return
        self.revision += 1
        del self._lines[to.lines :]
        self.branches, self.settings = to.branches.copy(), to.settings.copy()
        for step in range(to.next_id, self.next_id):
            del self.steps[step]
            self._moments.pop(step, None)
            self._checkpoints.pop(step, None)

    def remember(self, *settings: Setting) -> None:
        """Keep settings that came of only looking. They reach the file with the next write."""
        for line in map(line_for, settings if self._remembers else ()):
            self.take(line)

    @contextmanager
    def forgetting(self) -> Iterator[None]:
        """Meanwhile `remember` keeps nothing."""
        self._remembers = False
        try:
            yield
        finally:
            self._remembers = True

    def keep_in(self, file: SaveFile) -> None:
        """Autosave from now on to a file that holds `content()`."""
        self.file, self._last_append = file, (None, 0, len(self._lines))

    def take(self, line: Line) -> None:
        """Apply one record in memory. Raises KeyError if it does not follow from those before."""
        record = line.record
        self.revision += 1
        if isinstance(record, Step):
            if record.id != self.next_id:
                raise KeyError(record.id)
            branch = replace(self.branches[record.branch], head=record.id, tip=record.id)
            self._depth[record.id] = self._depth[record.parent] + 1
            self._note_snapshot(record, line)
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
        self._lines.append(line.text)

    def _note_snapshot(self, step: Step, line: Line) -> None:
        if line.snapshot:
            self._snapshots[step.id] = line.snapshot
            size = unpacked_size(line.snapshot)
            left = max(FEWEST_BYTES_BETWEEN_SNAPSHOTS, PATCHES_PER_SNAPSHOT * size)
        else:
            # A step that the disk refused may have had this id.
            self._snapshots.pop(step.id, None)
            left = self._bytes_until_snapshot[step.parent] - line.patch_size
        self._bytes_until_snapshot[step.id] = left

    def content(self) -> bytes:
        return b"\n".join([header_line(self.header), *self._lines, b""])

    # Reading

    def moment(self, step: int) -> tuple[World, Document]:
        """The world after a step. It is shared: play on a draft of it."""
        if step not in self._moments:
            document = self.document(step)
            self._keep(step, (from_document(document), document))
        return self._moments[step]

    def copy_of(self, step: int) -> World:
        """The same for those who only read, who share one copy of the moment last asked for."""
        world = self.moment(step)[0]
        if self._copied is None or self._copied[0] is not world:
            self._copied = world, world.copy()
        return self._copied[1]

    def document(self, step: int) -> Document:
        pending = []
        while (document := self._document_at_hand(step)) is None:
            pending.append(self.steps[step])
            step = pending[-1].parent
        for later in reversed(pending):
            document = patched(document, later.patch)
            if self._depth[later.id] % CHECKPOINT_EVERY == 0:
                self._checkpoints[later.id] = document
        return document

    def _document_at_hand(self, step: int) -> Document | None:
        if step in self._moments:
            return self._moments[step][1]
        if step in self._snapshots and step not in self._checkpoints:
            self._checkpoints[step] = read_snapshot(self._snapshots[step])
        return self._checkpoints.get(step)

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
        self._unannounced = bool(self.opened_at)
        if self.opened_at:
            return
        self._listeners = [held for held in self._listeners if held()]
        for held in self._listeners.copy():
            if listener := held():
                listener()
