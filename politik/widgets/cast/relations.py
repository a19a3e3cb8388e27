"""An actor's links and feelings, both ways."""

from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.links import LINK_WORDS, Link
from politik.core.names import fold
from politik.core.people import links_of
from politik.widgets.cast.subject import Subject, chosen
from politik.widgets.kit import Board, Form, OnRequest, View, fields, section
from politik.widgets.kit.board import Handler
from politik.widgets.web.ties import FEELING_WORDS, add_tie, tie_actions, tie_rows

#: A list shows this many rows, and so many more at each click.
FEW, MORE = 10, 50


class _Unfolding(Board):
    def __init__(self, subject: Subject, template: str, actions: dict[str, Handler]) -> None:
        self._subject, self._template, self._most = subject, template, FEW
        super().__init__(subject.context, self._html, actions | {"more": self._unfold})

    def _html(self) -> Markup:
        subject = self._subject
        rows = partial(tie_rows, self.context, subject.facts.web, subject.editable)
        return subject.render(self._template, most=self._most, tie_rows=rows)

    def _unfold(self, *_: object) -> None:
        self._most += MORE
        self.refresh()


def links(subject: Subject) -> View:
    context = subject.context

    def named(key: str) -> tuple[str, str, str]:
        world = read(context.camp).world
        for link in links_of(world):
            if link.key == key:
                return world.name_of(link.source), link.words, world.name_of(link.target)
        raise PolitikError("That link has gone, so nothing was done.")

    def ends(other: str, reverse: bool) -> tuple[str, str]:
        return (other, subject.name) if reverse else (subject.name, other)

    def add(words: str, other: str | None, role: str, reverse: bool, secret: bool) -> object:
        source, target = ends(chosen(other, "Whom"), reverse)
        if not words:
            raise PolitikError("Choose a “Link” first, or type your own words.")
        # Typing a secret link again must not reveal it.
        return context.camp.link(source, words, target, role or None, secret or None)

    def sentence(words: str, other: str | None, role: str, reverse: bool, **_: Any) -> str:
        said = Link("", fold(words) if fold(words) in LINK_WORDS else words, "", role)
        return said.sentence(*ends(other, reverse)) if words and other else ""

    actions: dict[str, Handler] = {
        "role": lambda key, typed: context.camp.link(*named(key), role=typed),
        "show_link": lambda key, _: context.camp.reveal_link(*named(key)),
        "hide_link": lambda key, _: context.camp.reveal_link(*named(key), secret=True),
        "drop_link": lambda key, _: context.camp.unlink(*named(key)),
    }

    def form() -> Form:
        typed = [
            fields.suggested("words", "Link", LINK_WORDS, "owes…"),
            fields.thing("other", "Whom", subject.others, "Choose…"),
            fields.text("role", "Role", "optional"),
            fields.flag("reverse", "The other way round"),
            fields.flag("secret", "Secret"),
        ]
        return Form(context, "", typed, {"Add link": add}, hint=sentence, echo=False)

    adding = [OnRequest(context, "+ A link", form)] if subject.editable else []
    return section("Links", _Unfolding(subject, "links.html", actions), *adding)


def feelings(subject: Subject) -> View:
    context = subject.context

    def add(other: str | None, way: str, sentiment: int, label: str, secret: bool) -> object:
        pair = subject.name, chosen(other, "Who else")
        source, target = pair[::-1] if way == "in" else pair
        return add_tie(context.camp, source, target, sentiment, label, way == "both", secret)

    def form() -> Form:
        ways = {"→ They feel it": "out", "← It is felt for them": "in", "Both ways": "both"}
        typed = [
            fields.thing("other", "Who else", subject.others, "Choose…"),
            fields.choice("way", "Which way", ways),
            fields.choice("sentiment", "Feeling", FEELING_WORDS),
            fields.text("label", "Label", "old feud"),
            fields.flag("secret", "Secret"),
        ]
        return Form(context, "", typed, {"Add tie": add})

    board = _Unfolding(subject, "feelings.html", tie_actions(context)).add_class("pk-web")
    adding = [OnRequest(context, "+ A tie", form)] if subject.editable else []
    return section("Feelings", board, *adding, about="→ they feel, ← is felt for them")
