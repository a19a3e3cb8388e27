"""Branches: forking a timeline now or in its past, adopting one and discarding one."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from politik.core.arguments import Name, checked
from politik.core.errors import PolitikError
from politik.core.names import counted, fold, match
from politik.core.play import next_due, play_turn
from politik.core.recording import RecordingTable
from politik.core.voices import either
from politik.storage.reading import TimelineReader
from politik.storage.records import MAIN, Branch, Discard, Step
from politik.storage.store import Store
from politik.storage.timeline import Timeline

#: The command of an adoption's step, and the kind of its entry.
ADOPT = "adopt"


def find(store: Store, name: str) -> Timeline:
    return Timeline(store, match("branch", name, store.branches))


def existing(store: Store, name: str) -> str | None:
    return next((known for known in store.branches if fold(known) == fold(name)), None)


def unused_name(store: Store, name: str) -> str:
    numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in numbered if not existing(store, each))


def checked_name(name: object) -> str:
    clean: str = checked("The branch's name", Name, name)
    if fold(clean) == MAIN:
        raise PolitikError(f'"{MAIN}" is the real campaign. Give the branch another name.')
    return clean


@contextmanager
def growing(store: Store, name: str, base: int) -> Iterator[Timeline]:
    """A branch from a step. If the work on it fails, the name is left as it was."""
    before = store.branches.get(name)
    store.write(Branch("branch", name, base, base, base))
    try:
        yield Timeline(store, name)
    except BaseException:
        store.write(before or Discard("discard", name))
        raise


def fork(
    timeline: Timeline, name: str, at: tuple[str, int] | None = None, again: bool = False
) -> Timeline:
    """A branch from the present, or from when a system had played so many turns."""
    timeline.require_writable()
    store, name = timeline.store, checked_name(name)
    taken = existing(store, name)
    if taken and not again:
        return _as_forked_before(Timeline(store, taken), at)
    base, overshoot = _last_step_at(timeline, *at) if at else (timeline.branch.head, None)
    with growing(store, taken or name, base) as branch:
        if at and overshoot:
            branch.commit(_played_up_to(store, overshoot, *at), Step("step", 0, base, name, "fork"))
            store.write(replace(branch.branch, base=branch.branch.head))
    return branch


def _as_forked_before(branch: Timeline, at: tuple[str, int] | None) -> Timeline:
    if at:
        system, turn = at
        instance = branch.store.moment(branch.branch.base)[0].systems.get(system)
        if instance is None or instance.turn != turn:
            raise PolitikError(
                f'There is a branch "{branch.name}" already, which did not fork at turn {turn}. '
                "Choose another name" + either(", or pass again=True to start it afresh.", ".")
            )
    return branch


def _last_step_at(timeline: Timeline, system: str, turn: int) -> tuple[int, Step | None]:
    """The last step before the next turn, and the step after it if that one holds the turn."""
    now = timeline.world.systems[system]
    if turn > now.turn:
        raise PolitikError(f'"{system}" is only at turn {now.turn}, so turn {turn} is not past.')

    def turns_after(step: Step) -> int:
        instance = timeline.store.document(step.id)["systems"].get(system)
        return int(instance["turn"]) if instance and instance["serial"] == now.serial else -1

    steps = timeline.steps()
    later = bisect_right(steps, turn, key=turns_after)
    last = steps[later - 1]
    return last.id, None if turns_after(last) == turn else steps[later]


def _played_up_to(store: Store, step: Step, system: str, turn: int) -> RecordingTable:
    """The first part of a step of many turns, played again with the same dice."""
    table = RecordingTable(store.moment(step.parent)[0], store.header.seed, step.rerolls)
    while (instance := table.world.systems[system]).turn < turn:
        play_turn(table, step.system or next_due(table.world, instance.due) or system)
    return table


def steps_missing_from(other: TimelineReader, timeline: TimelineReader) -> list[Step]:
    """What has been played on `timeline` that is no part of the other's story."""
    shared = {step.id for step in other.steps()}
    return [step for step in timeline.steps() if step.id not in shared and step.command != ADOPT]


def adopt(timeline: Timeline, other: Timeline, replacing: bool) -> Step | None:
    """Make the other's present and journal this timeline's own, in one step."""
    timeline.require_writable()
    if other.store is not timeline.store:
        raise PolitikError("That is another campaign. Only a branch of this one can be adopted.")
    lost = steps_missing_from(other, timeline)
    if not lost and not steps_missing_from(timeline, other):
        return None
    if lost and not replacing:
        raise PolitikError(
            f'This campaign has played on since "{other.name}" forked, and adopting the branch '
            f"would drop {counted(len(lost), 'step')} from its story."
            + either(" Pass replace=True to do so all the same; undo brings them back.")
        )
    table = RecordingTable(other.world, timeline.store.header.seed)
    table.log("The branch “{branch}” is adopted.", kind=ADOPT, branch=other.name)
    step = Step("step", 0, timeline.branch.head, timeline.name, ADOPT, follows=other.branch.head)
    return timeline.commit(table, step)


def discard(timeline: Timeline, other: Timeline) -> None:
    timeline.require_writable()
    if other.store is not timeline.store:
        raise PolitikError("That is another campaign, not a branch of this one.")
    if other.name == MAIN:
        raise PolitikError("The real campaign cannot be discarded.")
    timeline.store.write(Discard("discard", other.branch.name))
