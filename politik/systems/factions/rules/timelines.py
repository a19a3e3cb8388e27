"""Timelines: Steps that fall due one after another, and a Doom that only the players can stop."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.arguments import Line, Name, OneOrMany, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import counted, fold, listed, match
from politik.core.table import Table
from .happenings import IS_DOOMED, TAKES_A_STEP
from .news import post
from .phrasing import Phrase
from .state import Game, News, Timeline, TimelineStep, Turns

#: Each Step is a text, or a text and the turns that it takes.
Steps = Annotated[list[Line | tuple[Line, Turns]], Field(min_length=1, max_length=100), OneOrMany]
Figures = Annotated[list[Name], Field(max_length=100), OneOrMany]


@command(setup=True)
def add_timeline(
    game: Game,
    table: Table,
    title: Name,
    steps: Annotated[Steps, Field(title="Steps, one a line")],
    doom: Line,
    stakes: Phrase = "",
    figures: Annotated[Figures | None, Field(title="Key figures")] = None,
    secret: bool = True,
) -> None:
    """Start a Timeline. Each Step is a text, or a text and the turns that it takes.

    The Doom falls with the last Step. Key `figures` who are new join the campaign's cast, in
    secret if the Timeline is secret.
    """
    _refuse_taken(game, title)
    timed = _timed(game, steps)
    due = table.turn + timed[0].turns
    keys = _figures(table, figures or [], secret)
    game.timelines.append(Timeline(title, timed, doom, due, stakes, keys, secret=secret))
    table.log("A Timeline begins: {title}.", *keys, kind="setup", title=title)


def _refuse_taken(game: Game, title: str) -> None:
    if any(fold(title) == fold(each.title) for each in game.timelines):
        raise PolitikError(f'There is already a Timeline "{title}". Edit it, or retitle this one.')


def _timed(game: Game, steps: list[str | tuple[str, int]]) -> tuple[TimelineStep, ...]:
    return tuple(
        TimelineStep(step, game.rules.step_turns) if isinstance(step, str) else TimelineStep(*step)
        for step in steps
    )


def _figures(table: Table, names: list[str], secret: bool) -> tuple[str, ...]:
    for name in names:
        if not table.world.lookup(name):
            key = table.world.enrol(name)
            if secret:
                table.world.update_actor(key, secret=True)
            table.log("{0} joins the cast" + (", in secret." if secret else "."), key, kind="setup")
    return tuple(dict.fromkeys(map(table.world.find, names)))


def _find(game: Game, title: str) -> tuple[int, Timeline]:
    titles = [each.title for each in game.timelines]
    position = titles.index(match("Timeline", title, titles))
    return position, game.timelines[position]


def _find_running(game: Game, title: str) -> tuple[int, Timeline]:
    position, timeline = _find(game, title)
    if timeline.status != "running":
        raise PolitikError(f'The Timeline "{timeline.title}" is over ({timeline.status}).')
    return position, timeline


@command()
def edit_timeline(
    game: Game,
    table: Table,
    title: Name,
    new_title: Annotated[Name | None, Field(title="Title")] = None,
    steps: Annotated[Steps | None, Field(title="Steps, one a line")] = None,
    doom: Line | None = None,
    stakes: Phrase | None = None,
    figures: Annotated[Figures | None, Field(title="Key figures")] = None,
    secret: bool | None = None,
    reason: Text = "",
) -> None:
    """Change a Timeline. `steps` lists them all, past ones too. `secret=False` reveals it."""
    position, before = _find(game, title)
    if new_title and fold(new_title) != fold(before.title):
        _refuse_taken(game, new_title)
    timed = before.steps if steps is None else _timed(game, steps)
    due, done = before.due, before.done
    if len(timed) < done + (before.status != "doomed"):
        raise PolitikError(f"That leaves out Steps: {counted(done, 'Step')} already happened.")
    if before.status == "running":
        due = max(table.turn + 1, due + timed[done].turns - before.steps[done].turns)
    secret = before.secret if secret is None else secret
    timeline = replace(
        before,
        title=new_title or before.title,
        steps=timed,
        due=due,
        doom=doom or before.doom,
        stakes=before.stakes if stakes is None else stakes,
        figures=before.figures if figures is None else _figures(table, figures, secret),
        secret=secret,
    )
    if timeline != before:
        table.note_rename("timeline", before.title, timeline.title)
        game.timelines[position] = timeline
        table.log(
            "The Timeline {title} is edited.", kind="edit", reason=reason, title=timeline.title
        )
    if secret != before.secret:
        _follow_secrecy(game, table, timeline)


def _follow_secrecy(game: Game, table: Table, timeline: Timeline) -> None:
    key = table.identity("timeline", timeline.title)
    for number, item in game.news.items():
        if item.timeline == key:
            game.news[number] = replace(item, seen=not timeline.secret)
    unknown = [table.mention(it) for it in timeline.figures if table.world.actors[it].secret]
    if unknown and not timeline.secret:
        table.warn(f"The players still do not know of {listed(unknown)}, until you reveal them.")


@command()
def delay_timeline(
    game: Game, table: Table, title: Name, turns: Turns = 1, reason: Text = ""
) -> None:
    """The players put off a Timeline's next Step, and so all that follows it."""
    position, timeline = _find_running(game, title)
    game.timelines[position] = replace(timeline, due=timeline.due + turns)
    _log(table, timeline, f"The players delay {{title}} by {counted(turns, 'turn')}.", reason)


