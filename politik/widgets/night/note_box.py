"""The box that takes a night's notes, and the title under which the night ends."""

from itertools import islice

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import GM_ID, PARTY_ID
from politik.core.errors import PolitikError
from politik.core.game_nights import GAME_NIGHT
from politik.core.name_finder import NameFinder
from politik.core.people import character_names
from politik.display.reports import Report
from politik.widgets.kit import Board, Message, ScreenContext, View, button, fields, present, row
from politik.widgets.kit.keeping import enter_again, entries_in
from politik.widgets.night.jottings import new_names, notes_in, short_for
from politik.widgets.night.tonight import lately_noted, render

MOST_OFFERED = 6
EXAMPLE = "A note to a line, typed or pasted:\nNico sold the ledger to the Cardinal."


class NoteBox(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.text = fields.paragraph("notes", "What happened", EXAMPLE, rows=5)
        self.audience = fields.thing("audience", "Who may read them", self._audiences)
        self.title = fields.text("title", "Call this night")
        self._message = Message()
        self._names = NamesLine(context, self.text)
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
        self.text.widget.observe(lambda _: context.attempt(self._names.refresh), "value")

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

    def write_notes(self) -> list[Report]:
        """The box is left as it is, since the click may yet be refused."""
        camp = self.context.campaign
        self.audience.refresh()
        # The list goes blank when its character is gone, which must not mean everyone.
        who = self.audience.chosen_id() or GM_ID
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
            reports.extend(self.write_notes())
            if not reports:
                raise PolitikError("Type what happened first.")

        if self.context.attempt(write, self._message):
            self.text.value = ""
            if warnings := dict.fromkeys(it for each in reports for it in each._screen_warnings):
                self._message.say(" ".join(warnings), "warning")


class NamesLine(Board):
    """Whom the box names, and the new names in it or in tonight's notes, to make actors of."""

    def __init__(self, context: ScreenContext, box: fields.Field) -> None:
        self._box = box
        #: A number for each name that was ever offered, since a key is never a GM's words.
        self._offered: dict[str, str] = {}
        super().__init__(context, self._html, {"add": self._add, "alias": self._alias})

    def _html(self) -> Markup:
        timeline = read(self.context.campaign)
        world, typed = timeline.world, notes_in(self._box.value)
        kept = [entry.sentence(world.name_of) for _, entry in lately_noted(timeline)]
        offers = [
            (self._offered.setdefault(name, str(len(self._offered))), name, short_for(world, name))
            for name in islice(new_names(world, typed[::-1] + kept), MOST_OFFERED)
        ]
        named = NameFinder(world.actors).actors_in(self._box.value)
        return render("names.html", named=named, offers=offers, name_of=world.name_of)

    def _name(self, key: str) -> str:
        name = present({number: name for name, number in self._offered.items()}, key)
        if read(self.context.campaign).world.lookup(name):
            raise PolitikError(f"{name} is in the cast already.")
        return name

    def _add(self, key: str, _: object) -> None:
        name = self._name(key)
        self.context.campaign.add_actor(name, again=True)
        self._link_anew(name)

    def _alias(self, key: str, _: object) -> None:
        number, _, actor = key.partition(":")
        name, camp = self._name(number), self.context.campaign
        camp.add_alias(present(read(camp).cast(), actor), name)
        self._link_anew(name)

    def _link_anew(self, name: str) -> None:
        camp = self.context.campaign
        name_of = read(camp).world.name_of
        for key, entry in lately_noted(read(camp)):
            if name in (text := entry.sentence(name_of)):
                camp.edit_note(key, text)
