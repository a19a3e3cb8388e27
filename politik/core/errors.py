"""The one error and the one warning that politik raises."""

from politik.core.voices import for_cell


class PolitikError(Exception):
    """A refusal. Its message names the cause, and the campaign is as it was."""

    def __init__(self, message: str = "") -> None:
        super().__init__(for_cell(message))
        self._voiced = message

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which tells a GM nothing.
        return [f"PolitikError: {self}"]


class PolitikWarning(UserWarning):
    """Something that the GM should know, though the work was done."""


def voiced(error: PolitikError) -> str:
    """A refusal's message with both its voices, to show on a screen or to wrap in another."""
    return error._voiced