@command()
def stop_timeline(game: Game, table: Table, title: Name, reason: Text = "") -> None:
    """The players stop a Timeline, and avert its Doom."""
    position, timeline = _find_running(game, title)
    game.timelines[position] = replace(timeline, status="stopped")
    _log(table, timeline, "The players stop {title}, and its Doom is averted.", reason)


@command()
def remove_timeline(game: Game, table: Table, title: Name, reason: Text = "") -> None:
    """Take a Timeline out of the game. The journal keeps what it did."""
    position, timeline = _find(game, title)
    del game.timelines[position]
    table.log("The Timeline {title} is removed.", kind="edit", reason=reason, title=timeline.title)


def take_due_steps(game: Game, table: Table) -> None:
    """A Step falls due after its number of turns. The Doom falls with the last."""
    turn = table.turn
    for position, timeline in enumerate(game.timelines):
        if timeline.due > turn or timeline.status != "running":
            continue
        steps, done = timeline.steps, timeline.done + 1
        figure = timeline.figures[0] if timeline.figures else ""
        table.happen(TAKES_A_STEP, timeline.title, figure, steps[done - 1].text)
        _announce(game, table, timeline, f"{{title}}, Step {done}: {{text}}", steps[done - 1].text)
        if done < len(steps):
            game.timelines[position] = replace(timeline, done=done, due=turn + steps[done].turns)
        else:
            game.timelines[position] = replace(timeline, done=done, status="doomed")
            table.happen(IS_DOOMED, timeline.title, figure, timeline.doom)
            _announce(game, table, timeline, "The Doom of {title} falls: {text}", timeline.doom)


def _announce(game: Game, table: Table, timeline: Timeline, wording: str, text: str) -> None:
    _log(table, timeline, wording, text=text)
    if table.policy is None:
        known_by = "" if timeline.secret else table.identity("timeline", timeline.title)
        post(game, News(table.turn, text, seen=not timeline.secret, timeline=known_by))


def _log(table: Table, timeline: Timeline, wording: str, reason: str = "", text: str = "") -> None:
    table.log(
        wording,
        *timeline.figures,
        public=not timeline.secret,
        kind="timeline",
        reason=reason,
        tells=table.identity("timeline", timeline.title),
        title=timeline.title,
        text=text,
    )


def step_turns(timeline: Timeline) -> list[int]:
    """The turn in which each remaining Step will fall due. The last is the Doom's too."""
    if timeline.status != "running":
        return []
    turns = [timeline.due]
    for step in timeline.steps[timeline.done + 1 :]:
        turns.append(turns[-1] + step.turns)
    return turns


@command()
def reveal_timeline(
    game: Game, table: Table, title: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know a Timeline. `secret=True` hides it."""
    edit_timeline(game, table, title, secret=secret, reason=reason)


@command()
def rename_timeline(
    game: Game, table: Table, title: Name, new_title: Name, reason: Text = ""
) -> None:
    """Give a Timeline another title."""
    edit_timeline(game, table, title, new_title, reason=reason)
