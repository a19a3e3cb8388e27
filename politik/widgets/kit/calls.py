"""Calling a roll of the turn just played a success or a failure."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.storage.reading import TimelineReader
from politik.storage.records import Step
from politik.widgets.kit import cells


def open_turn(handle: Handle[Any]) -> Step | None:
    """The last step, if it is a turn of this system that can still be amended."""
    timeline = read(handle).timeline
    step = timeline.last_step
    if step is None or timeline.viewer.is_player or step.id == timeline.branch.base:
        return None
    return step if (step.command, step.system) == ("play_turn", handle.name) else None


def turn_key(step: Step) -> str:
    """A control's key for a step, which stays the same when the step is played again."""
    return f"{step.parent} {step.command}"


def step_to_amend(timeline: TimelineReader, key: str) -> Step:
    if (step := timeline.last_step) is None or turn_key(step) != key:
        raise PolitikError("Something has happened since those dice. Undo it to change them.")
    return step


def line_key(step: Step, actor: str) -> str:
    """A control's key for one actor's part in a turn."""
    return f"{turn_key(step)} {actor}"


def line_to_amend(handle: Handle[Any], key: str) -> tuple[Step, str, str]:
    """The turn for which a `line_key` was made, and the actor's id and name."""
    step, actor = open_turn(handle), key.rpartition(" ")[2]
    if step is None or line_key(step, actor) != key:
        raise PolitikError("Something has happened since that turn. Undo it to change the turn.")
    return step, actor, read(handle).world.name_of(actor)


def said_of(step: Step, argument: str, name: str) -> Any:
    """What an argument that goes by name, such as `outcomes`, holds for one actor."""
    given: Mapping[str, Any] = step.arguments.get(argument) or {}
    return next((value for key, value in given.items() if fold(key) == fold(name)), None)


def outcome_select(step: Step, actor: str, name: str, success: bool) -> Markup:
    """Its action is "outcome", its key a `line_key`, and `as_call` reads its value."""
    called = said_of(step, "outcomes", name) is not None
    outcome = "success" if success else "failure"
    options = {
        "": "Leave it to the dice" if called else f"{_MARKS[outcome]} {outcome.title()}",
        **{word: f"{mark} {word.title()} (your call)" for word, mark in _MARKS.items()},
    }
    chooser = cells.select(
        "outcome", line_key(step, actor), f"Outcome for {name}", options, outcome if called else ""
    )
    return Markup('<span class="pk-{}">{}</span>').format(outcome, chooser)


def outcome_tag(success: bool) -> Markup:
    return cells.tag("success", "good") if success else cells.tag("failure", "bad")


def as_call(value: str) -> bool | None:
    return value == "success" if value else None


_MARKS = {"success": "✓", "failure": "✗"}
