"""The one error and the one warning that politik raises."""

import inspect
import warnings

from politik.core.voices import for_cell


class _Voiced(Exception):
    def __init__(self, message: str = "") -> None:
        super().__init__(for_cell(str(message)))
        self._voiced = str(message)


class PolitikError(_Voiced):
    """A refusal. Its message names the cause, and the campaign is as it was."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which tells a GM nothing.
        return [f"PolitikError: {self}"]


class PolitikWarning(_Voiced, UserWarning):
    """Something that the GM should know, though the work was done."""


def voiced(error: PolitikError | PolitikWarning) -> str:
    """A refusal's message with both its voices, to show on a screen or to wrap in another."""
    return error._voiced


def warn(message: str) -> None:
    """Warn of something outside a step, at the GM's own line and not at one of ours."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("politik."):
        frame, level = frame.f_back, level + 1
    warnings.warn(PolitikWarning(message), stacklevel=level)
