"""The brief, as a cell shows it and as text."""

from markupsafe import Markup

from politik.core.guards import Guarded
from politik.display.html import in_cell, render
from politik.files.exporters.document import WHAT_IF_MARK
from politik.files.exporters.markdown import for_chat
from politik.storage.reading import TimelineReader
from politik.story.brief import TITLE_WORDS, paragraphs_of
from politik.story.prose import shortened
from politik.story.situation import Situation

NOTHING_YET = "Nothing has happened yet."


class Brief(Guarded):
    """One page of at most 500 words to run the next night from. The players' is their recap.

    It shows itself in a cell, and has a `title`.
    """

    def __init__(self, timeline: TimelineReader) -> None:
        self._paragraphs = paragraphs_of(Situation(timeline))
        parts = [
            shortened(timeline.store.header.name, TITLE_WORDS // 3),
            timeline.world.date(),
            timeline.character and f"for {timeline.character}",
            WHAT_IF_MARK * timeline.is_what_if,
        ]
        self.title = shortened(" · ".join(filter(None, parts)), TITLE_WORDS)

    @property
    def headline(self) -> str:
        """The biggest change, in a few words. Empty if nothing has happened."""
        return next((each.lead for each in self._paragraphs if each.part == "headline"), "")

    @property
    def text(self) -> str:
        """The whole page as plain text, a paragraph to a line."""
        return "\n".join(map(str, self._paragraphs)) or NOTHING_YET

    @property
    def chat(self) -> str:
        """The same to paste into a group chat, with the leads in bold."""
        lines = [
            " ".join(
                filter(
                    None,
                    [
                        it.lead and f"**{for_chat(it.lead)}**",
                        for_chat(it.text),
                        for_chat(it.question),
                    ],
                )
            )
            for it in self._paragraphs
        ]
        return "\n\n".join([f"**{for_chat(self.title)}**", *(lines or [NOTHING_YET])])

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{self.title}\n{self.text}"

    def _html(self, hook_buttons: bool = False) -> Markup:
        """With `hook_buttons`, a board gets "used" and "dismiss" with a hook's id."""
        return render("brief.html", brief=self, buttons=hook_buttons, nothing=NOTHING_YET)

    def _repr_html_(self) -> str:
        return in_cell(self._html())
