"""Who an actor is: portrait, names, what anyone knows, and the GM's notes and details."""

import re

import ipywidgets as widgets

from politik.campaign.reading import read
from politik.core.actors import PARTY_ID, Detail
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.widgets.cast.parts import KINDS
from politik.widgets.cast.subject import Subject
from politik.widgets.importing.picker import Picker
from politik.widgets.kit import Board, Form, Html, OnRequest, View, When, fields, row, section
from politik.widgets.kit.board import Handler


def head(subject: Subject, tools: widgets.Widget) -> widgets.Widget:
    context = subject.context
    actions: dict[str, Handler] = {
        "rename": lambda _, typed: context.camp.rename(subject.name, typed),
        "kind": lambda _, kind: subject.edit(kind=kind),
        "known": lambda _, known: context.camp.reveal_actor(subject.name, secret=not known),
        "star": lambda *_: subject.edit(starred=True),
        "unstar": lambda *_: subject.edit(starred=False),
        "about": lambda _, typed: subject.edit(about=typed),
        "alias": lambda secret, typed: (
            typed.strip() and context.camp.add_alias(subject.name, typed, bool(secret))
        ),
        "show_alias": lambda alias, _: context.camp.reveal_alias(subject.name, alias),
        "hide_alias": lambda alias, _: context.camp.reveal_alias(subject.name, alias, secret=True),
        "drop_alias": lambda alias, _: context.camp.remove_alias(subject.name, alias),
        "drop_portrait": lambda *_: subject.edit(portrait=""),
    }
    board = Board(
        context,
        lambda: subject.render("head.html", kinds=KINDS, party=subject.id == PARTY_ID, fold=fold),
        actions,
    )

    def upload() -> object:
        try:
            file = picker.file()
            return file and subject.edit(portrait=file.data)
        finally:
            picker.clear()

    # A widget of its own, so that the picture is not sent again with every edit.
    portrait = View(Html(lambda: subject.render("portrait.html"))).add_class("pk-frame")
    if subject.editable:
        picker = Picker("Choose a portrait", lambda: context.attempt(upload, board.message))
        portrait.children += (picker,)
    return row(portrait, board.add_class("pk-spring"), tools).add_class("pk-head")


def notes(subject: Subject) -> View:
    context = subject.context

    def add(label: str, value: str, known: bool) -> None:
        details = read(context.camp).world.actors[subject.id].details
        if not (label and value):
            raise PolitikError("Fill in “Detail” and “Is” first.")
        if fold(label) in map(fold, details):
            raise PolitikError(f"There is a detail “{label}” already. Change it above.")
        subject.edit(details={label: _as_detail(value)})
        context.camp.reveal_detail(subject.name, label, secret=not known)

    actions: dict[str, Handler] = {
        "notes": lambda _, typed: subject.edit(notes=typed),
        "notes_known": lambda _, known: context.camp.reveal_notes(subject.name, secret=not known),
        "detail": lambda label, typed: subject.edit(details={label: _as_detail(typed)}),
        "show_detail": lambda label, _: context.camp.reveal_detail(subject.name, label),
        "hide_detail": lambda label, _: context.camp.reveal_detail(subject.name, label, True),
        "drop_detail": lambda label, _: subject.edit(details={label: None}),
    }

    def board() -> Board:
        return Board(context, lambda: subject.render("notes.html"), actions)

    if not subject.editable:
        return When(
            lambda: bool(subject.facts.actor.notes or subject.facts.actor.details),
            lambda: section("Notes", board()),
        )

    def form() -> Form:
        typed = [
            fields.text("label", "Detail", "voice"),
            fields.text("value", "Is", "a hoarse whisper"),
            fields.flag("known", "The players know"),
        ]
        return Form(context, "", typed, {"Add detail": add}, echo=False)

    return section("Your notes", board(), OnRequest(context, "+ A detail", form))


def _as_detail(typed: str) -> Detail:
    """A number stays one, so that a sheet can sum it."""
    words = typed.strip()
    if re.fullmatch(r"0|-?[1-9]\d{0,14}", words):
        return int(words)
    return float(words) if re.fullmatch(r"-?(0|[1-9]\d{0,8})\.\d{0,5}[1-9]", words) else words
