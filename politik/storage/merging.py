"""Bringing the play in another copy of a campaign into this one, as branches."""

from dataclasses import fields, replace
from itertools import count, takewhile

from politik.core.journal import Entry
from politik.core.names import counted, fold, listed
from politik.storage.patches import Document, difference
from politik.storage.reading import PORTRAIT
from politik.storage.records import MAIN, ROOT, Branch, Record, Setting, Step
from politik.storage.save_format import is_record, lines_of_play
from politik.storage.store import Store

#: Besides `parent`, the fields of a step that may hold the number of another.
LINKS = tuple(each.name for each in fields(Step) if each.type == int | None)


def bring_in(store: Store, copy: Store, name: str) -> str:
    """Add what only the copy holds. Says where it went, or nothing if there is none.

    The copy's real campaign becomes the branch `name`. Steps are known by what they hold and
    not by their numbers, so no play comes in twice, even if its branch has been discarded.
    """
    merge = _Merge(store, copy)
    names = [
        merge.take(branch, name) for branch in copy.branches.values() if merge.is_new(branch.head)
    ]
    if not names:
        return ""
    portraits = (
        Setting("setting", key, picture)
        for key, picture in copy.settings.items()
        if key.startswith(PORTRAIT) and key not in store.settings
    )
    store.write(*portraits, *merge.records)
    where = "the branch" if len(names) == 1 else "the branches"
    return (
        f"Its own play ({counted(merge.added, 'step')}) is now {where} "
        f"{listed((f'“{each}”' for each in names), 'and')}, to compare, adopt or discard."
    )


class _Merge:
    def __init__(self, store: Store, copy: Store) -> None:
        self._store, self._copy = store, copy
        self.records: list[Record] = []
        self.added = 0
        self._names = set(map(fold, store.branches))
        #: The number here of each step of the copy that is here.
        self._numbers = {ROOT: ROOT}
        ours, theirs = (lines_of_play(each.content()) for each in (store, copy))
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))
        shared = sum(is_record(line, "step") for line, _ in alike)
        self._numbers |= {number: number for number in range(1, shared + 1)}
        self._children: dict[int, list[Step]] = {}
        for step in store.steps.values():
            self._children.setdefault(step.parent, []).append(step)
        for number in range(shared + 1, copy.next_id):
            if twin := self._twin(copy.steps[number]):
                self._numbers[number] = twin.id
        self._known = set(self._numbers)

    def is_new(self, step: int) -> bool:
        return step not in self._known

    def take(self, branch: Branch, label: str) -> str:
        story = [step.id for step in self._copy.story(branch.head)]
        name = self._name_for(branch, label, {self._numbers.get(each) for each in story})
        self.records.append(Branch("branch", name))
        for step in self._lacking(branch):
            number = self._numbers[step.id] = self._store.next_id + self.added
            # A step's own patch may name journal entries, and after a recovery it has none.
            patch = difference(self._document(step.parent), self._document(step.id))
            moved = replace(self._renumbered(step), id=number, branch=name, patch=patch)
            self.records.append(moved)
            self.added += 1
        base = branch.head
        while self.is_new(base) and base != branch.base:
            base = self._copy.steps[base].parent
        head, tip, base = (self._numbers[each] for each in (branch.head, branch.tip, base))
        self.records.append(Branch("branch", name, head, tip, base))
        return name

    def _name_for(self, branch: Branch, label: str, story: set[int | None]) -> str:
        """A free name, or that of the branch which an earlier state of this play came in as."""
        wanted = label if branch.name == MAIN else f"{branch.name} ({label})"
        if (earlier := self._store.branches.get(wanted)) and earlier.tip in story:
            return wanted
        options = (wanted if n == 1 else f"{wanted} ({n})" for n in count(1))
        name = next(each for each in options if fold(each) not in self._names)
        self._names.add(fold(name))
        return name

    def _lacking(self, branch: Branch) -> list[Step]:
        """The steps that a branch builds on and that are not here, oldest first."""
        found: dict[int, Step] = {}
        pending = [branch.head, branch.tip]
        while pending:
            number = pending.pop()
            if number not in self._numbers and number not in found:
                found[number] = self._copy.steps[number]
                pending += _links(found[number]).values()
        return [found[number] for number in sorted(found)]

    def _twin(self, step: Step) -> Step | None:
        """The step here that did the same, at the same point of the same story."""
        if not self._numbers.keys() >= set(_links(step).values()):
            return None
        moved = self._renumbered(step)
        twins = (
            each
            for each in self._children.get(moved.parent, [])
            if (each.command, _links(each)) == (moved.command, _links(moved))
            and each.entries == moved.entries
            and self._store.document(each.id) == self._document(step.id)
        )
        return next(twins, None)

    def _renumbered(self, step: Step) -> Step:
        links = {field: self._numbers[number] for field, number in _links(step).items()}
        step = replace(step, **links)  # type: ignore[arg-type]
        if step.command not in ("edit_entry", "edit_note", "remove_note"):
            return step
        key = self._entry_key(step.arguments["entry"])
        entries = tuple(_about(entry, key) for entry in step.entries)
        return replace(step, arguments=step.arguments | {"entry": key}, entries=entries)

    def _document(self, step: int) -> Document:
        document = self._copy.document(step)
        marks = {self._entry_key(key): mark for key, mark in document["marks"].items()}
        return document | {"marks": marks}

    def _entry_key(self, key: str) -> str:
        step, _, position = key.partition(".")
        return f"{self._numbers.get(int(step), step)}.{position}"


def _links(step: Step) -> dict[str, int]:
    links = {field: getattr(step, field) for field in ("parent", *LINKS)}
    return {field: number for field, number in links.items() if number is not None}


def _about(entry: Entry, key: str) -> Entry:
    return replace(entry, facts={**entry.facts, "entry": key}) if "entry" in entry.facts else entry
