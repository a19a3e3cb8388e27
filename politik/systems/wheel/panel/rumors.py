"""The Rumors page: draw one, and write the tables in place."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import counted
from politik.display.html import table_html
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import (
    Board,
    Form,
    Picker,
    ScreenContext,
    View,
    cells,
    columns,
    fields,
    fields_of,
    present,
    section,
)
from politik.widgets.suggestions import Offers, texts_for
from ..handle import Wheel
from ..rules import rumors
from ..rules.blanks import rumor_blank
from ..rules.state import Rumor
from ..rules.system import WHEEL

TRUTHS = {"undecided": "Undecided", "true": "True", "false": "False"}
TEXT_WIDTH = "min(600px, 45vw)"
_OTHER_KINDS = WHEEL.decisions.keys() - {"blank rumor"}


class RumorsPage(View):
    def __init__(self, context: ScreenContext, court: Wheel) -> None:
        self.context, self.court, self._reader = context, court, read(court)
        self.subject = Picker(
            context,
            fields.thing("about", "Table", self._subjects, wide=True),
            self._follow,
        )
        actions = {
            "text": self._write,
            "true": lambda slot, true: self._edit(slot, true=true),
            "heard": lambda slot, heard: self._edit(slot, heard=heard),
            "known": lambda slot, known: self._edit(slot, truth_known=known),
            "title": lambda key, title: court.rename_situation(self._title(key), title),
            "end": lambda key, _: court.remove_situation(self._title(key)),
        }
        self.board = Board(context, self._table, actions)
        self._offers = Offers(
            context,
            lambda slot: f"Click one to write it in slot {slot[0]}:",
            self._next_slot,
            self._offered,
            self._write,
        )
        about = "Type in any slot. When a blank one is drawn, you are asked to fill it."
        super().__init__(
            columns(self._draw_form(), self._situation_form()),
            DecisionsView(context, court.name, without=_OTHER_KINDS),
            section("Rumor tables", self.subject, self._offers, self.board, about=about),
        )

    def _follow(self) -> None:
        self.board.refresh()
        self._offers.refresh()

    def _next_slot(self) -> str | None:
        if (subject := self.subject.field.chosen_id()) is None:
            return None
        of_situation = subject in self._situations()
        letters = rumors.SITUATION_LETTERS if of_situation else rumors.FIGURE_LETTERS
        return next((it + subject for it in letters if it not in self._slots(subject)), None)

    def _offered(self, slot: str) -> tuple[str, ...]:
        letter, subject = slot[0], slot[1:]
        if subject not in self._subjects() or letter in self._slots(subject):
            return ()
        about = self._situations().get(subject, subject)
        blank = rumor_blank(self._reader.state, self._reader.world, about, letter)
        return texts_for(self.context, self.court.name, blank)

    def _situations(self) -> dict[str, str]:
        return self._reader.things("situation", self.court.situations)

    def _subjects(self) -> dict[str, str]:
        return self._situations() | self._reader.members(fallen=True)

    def _title(self, key: str) -> str:
        return present(self._situations(), key)

    def _slots(self, subject: str) -> dict[str, Rumor]:
        return rumors.slots_of(self._reader.state, self._situations().get(subject, subject))

    def _edit(self, slot: str, **changes: Any) -> object:
        """A slot's key is its letter, and then the id of its table."""
        return self.court.edit_rumor(present(self._subjects(), slot[1:]), slot[0], **changes)

    def _write(self, slot: str, text: str) -> object:
        letter, about = slot[0], present(self._subjects(), slot[1:])
        written = letter in self._slots(slot[1:])
        if not text.strip():
            return self.court.remove_rumor(about, letter) if written else None
        if written:
            return self._edit(slot, text=text)
        return self.court.add_rumor(about, text, letter, again=True)

    def _table(self) -> Markup:
        if (subject := self.subject.field.chosen_id()) is None:
            first = "Add a Figure or a situation first."
            return table_html([], "Choose a table." if self._subjects() else first)
        slots, title = self._slots(subject), self._situations().get(subject)
        letters = rumors.SITUATION_LETTERS if title else rumors.FIGURE_LETTERS
        table = table_html(_slot_row(subject, letter, slots.get(letter)) for letter in letters)
        return _situation_line(subject, title, len(slots)) + table if title else table

    def _draw_form(self) -> Form:
        def dice(about: str | None, **_: object) -> str:
            if about in self._reader.names(fallen=True):
                return (
                    "Dice: a d6 for the column. A Figure has one row, so its die may be left out."
                )
            both = "Dice: a d6 for the row, then a d6 for the column."
            figures = about is None and self._reader.members()
            return both if figures else f"{both} If the row is a 1, roll it again."

        about = fields.thing("about", "About", self._subjects, "Anything")
        return Form(
            self.context,
            "The players hear a rumor",
            fields_of(self.court.rumor, about=about),
            {"Draw a rumor": self.court.rumor},
            hint=dice,
        )

    def _situation_form(self) -> Form:
        def add(title: str) -> None:
            self.court.add_situation(title, again=True)
            self.subject.field.value = " ".join(title.split())

        return Form(
            self.context,
            "Add a situation",
            fields_of(self.court.add_situation, title="The unpaid army"),
            {"Add situation": add},
            about="Each has a table of its own, below, where you can retitle or end it.",
        )


def _situation_line(key: str, title: str, written: int) -> Markup:
    end = f"End it, and discard its {counted(written, 'rumor')}" if written else "End it"
    return Markup("<p>Situation {} {}</p>").format(
        cells.box("title", key, "Title of the situation", title, "min(320px, 45vw)"),
        cells.press("end", key, f"End {title}", end),
    )


def _slot_row(subject: str, letter: str, rumor: Rumor | None) -> dict[str, Any]:
    key = letter + subject
    text = cells.box("text", key, f"Rumor {letter}", rumor.text if rumor else "", TEXT_WIDTH)
    marks = dict.fromkeys(("truth", "heard", "players know the truth"), "")
    if rumor:
        truth = "undecided" if rumor.true is None else str(rumor.true).lower()
        marks["truth"] = cells.select("true", key, f"Truth of {letter}", TRUTHS, truth)
        marks["heard"] = cells.tick("heard", key, f"{letter} is heard", rumor.heard)
        marks["players know the truth"] = cells.tick(
            "known", key, f"The truth of {letter} is known", rumor.truth_known
        )
    slot = Markup('<span class="pk-unbroken">{} {}</span>')
    return {"slot": slot.format(letter, cells.soft(rumors.nature(letter))), "rumor": text, **marks}
