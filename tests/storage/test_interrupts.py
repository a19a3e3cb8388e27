"""Ctrl-C, at each line that a command runs."""

import sys
from pathlib import Path

import pytest

import politik as pk
from tests.storage.portraits import after_restart, portrait

pytestmark = pytest.mark.slow

PACKAGE = str(Path(pk.__file__).parent)


def interrupted(command, at=None):
    """Run a command, with Ctrl-C as it first comes to a line. Returns the lines that it came to."""
    reached = {}

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(PACKAGE):
            return None
        line = frame.f_code.co_filename, frame.f_lineno
        if event == "line":
            reached[line] = None
            if line == at:
                raise KeyboardInterrupt
        return trace

    tracer = sys.gettrace()
    sys.settrace(trace)
    try:
        command()
    except KeyboardInterrupt as interrupt:
        # A notebook keeps the traceback, and with it all that the command had open.
        interrupted.kept = interrupt
    finally:
        sys.settrace(tracer)
    return list(reached)


COMMANDS = {
    "turn": lambda camp: camp["wheel"].play_turn(),
    "advance": lambda camp: camp.advance(weeks=2),
    "undo": lambda camp: camp.undo(),
}


def glance(camp):
    return camp.day, camp._timeline.world, [step.entries for step in camp._timeline.steps()]


@pytest.mark.parametrize("name", COMMANDS)
def test_ctrl_c_leaves_the_whole_step_or_none_in_memory_and_on_disk(camp, path, name):
    command = COMMANDS[name]
    before = glance(after_restart(path))
    whole = after_restart(path)
    lines = interrupted(lambda: command(whole))
    after = glance(whole)
    # Every line of committing, and a sample of the rules, which play on a draft.
    committing = [line for line in lines if Path(line[0]).stem in ("store", "save_file")]
    outcomes = set()
    for line in committing + lines[::12]:
        trial = after_restart(path)
        interrupted(lambda: command(trial), at=line)  # noqa: B023
        assert glance(trial) in (before, after), line
        outcomes.add(glance(trial) == after)
        trial.add_actor("Latecomer")
        assert glance(after_restart(trial.path)) == glance(trial), line
    assert outcomes == {True, False}
    assert portrait(after_restart(trial.path)) == portrait(trial)
