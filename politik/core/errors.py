"""The one error and the one warning that politik raises."""


class PolitikError(Exception):
    """A refusal. Its message names the cause, and the campaign is as it was."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which tells a GM nothing.
        return [f"PolitikError: {self}"]


class PolitikWarning(UserWarning):
    """Something that the GM should know, though the work was done."""
