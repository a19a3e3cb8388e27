"""The Chronicle page: the journal, latest first, to search and annotate."""

from collections.abc import Iterator
from itertools import groupby, islice

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.journal import Entry, Mark
from politik.core.names import fold
from politik.display.html import render
from politik.display.lines import lines_of
from politik.widgets.kit import Board, Form, ScreenContext, View, fields, row
from politik.widgets.kit.keeping import enter_again, entries_in

PAGE = 40


class ChroniclePage(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._skipped = 0
        self._annotating = ""
        self.words = fields.text("words", "Search", "any words", wide=True)
        self.actor = fields.thing("actor", "About", self._names, "Anyone")
        self.system = fields.choice("system", "System", lambda: context.camp.systems, "All")
        self._filters = (self.words, self.actor, self.system)
        self._left = context.keeping.keep(self, "filters", lambda: entries_in(self._filters))
        for field in self._filters:
            field.widget.observe(lambda _: context.attempt(lambda: self._turn_to(0)), "value")
        actions = {
            "page": lambda step, _: self._turn_to(self._skipped + int(step) * PAGE),
            "annotate": lambda entry, _: self._annotate(entry),
            "note": self._keep_note,
            "hide": lambda entry, _: context.campaign.edit_entry(entry, secret=True),
            "reveal": lambda entry, _: context.campaign.edit_entry(
                entry, secret=False, in_full=False
            ),
        }
        self.board = Board(context, self._html, actions)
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

    def _turn_to(self, skipped: int) -> None:
        self._skipped = max(0, skipped)
        self.board.refresh()

    def _annotate(self, entry: str) -> None:
        self._annotating = entry
        self.board.refresh()

    def _keep_note(self, entry: str, note: str) -> None:
        self.context.campaign.edit_entry(entry, note=note)
        self._annotate("")

    def _matches(self) -> Iterator[tuple[str, Entry]]:
        """Read back from the present, so that a long past costs nothing until it is searched."""
        timeline = read(self.context.chronicled)
        world, words = timeline.world, fold(self.words.value).split()
        actor = world.lookup(self.actor.value) if self.actor.value else None
        for step in timeline.store.story(timeline.branch.head):
            for position, entry in reversed(list(enumerate(step.entries, start=1))):
                key = f"{step.id}.{position}"
                if self.system.value not in (None, entry.system):
                    continue
                if actor and actor not in (*entry.actors, *(c.actor for c in entry.changes)):
                    continue
                if words:
                    text = f"{entry.text(world.name_of)} {world.marks.get(key, Mark()).note}"
                    if not all(word in text.casefold() for word in words):
                        continue
                yield key, entry

    def _html(self) -> Markup:
        found = list(islice(self._matches(), self._skipped, self._skipped + PAGE + 1))
        for_gm = not self.context.for_players
        # The latest turn comes first, but each turn reads from its start.
        turns = groupby(found[:PAGE], lambda pair: (pair[1].day, pair[1].system, pair[1].turn))
        entries = [pair for _, turn in turns for pair in reversed(list(turn))]
        return render(
            "chronicle.html",
            lines=lines_of(read(self.context.camp).world, entries, flag=for_gm),
            for_gm=for_gm,
            annotating=self._annotating,
            newer=bool(self._skipped),
            older=len(found) > PAGE,
            filtered=any(field.value for field in self._filters),
        )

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
