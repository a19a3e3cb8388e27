"""The Aims page: one Figure's list, to reorder and edit, and where Aims meet."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.display.html import table_html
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
from ..rules import listings
from ..rules.aims import known_aims
from ..rules.state import Aim
from .figures import SPHERE_WORDS, sphere_field

KINDS = {"national": "National", "personal": "Personal"}


class AimsPage(View):
    def __init__(self, context: ScreenContext, court: Wheel) -> None:
        self.context, self.court = context, court
        self.figure = Picker(
            context, fields.choice("figure", "Whose Aims", self._figures), self.refresh
        )
        actions = {
            "text": lambda aim, text: self._edit(aim, text=text),
            "sphere": lambda aim, sphere: self._edit(aim, sphere=sphere),
            "kind": lambda aim, kind: self._edit(aim, kind=kind),
            "known": lambda aim, known: self._edit(aim, secret=not known),
            "top": lambda aim, _: self._edit(aim, priority=1),
            "up": lambda aim, _: self._move(aim, -1),
            "down": lambda aim, _: self._move(aim, 1),
            "drop": lambda aim, _: court.remove_aim(self.figure.value, aim),
        }
        self.board = Board(context, self._list, actions)
        about = "The top Aim is tried each turn. In its Figure's own Sphere, it rolls at +2."
        super().__init__(
            section("Aims", self.figure, self.board, about=about),
            columns(self._add_form(), self._conflicts_form()),
        )

    def _figures(self) -> dict[str, str]:
        court, name_of = read(self.court).state, read(self.court).world.name_of
        return {
            f"{name_of(a)} ({court.figures[a].sphere or 'no Sphere'})": name_of(a)
            for a in court.active()
        }

    def _own(self) -> list[str]:
        if not self.figure.value:
            return []
        figure = read(self.court).state.figures[read(self.court).world.find(self.figure.value)]
        return [aim.text for aim in figure.aims]

    def _all(self) -> dict[str, Aim]:
        known = known_aims(read(self.court).state)
        return {
            known[key].text: known[key] for key in sorted(listings.holders(read(self.court).state))
        }

    def _edit(self, aim: str, **changes: Any) -> object:
        return self.court.edit_aim(self.figure.value, aim, **changes)

    def _move(self, aim: str, step: int) -> object:
        return self._edit(aim, priority=max(1, self._own().index(aim) + 1 + step))

    def _list(self) -> Markup:
        rows = listings.aim_rows(read(self.court).state, read(self.court).world)
        mine = [_aim_row(each) for each in rows if each["figure"] == self.figure.value]
        empty = "No Aim yet. Give them a national one and a personal one, at least."
        return table_html(mine, empty if self.figure.value else "Add a Figure first.")

    def _add_form(self) -> Form:
        def add(text: str, join: str | None, rival: str | None, **values: Any) -> object:
            if not self.figure.value:
                raise PolitikError("Add a Figure first, on the Figures page.")
            if bool(text) == bool(join):
                raise PolitikError("Either write a new Aim, or choose one to share.")
            if join:
                values |= {"sphere": None, "kind": self._all()[join].kind}
            report = self.court.add_aim(
                self.figure.value,
                join or text,
                conflicts_with=[rival] if rival else [],
                priority=1 if values.pop("first") else None,
                again=True,
                **values,
            )
            form.fields["join"].value = form.fields["rival"].value = None
            return report

        def others() -> list[str]:
            own = set(map(fold, self._own()))
            return [text for text in self._all() if fold(text) not in own]

        form = Form(
            self.context,
            "Add an Aim",
            [
                fields.text("text", "A new Aim", "Buy the loyalty of the guard", wide=True),
                sphere_field(),
                fields.choice("kind", "Kind", {words: kind for kind, words in KINDS.items()}),
                fields.choice("join", "Or share one", others, "No", wide=True),
                fields.choice("rival", "In conflict with", self._all_texts, "Nothing", wide=True),
                fields.flag("first", "Put it first"),
            ],
            {"Add Aim": add},
            about="Something that could be done in one turn, with luck.",
        )
        return form

    def _all_texts(self) -> list[str]:
        return list(self._all())

    def _conflicts_form(self) -> Form:
        def load(aim: str) -> dict[str, list[str]]:
            rivals = read(self.court).state.conflicts.get(fold(aim), ())
            return {"conflicts_with": [text for text in self._all() if fold(text) in rivals]}

        return Form(
            self.context,
            "Conflicts",
            [
                fields.choice("aim", "This Aim", self._own, wide=True),
                fields.several("conflicts_with", "Conflicts with", self._all_texts, rows=6),
            ],
            {"Save conflicts": self._edit},
            about="The later of two such Aims in a turn rolls at −2. If it succeeds, both fail.",
            load=load,
        )


def _aim_row(aim: dict[str, Any]) -> dict[str, Any]:
    text = aim["aim"]
    crossings = [
        cells.soft(f"{words} {aim[column]}")
        for column, words in (("shared_with", "Shared with"), ("conflicts_with", "Conflicts with"))
        if aim[column]
    ]
    buttons = {"top": "Top", "up": "↑", "down": "↓", "drop": "Drop"}
    return {
        "#": str(aim["priority"]),
        "aim": cells.box("text", text, f"Text of {text}", text) + Markup("<br>").join(crossings),
        "sphere": cells.select(
            "sphere", text, f"Sphere of {text}", SPHERE_WORDS, aim["sphere"] or "none"
        ),
        "kind": cells.select("kind", text, f"Kind of {text}", KINDS, aim["kind"]),
        "players know": cells.tick("known", text, f"Players know {text}", not aim["secret"]),
        "": cells.together(
            *(cells.press(key, text, f"{key.title()}: {text}", s) for key, s in buttons.items())
        ),
    }
