"""The Rumors page: draw one, and write the tables in place."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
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
    section,
)
from ..handle import Wheel
from ..rules import rumors
from ..rules.state import Rumor
from ..rules.system import WHEEL

TRUTHS = {"undecided": "Undecided", "true": "True", "false": "False"}
TEXT_WIDTH = "min(600px, 45vw)"
_OTHER_KINDS = WHEEL.decisions.keys() - {"blank rumor"}


class RumorsPage(View):
    def __init__(self, context: ScreenContext, court: Wheel) -> None:
        self.context, self.court = context, court
        self.subject = Picker(
            context, fields.choice("about", "Table", self._subjects), lambda: self.board.refresh()
        )
        actions = {
            "text": self._write,
            "true": lambda letter, true: self._edit(letter, true=true),
            "heard": lambda letter, heard: self._edit(letter, heard=heard),
            "known": lambda letter, known: self._edit(letter, truth_known=known),
        }
        self.board = Board(context, self._table, actions)
        about = "Type in any slot. When a blank one is drawn, you are asked to fill it."
        super().__init__(
            columns(self._draw_form(), self._situation_form()),
            DecisionsView(context, court.name, without=_OTHER_KINDS),
            section("Rumor tables", self.subject, self.board, about=about),
        )

    def _subjects(self) -> list[str]:
        return [*self.court.situations, *read(self.court).names(fallen=True)]

    def _slots(self) -> tuple[str, dict[str, Rumor]]:
        court, about = read(self.court).state, self.subject.value
        if about in court.situations:
            return rumors.SITUATION_LETTERS, court.situations[about]
        return rumors.FIGURE_LETTERS, court.rumors.get(read(self.court).world.find(about), {})

    def _edit(self, letter: str, **changes: Any) -> object:
        return self.court.edit_rumor(self.subject.value, letter, **changes)

    def _write(self, letter: str, text: str) -> object:
        about, written = self.subject.value, letter in self._slots()[1]
        if not text.strip():
            return self.court.remove_rumor(about, letter) if written else None
        if written:
            return self._edit(letter, text=text)
        return self.court.add_rumor(about, text, letter, again=True)

    def _table(self) -> Markup:
        if not self.subject.value:
            return table_html([], "Add a Figure or a situation first.")
        letters, slots = self._slots()
        return table_html(_slot_row(letter, slots.get(letter)) for letter in letters)

    def _draw_form(self) -> Form:
        return Form(
            self.context,
            "The players hear a rumor",
            [fields.choice("about", "About", self._subjects, "Anything"), fields.dice()],
            {"Draw a rumor": self.court.rumor},
            about="A d6 for the row and a d6 for the column.",
        )

    def _situation_form(self) -> Form:
        def add(title: str, **_: object) -> None:
            self.court.add_situation(title, again=True)
            self.subject.field.value = " ".join(title.split())

        return Form(
            self.context,
            "Situations",
            [fields.text("title", "Title", "The unpaid army", wide=True)],
            {
                "Add situation": add,
                "Rename": lambda title: self.court.rename_situation(self.subject.value, title),
                "End": lambda title: self.court.remove_situation(self.subject.value),
            },
            about="Each has a table of its own. Rename and End apply to the one shown below.",
        )


def _slot_row(letter: str, rumor: Rumor | None) -> dict[str, Any]:
    text = cells.box("text", letter, f"Rumor {letter}", rumor.text if rumor else "", TEXT_WIDTH)
    marks = dict.fromkeys(("truth", "heard", "players know the truth"), "")
    if rumor:
        truth = "undecided" if rumor.true is None else str(rumor.true).lower()
        marks["truth"] = cells.select("true", letter, f"Truth of {letter}", TRUTHS, truth)
        marks["heard"] = cells.tick("heard", letter, f"{letter} is heard", rumor.heard)
        marks["players know the truth"] = cells.tick(
            "known", letter, f"The truth of {letter} is known", rumor.truth_known
        )
    slot = Markup('<span class="pk-unbroken">{} {}</span>')
    return {"slot": slot.format(letter, cells.soft(rumors.nature(letter))), "rumor": text, **marks}
