"""The box that takes a night's notes, and the title under which the night ends."""

from politik.campaign.reading import read
from politik.core.actors import GM_ID, PARTY_ID
from politik.core.errors import PolitikError
from politik.core.game_nights import GAME_NIGHT
from politik.core.people import character_names
from politik.display.reports import Report
from politik.widgets.kit import Message, ScreenContext, View, button, fields, row
from politik.widgets.kit.keeping import enter_again, entries_in
from politik.widgets.night.jottings import notes_in
from politik.widgets.night.names_line import NamesLine

EXAMPLE = "A note to a line, typed or pasted:\nNico sold the ledger to the Cardinal."


class NoteBox(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.text = fields.paragraph("notes", "What happened", EXAMPLE, rows=5)
        self.audience = fields.thing("audience", "Who may read them", self._audiences)
        self.title = fields.text("title", "Call this night")
        self._message = Message()
        self._names = NamesLine(context, self.text, self._readers)
        keep = button("Keep notes", self._keep)
        super().__init__(
            row(self.text.widget),
            self._names,
            row(self.audience.widget, keep, self.title.widget.add_class("pk-far")),
            self._message,
        )
        self.add_class("pk-note-box")
        held = self.text, self.audience, self.title
        self.audience.refresh()
        enter_again(held, context.keeping.keep(self, "night", lambda: entries_in(held)))
        self.text.widget.observe(lambda _: context.attempt(self._names.redraw), "value")

    def refresh(self) -> None:
        self.audience.refresh()
        self.title.widget.placeholder = self._usual_title()
        super().refresh()

    def _audiences(self) -> dict[str, str]:
        named = character_names(read(self.context.campaign).world)
        own = {key: f"{name} alone" for key, name in named.items()}
        return {GM_ID: "Only me", PARTY_ID: "The whole party", **own}

    def _usual_title(self) -> str:
        steps = read(self.context.campaign).steps()
        return f"Night {sum(step.command == GAME_NIGHT for step in steps) + 1}"

    def _readers(self) -> str:
        """The list goes blank when its character is gone, which must not mean everyone."""
        self.audience.refresh()
        return self.audience.chosen_id() or GM_ID

    def keep_notes(self) -> list[Report]:
        """The box is left as it is, since the click may yet be refused."""
        camp, who = self.context.campaign, self._readers()
        told = [] if who in (GM_ID, PARTY_ID) else [read(camp).world.name_of(who)]
        return [
            camp.add_note(text, secret=who != PARTY_ID, again=True, known_to=told)
            for text in notes_in(self.text.value)
        ]

    def end_night(self) -> Report:
        camp = self.context.campaign
        if (last := read(camp).last_step) and last.command == GAME_NIGHT:
            return Report(
                read(camp), remark="That night has ended, and nothing has happened since."
            )
        title = self.title.value or self._usual_title()
        report = camp.mark_game_night(title, again=True)
        report.remark = f"“{title}” is on record."
        return report

    def empty(self) -> None:
        self.text.value = ""
        last = read(self.context.campaign).last_step
        if last and last.command == GAME_NIGHT:
            self.title.value = ""

    def _keep(self) -> None:
        reports: list[Report] = []

        def write() -> None:
            reports.extend(self.keep_notes())
            if not reports:
                raise PolitikError("Type what happened first.")

        if self.context.attempt(write, self._message):
            self.text.value = ""
            if warnings := dict.fromkeys(it for each in reports for it in each._screen_warnings):
                self._message.say(" ".join(warnings), "warning")
