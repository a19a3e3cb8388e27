"""The Aims page: one Figure's list, to reorder and edit, and where Aims meet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import fold
from politik.core.world import World
from politik.display.html import table_html
from politik.display.reports import Report
from politik.plots.clock_face import clock_face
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
from politik.widgets.suggestions import Offers, mark_on, texts_for
from ..handle import Wheel
from ..rules import listings
from ..rules.aim_lines import tagged
from ..rules.aims import known_aims
from ..rules.blanks import aim_blank
from ..rules.long_aims import MOST_SUCCESSES
from .figures import SPHERE_WORDS

KINDS = {"national": "National", "personal": "Personal"}
_UNBROKEN = Markup('<span class="pk-unbroken">{}</span>')
SUCCESSES = {str(each): str(each) for each in range(1, MOST_SUCCESSES + 1)}


class AimsPage(View):
    def __init__(self, context: ScreenContext, court: Wheel) -> None:
        self.context, self.court, self._reader = context, court, read(court)
        whose = fields.thing("figure", "Whose Aims", self._reader.members, words=self._with_sphere)
        self.figure = Picker(context, whose, self._follow)
        edit = court.edit_aim
        actions: dict[str, Callable[[str, str, Any], object]] = {
            "text": lambda who, aim, text: court.rename_aim(who, aim, text, everyone=True),
            "sphere": lambda who, aim, sphere: edit(who, aim, sphere=sphere),
            "kind": lambda who, aim, kind: edit(who, aim, kind=kind),
            "known": lambda who, aim, known: edit(who, aim, secret=not known),
            "successes": lambda who, aim, count: edit(who, aim, successes=count),
            "top": lambda who, aim, _: edit(who, aim, priority=1),
            "up": lambda who, aim, _: self._move(who, aim, -1),
            "down": lambda who, aim, _: self._move(who, aim, 1),
            "drop": lambda who, aim, _: court.remove_aim(who, aim),
        }
        keyed = {name: self._keyed(action) for name, action in actions.items()}
        self.board = Board(context, self._list, keyed | {"segment": self._fill_to})
        self._offers = Offers(
            context,
            lambda _: "Click one to add it:",
            self.figure.field.chosen_id,
            self._offered,
            self._take,
        )
        self._giving = self._add_form(), self._share_form()
        about = "The top Aim is tried each turn. In its Figure's own Sphere, it rolls at +2."
        super().__init__(
            section("Aims", self.figure, self.board, self._offers, about=about),
            columns(View(*self._giving), self._conflicts_form()),
        )

    def _with_sphere(self, actor: str) -> str:
        sphere = self._reader.state.figures[actor].sphere
        return f"{self._reader.world.name_of(actor)} ({sphere or 'no Sphere'})"

    def _follow(self) -> None:
        self.board.refresh()
        self._offers.refresh()
        for form in self._giving:
            form.fields["figure"].value = self.figure.value

    def _offered(self, actor: str) -> tuple[str, ...]:
        present(self._reader.members(), actor)
        blank = aim_blank(self._reader.state, self._reader.world, actor)
        return texts_for(self.context, self.court.name, blank)

    def _take(self, actor: str, text: str) -> Report:
        aim, name = tagged(self._reader.world, text), self._reader.world.name_of(actor)
        return self.court.add_aim(name, aim.text, aim.sphere, aim.kind, again=True)

    def _aims_of(self, actor: str) -> dict[str, str]:
        """Texts by key, which is the Figure's id and then the Aim's."""
        texts = (aim.text for aim in self._reader.state.figures[actor].aims)
        aims = self._reader.things(f"aim/{actor}", texts)
        return {f"{actor} {key}": text for key, text in aims.items()}

    def _all(self) -> dict[str, str]:
        """Each Aim once, under the key of its first holder."""
        first: dict[str, tuple[str, str]] = {}
        for actor in self._reader.state.active():
            for key, text in self._aims_of(actor).items():
                first.setdefault(fold(text), (key, text))
        return dict(first[each] for each in sorted(first))

    def _named(self, key: str) -> tuple[str, str]:
        actor = key.partition(" ")[0]
        return present(self._reader.members(), actor), present(self._aims_of(actor), key)

    def _keyed(self, action: Callable[[str, str, Any], object]) -> Callable[[str, Any], object]:
        return lambda key, value: action(*self._named(key), value)

    def _move(self, who: str, aim: str, step: int) -> Report:
        texts = list(self._aims_of(self._reader.world.find(who)).values())
        return self.court.edit_aim(who, aim, priority=max(1, texts.index(aim) + 1 + step))

    def _fill_to(self, key: str, _: object) -> Report:
        """A click on the last filled segment empties it."""
        key, _, segment = key.rpartition(":")
        who, text = self._named(key)
        aims = self._reader.state.figures[key.partition(" ")[0]].aims
        filled = next(aim.progress for aim in aims if aim.text == text)
        return self.court.edit_aim(who, text, progress=int(segment) - (int(segment) == filled))

    def _list(self) -> Markup:
        if (actor := self.figure.field.chosen_id()) is None:
            anyone = self._reader.members()
            return table_html([], "Choose a Figure." if anyone else "Add a Figure first.")
        rows = listings.aim_rows(self._reader.state, self._reader.world)
        mine = [each for each in rows if each["figure"] == self.figure.value]
        empty = "No Aim yet. Give them a national one and a personal one, at least."
        row = partial(_aim_row, world=self._reader.world, clocks=self._reader.state.rules.long_aims)
        return table_html(list(map(row, self._aims_of(actor), mine)), empty)

    def _give(self, figure: str, first: bool, **aim: Any) -> Report:
        report = self.court.add_aim(figure, priority=1 if first else None, again=True, **aim)
        self.figure.field.value = figure
        return report

    def _add_form(self) -> Form:
        def add(conflicts_with: str | None, **values: Any) -> Report:
            return self._give(conflicts_with=conflicts_with or (), **values)

        rival = fields.thing("conflicts_with", "In conflict with", self._all, "Nothing", wide=True)
        asked = fields_of(
            self.court.add_aim,
            ("priority", "secret", "successes"),
            figure=fields.thing("figure", "For", self._reader.members),
            text="Buy the loyalty of the guard",
            sphere="",
            kind="",
            conflicts_with=replace(rival, blank=""),
            first=fields.flag("first", "Put it first"),
        )
        about = "Something that could be done in one turn, with luck."
        return Form(self.context, "Add an Aim", asked, {"Add Aim": add}, about)

    def _share_form(self) -> Form:
        def share(text: str, **values: Any) -> Report:
            kind = known_aims(self._reader.state)[fold(text)].kind
            return self._give(text=text, kind=kind, **values)

        asked = [
            fields.thing("figure", "Who joins", self._reader.members),
            fields.thing("text", "Aim to share", self._all, wide=True),
            fields.flag("first", "As their top Aim"),
        ]
        about = "Figures with the same top Aim act together."
        return Form(self.context, "Share an Aim", asked, {"Share Aim": share}, about)

    def _conflicts_form(self) -> Form:
        def texts() -> list[str]:
            return list(self._all().values())

        def rivals(aim: str) -> tuple[str, ...]:
            return self._reader.state.conflicts.get(fold(aim), ())

        def load(aim: str) -> dict[str, list[str]]:
            return {"conflicts_with": [text for text in texts() if fold(text) in rivals(aim)]}

        def save(aim: str, conflicts_with: list[str] | None = None) -> Report:
            held = listings.holders(self._reader.state)
            if conflicts_with is not None:
                # The list cannot show a conflict with an Aim that nobody has just now.
                conflicts_with += [key for key in rivals(aim) if key not in held]
            who = self._reader.world.name_of(held[fold(aim)][0])
            return self.court.edit_aim(who, aim, conflicts_with=conflicts_with)

        return Form(
            self.context,
            "Conflicts",
            [
                fields.thing("aim", "This Aim", self._all, wide=True),
                fields.several("conflicts_with", "Conflicts with", texts, rows=6),
            ],
            {"Save conflicts": save},
            about="The later of two such Aims in a turn rolls at −2. If it succeeds, both fail.",
            load=load,
        )


def _clock(key: str, aim: dict[str, Any]) -> Markup:
    label, successes = f"Successes needed for {aim['aim']}", aim["successes"]
    face = clock_face(aim["progress"], successes, 32, action="segment", key=key)
    needed = cells.select("successes", key, label, SUCCESSES, str(successes))
    return _UNBROKEN.format(cells.together(needed, face * (successes > 1)))


def _aim_row(key: str, aim: dict[str, Any], world: World, clocks: bool) -> dict[str, Any]:
    text = aim["aim"]
    crossings = [
        cells.soft(f"{words} {aim[column]}")
        for column, words in (("shared_with", "Shared with"), ("conflicts_with", "Conflicts with"))
        if aim[column]
    ]
    buttons = {"top": "Top", "up": "↑", "down": "↓", "drop": "Drop"}
    presses = [cells.press(act, key, f"{act.title()}: {text}", s) for act, s in buttons.items()]
    return {
        "#": str(aim["priority"]),
        "aim": cells.box("text", key, f"Text of {text}", text)
        + Markup("<br>").join(filter(None, [mark_on(world, text), *crossings])),
        **({"successes": _clock(key, aim)} if clocks else {}),
        "sphere": cells.select(
            "sphere", key, f"Sphere of {text}", SPHERE_WORDS, aim["sphere"] or "none"
        ),
        "kind": cells.select("kind", key, f"Kind of {text}", KINDS, aim["kind"]),
        "players know": cells.tick("known", key, f"Players know {text}", not aim["secret"]),
        "": _UNBROKEN.format(cells.together(*presses)),
    }
