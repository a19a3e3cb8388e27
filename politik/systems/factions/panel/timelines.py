"""The Timelines page: each one's Steps and Doom, and what the players do about it."""

import re
from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.names import counted
from politik.display.reports import Report
from politik.widgets.kit import Board, Form, ScreenContext, View, fields
from ..handle import FactionGame
from ..rules.listings import timeline_rows
from ..rules.timelines import step_turns
from . import render

_TIMED = re.compile(r"(.+?) ?\((\d{1,9}) turns?\)", re.IGNORECASE)


def timelines_page(context: ScreenContext, handle: FactionGame) -> View:
    form = _form(context, handle)

    def edit(title: str, _: None) -> None:
        form.fields["chosen"].value = title

    actions = {
        "edit": edit,
        "delay": lambda title, _: handle.delay_timeline(title),
        "stop": lambda title, _: handle.stop_timeline(title),
        "known": lambda title, known: handle.edit_timeline(title, secret=not known),
        "remove": lambda title, _: handle.remove_timeline(title),
    }
    titles = partial(_titles, handle)
    return View(Board(context, partial(timelines_html, handle), actions, things=titles), form)


def _titles(handle: FactionGame) -> dict[str, str]:
    return read(handle).things("timeline", (each.title for each in read(handle).state.timelines))


def timelines_html(handle: FactionGame, controls: bool = True) -> Markup:
    game = read(handle).state
    rows = timeline_rows(game, read(handle).world, handle.turn)
    for row, timeline, key in zip(rows, game.timelines, _titles(handle), strict=True):
        row["key"] = key
        waits = [f"in {counted(due - handle.turn, 'turn')}" for due in step_turns(timeline)]
        marks = ["done"] * timeline.done + (waits or ["averted"] * len(timeline.steps))
        row["steps"] = [
            (step.text, mark) for step, mark in zip(timeline.steps, marks, strict=False)
        ]
    return render("timelines.html", rows=rows, controls=controls)


def _form(context: ScreenContext, handle: FactionGame) -> Form:
    def load(title: str) -> dict[str, Any]:
        game = read(handle).state
        timeline = next(each for each in game.timelines if each.title == title)
        cast = read(handle).world.cast()
        steps = (f"{step.text} ({counted(step.turns, 'turn')})" for step in timeline.steps)
        return {
            "title": timeline.title,
            "stakes": timeline.stakes,
            "doom": timeline.doom,
            "steps": "\n".join(steps),
            "figures": "; ".join(cast[key].name for key in timeline.figures if key in cast),
        }

    def save(chosen: str | None, **given: Any) -> Report:
        if "steps" in given:
            given["steps"] = _steps(given["steps"])
        if "figures" in given:
            given["figures"] = _figures(handle, given["figures"])
        if chosen is None:
            return handle.add_timeline(**given, again=True)
        return handle.edit_timeline(chosen, given.pop("title", None), **given)

    return Form(
        context,
        "Write a Timeline",
        [
            fields.thing("chosen", "Timeline", partial(_titles, handle), blank="(a new one)"),
            fields.text("title", "Title"),
            fields.text("figures", "Key figures", "with semicolons between", wide=True),
            fields.text("stakes", "Stakes", wide=True),
            fields.paragraph(
                "steps", "Steps, one a line", "The wells turn brackish. (3 turns)", rows=5
            ),
            fields.text("doom", "Doom", "what falls with the last Step", wide=True),
        ],
        {"Save Timeline": save},
        about="End a Step with “(3 turns)” to time it. Otherwise the house rules say how long.",
        load=load,
    )


def _steps(text: str) -> list[str | tuple[str, int]]:
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return [(m[1], int(m[2])) if (m := _TIMED.fullmatch(line)) else line for line in lines]


def _figures(handle: FactionGame, text: str) -> list[str]:
    """A comma may be part of a name, so it separates only names that are all in the cast."""
    names = []
    for part in filter(str.strip, text.split(";")):
        pieces = part.split(",")
        names += pieces if all(map(read(handle).world.lookup, pieces)) else [part]
    return names
