"""The campaign's own commands on actors, ties and journal entries."""

from dataclasses import replace
from typing import Annotated

from pydantic import AllowInfNan, StrictBool, StrictInt

from politik.core.actors import PARTY, PARTY_ID
from politik.core.arguments import Name, Text
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.journal import Mark
from politik.core.names import fold
from politik.core.system_commands import remove_member
from politik.core.table import Table
from politik.core.ties import Sentiment, Tie, prevailing, sentiment_word, tie_key
from politik.core.world import World, refuse_reserved

Details = dict[Name, StrictBool | StrictInt | Text | Annotated[float, AllowInfNan(False)] | None]


def add_actor(
    world: World,
    table: Table,
    name: Name,
    secret: bool | None = None,
    notes: Text | None = None,
    details: Details | None = None,
) -> None:
    if world.lookup(name):
        edit_actor(world, table, name, secret=secret, notes=notes, details=details)
        return
    key = world.enrol(name)
    _refuse_secret_party(key, secret)
    kept = {label: value for label, value in (details or {}).items() if value is not None}
    world.update_actor(key, secret=bool(secret), notes=notes or "", details=kept)
    table.log("{0} joins the cast.", key, kind="setup")


def edit_actor(
    world: World,
    table: Table,
    name: Name,
    secret: bool | None = None,
    notes: Text | None = None,
    notes_secret: bool | None = None,
    details: Details | None = None,
    reason: Text = "",
) -> None:
    key = world.find(name)
    _refuse_secret_party(key, secret)
    before = world.actors[key]
    for what, value in {"secret": secret, "notes": notes, "notes_secret": notes_secret}.items():
        if value is not None:
            table.changed(key, what.replace("_", " "), getattr(before, what), value)
            world.update_actor(key, **{what: value})
    for label, detail in (details or {}).items():
        table.changed(key, label, before.details.get(label), detail)
    merged = {**before.details, **(details or {})}
    world.update_actor(key, details={k: value for k, value in merged.items() if value is not None})
    if world.actors[key] != before:
        table.log("{0} is edited.", key, kind="edit", reason=reason)


def _refuse_secret_party(key: str, secret: bool | None) -> None:
    if key == PARTY_ID and secret:
        raise PolitikError("The players cannot be a secret from themselves.")


def rename(world: World, table: Table, name: Name, new_name: Name) -> None:
    key = world.find(name)
    refuse_reserved(new_name)
    taken = fold(new_name) == fold(PARTY) and key != PARTY_ID
    if taken or world.lookup(new_name) not in (None, key):
        raise PolitikError(f'The name "{new_name}" is taken. Choose another.')
    if (old := world.name_of(key)) != new_name:
        world.update_actor(key, name=new_name)
        table.log("{old} is now called {new}.", key, kind="edit", old=old, new=new_name)


def remove_actor(world: World, table: Table, name: Name, reason: Text = "") -> None:
    key = world.find(name)
    if key == PARTY_ID and world.systems:
        raise PolitikError("The players' actor cannot be removed while the campaign has a system.")
    table.log("{0} is removed from the campaign.", key, kind="edit", reason=reason)
    for system, instance in list(world.systems.items()):
        if key in system_of(instance).members(instance.state):
            remove_member(world, table, system, name)
    world.ties = {k: tie for k, tie in world.ties.items() if key not in (tie.source, tie.target)}
    world.update_actor(key, removed=True)


def _pair(world: World, source: str, target: str) -> tuple[str, str]:
    first, second = (
        world.enrol(name) if fold(name) == fold(PARTY) else world.find(name)
        for name in (source, target)
    )
    if first == second:
        raise PolitikError(f"{world.name_of(first)} cannot have a tie to themselves.")
    return first, second


def relate(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    sentiment: Sentiment,
    label: Text = "",
    mutual: bool = False,
    secret: bool = False,
    reason: Text = "",
) -> None:
    first, second = _pair(world, source, target)
    changed = False
    for pair in [(first, second), (second, first)][: 2 if mutual else 1]:
        tie = Tie(*pair, sentiment, label, secret)
        if before := world.ties.get(tie.key):
            tie = replace(before, sentiment=sentiment, label=label)
        if before != tie:
            world.ties[tie.key] = tie
            changed = True
            if before:
                table.changed(tie.source, "sentiment", before.sentiment, sentiment)
    if changed:
        table.log(
            ("{0} and {1}, toward each other" if mutual else "{0} toward {1}")
            + (": {word} ({points}), {label}." if label else ": {word} ({points})."),
            first,
            second,
            kind="tie",
            reason=reason,
            word=sentiment_word(sentiment),
            points=sentiment,
            label=label,
        )


def _ties_between(
    world: World, source: str, target: str, label: str | None, mutual: bool, secret: bool | None
) -> list[Tie]:
    first, second = _pair(world, source, target)
    pairs = [(first, second), (second, first)][: 2 if mutual else 1]
    found = [
        tie
        for tie in world.ties.values()
        if (tie.source, tie.target) in pairs
        and (label is None or fold(label) == fold(tie.label))
        and secret in (None, tie.secret)
    ]
    if not found:
        sort = {None: "", True: "secret ", False: "public "}[secret]
        labelled = f' labelled "{label}"' if label else ""
        raise PolitikError(
            f"{world.name_of(first)} has no {sort}tie{labelled} to {world.name_of(second)}."
        )
    return found


def unrelate(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    label: Text | None = None,
    mutual: bool = False,
    secret: bool | None = None,
    reason: Text = "",
) -> None:
    for tie in _ties_between(world, source, target, label, mutual, secret):
        del world.ties[tie.key]
        table.log("{0}'s tie to {1} is removed.", tie.source, tie.target, kind="tie", reason=reason)


def reveal_tie(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    label: Text | None = None,
    mutual: bool = False,
) -> None:
    for tie in _ties_between(world, source, target, label, mutual, secret=True):
        del world.ties[tie.key]
        world.ties[tie_key(tie.source, tie.target, tie.label, False)] = replace(tie, secret=False)
        table.log(
            "How {0} stands toward {1} comes to light: {word}.",
            tie.source,
            tie.target,
            public=True,
            kind="tie",
            word=tie.label or sentiment_word(tie.sentiment),
        )
        pair = tie.source, tie.target
        cover = prevailing(t for t in world.ties.values() if (t.source, t.target) == pair)
        if cover.sentiment * tie.sentiment < 0 and not cover.secret:
            table.warn(
                f"{world.name_of(tie.source)}'s public tie ({cover.sentiment:+}) outweighs the "
                "one revealed. If it was a pretence, remove it."
            )


def note(
    world: World, table: Table, text: Text, actors: tuple[Name, ...] = (), secret: bool = True
) -> None:
    if not text:
        raise PolitikError("A note needs some text.")
    table.log("{text}", *map(world.find, actors), public=not secret, kind="note", text=text)


def mark_entry(
    world: World, table: Table, entry: str, note: Text | None = None, secret: bool | None = None
) -> None:
    before = world.marks.get(entry, Mark())
    mark = replace(
        before,
        secret=before.secret if secret is None else secret,
        note=before.note if note is None else note,
    )
    if mark != before:
        world.marks[entry] = mark
