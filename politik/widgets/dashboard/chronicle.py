"""The Chronicle page: the journal, latest first, to search and annotate."""

from collections.abc import Iterator

from politik.campaign.reading import read
from politik.core.journal import Entry
from politik.storage.reading import TimelineReader
from politik.storage.searching import entries_with
from politik.widgets.annals import Annals
from politik.widgets.kit import Form, ScreenContext, View, fields, row
from politik.widgets.kit.keeping import enter_again, entries_in

PAGE = 40


class ChroniclePage(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.words = fields.text("words", "Search", "any words", wide=True)
        self.actor = fields.thing("actor", "About", self._names, "Anyone")
        self.system = fields.choice("system", "System", lambda: context.camp.systems, "All")
        self._filters = (self.words, self.actor, self.system)
        self._left = context.keeping.keep(self, "filters", lambda: entries_in(self._filters))
        self.board = Annals(
            context, self._matches, PAGE, lambda: any(field.value for field in self._filters)
        )
        for field in self._filters:
            field.widget.observe(lambda _: context.attempt(lambda: self.board.turn_to(0)), "value")
        writing = [] if context.for_players else [self._note_form()]
        super().__init__(*writing, row(*(field.widget for field in self._filters)), self.board)

    def refresh(self) -> None:
        self.actor.refresh()
        self.system.refresh()
        left, self._left = self._left, None
        enter_again(self._filters, left)
        super().refresh()

    def _names(self) -> dict[str, str]:
        return read(self.context.camp).cast()

    def search(self, words: str) -> None:
        self.actor.value = self.system.value = None
        self.words.value = words

    def _matches(self, timeline: TimelineReader) -> Iterator[tuple[str, Entry]]:
        world, actor = timeline.world, self.actor.chosen_id()
        selves = world.selves(actor) if actor else None
        entries = (
            (key, entry)
            for key, entry in timeline.latest_entries()
            if self.system.value in (None, entry.system) and (not selves or entry.concerns(selves))
        )
        return entries_with(world, entries, self.words.value)

    def _note_form(self) -> Form:
        def write(text: str, actor: str | None, known: bool) -> object:
            return self.context.campaign.add_note(text, [actor] if actor else [], not known, True)

        return Form(
            self.context,
            "Write an entry of your own",
            [
                fields.text("text", "What happened", "The players burned the granary", wide=True),
                fields.thing("actor", "Concerning", self._names, "Nobody"),
                fields.flag("known", "The players know"),
            ],
            {"Add entry": write},
            echo=False,
        )
