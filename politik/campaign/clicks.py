"""On a screen the unit of change is the click: it is kept whole, and undone whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

from politik.campaign.base import CampaignBase
from politik.display.reports import step_title
from politik.storage.patches import difference
from politik.storage.reading import TimelineReader
from politik.storage.records import Step, before_click
from politik.storage.store import Bookmark, Store

#: The command of a step that stands for several, and so cannot be played again.
SEVERAL = "several_changes"


@contextmanager
def one_click(campaign: CampaignBase, one_step: bool = False) -> Iterator[None]:
    """If any command inside is refused, none is kept. `one_step` also joins their steps."""
    store = campaign._timeline.store
    with store.together() as start:
        yield
        if one_step:
            _join_steps(store, start)


def _join_steps(store: Store, start: Bookmark) -> None:
    made = [store.steps[step] for step in range(start.next_id, store.next_id)]
    in_a_row = all(later.parent == step.id for step, later in pairwise(made))
    # Turns stay steps of their own, and so does whatever went with a fork, a pin or an adoption.
    plain = store.lines_since(start) == len(made) and not any(s.readings or s.follows for s in made)
    if len(made) > 1 and in_a_row and plain:
        moment = store.moment(made[-1].id)
        joined = replace(
            made[0],
            command=SEVERAL,
            patch=difference(store.document(made[0].parent), moment[1]),
            entries=tuple(entry for step in made for entry in step.entries),
            warnings=tuple(warning for step in made for warning in step.warnings),
        )
        store.roll_back(start)
        store.write(joined, moment=moment)


def click_to_undo(timeline: TimelineReader) -> Step | None:
    """The last step of the last click."""
    return timeline.last_step if timeline.branch.head != timeline.branch.base else None


def click_to_redo(timeline: TimelineReader) -> Step | None:
    store, branch = timeline.store, timeline.branch
    step = store.steps.get(branch.tip)
    while step and step.id > branch.head and before_click(step) != branch.head:
        step = store.steps.get(before_click(step))
    # `camp.undo()` may have stopped in the middle of a click.
    return step if step and step.id > branch.head else store.step_to_redo(branch)


def undo_click(campaign: CampaignBase) -> str:
    timeline = campaign._timeline
    if (step := click_to_undo(timeline)) is None:
        return "There is nothing to undo."
    timeline.move_to(before_click(step))
    return f"Undone: {click_title(timeline, step)}"


def redo_click(campaign: CampaignBase) -> str:
    timeline = campaign._timeline
    if (step := click_to_redo(timeline)) is None:
        return "There is nothing to redo."
    timeline.move_to(step.id)
    return f"Redone: {click_title(timeline, step)}"


def click_title(timeline: TimelineReader, step: Step) -> str:
    """What a click did, by its last step."""
    world = timeline.store.moment(step.id)[0]
    told = step.entries and step.command not in ("play_turn", "advance")
    title = step.entries[0].sentence(world.name_of) if told else step_title(step, world)
    before = timeline.store.steps.get(before_click(step))
    if step.back is None:
        return title
    if before and before.parent == step.parent:
        return f"{'the reroll' if step.rerolls > before.rerolls else 'your change'} of “{title}”"
    return f"all up to “{title}”"
