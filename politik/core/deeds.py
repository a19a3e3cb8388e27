"""Deeds: what can be done to any actor, in any system or none. Each system plays its own part.

These take ids, and serve the GM's commands and consequences alike. What else follows from a deed
is left to `core.reacting`, which hears its happening.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from politik.core.actors import DEAD, PARTY_ID
from politik.core.contract import System, system_of
from politik.core.effects import feeling_verb
from politik.core.happenings import (
    DIES,
    IS_HARMED,
    IS_HELPED,
    RETIRES,
    RETURNS,
    TURNS_FRIENDLY,
    TURNS_HOSTILE,
)
from politik.core.in_force import alongside, not_in_force
from politik.core.killings import note_killer
from politik.core.names import fold
from politik.core.people import kinds_of, systems_of
from politik.core.settling import settle
from politik.core.table import Table
from politik.core.ties import Tie, sentiment_word
from politik.core.world import World


@contextmanager
def playing(table: Table, name: str) -> Iterator[tuple[System[Any], Any]]:
    """Turn to a system for its part of a deed: its rules, and its state to change."""
    state = table.reach(name)
    system = system_of(table.instance)
    yield system, state
    settle(system, state, table)
    table.leave()


@contextmanager
def following(table: Table) -> Iterator[None]:
    """The entries made inside follow from the last one before."""
    cause = table.cause
    table.follow_up()
    yield
    table.cause = cause


def kill(table: Table, victim: str, killer: str | None = None, reason: str = "") -> None:
    table.world.update_actor(victim, fate=DEAD)
    if killer:
        note_killer(table.world, victim, killer)
    table.happen(DIES, victim, killer or "")
    if table.recording:
        alive = kinds_of(table.world)[victim] in ("person", "pc")
        plain = "{0} is dead." if alive else "{0} is no more."
        done = "{1} kills {0}." if alive else "{1} puts an end to {0}."
        log_deed(table, done if killer else plain, plain, victim, killer, reason)


def log_deed(
    table: Table,
    wording: str,
    public: str | bool,
    actor: str,
    doer: str | None,
    reason: str,
    **facts: Any,
) -> None:
    """The doer always knows who did it. Anyone else reads `public`."""
    is_character = doer and kinds_of(table.world)[doer] == "pc"
    table.log(
        wording,
        *filter(None, (actor, doer)),
        public=doer == PARTY_ID or public,
        kind="deed",
        reason=reason,
        known_to=(doer,) if doer and is_character else (),
        **facts,
    )


def retire(table: Table, actor: str, fate: str, reason: str = "", doer: str | None = None) -> None:
    table.world.update_actor(actor, fate=fate)
    table.happen(RETIRES, actor, doer or "", fate)
    if table.recording:
        plain = "{0} retires." if fold(fate) == "retired" else "{0} leaves the stage: {fate}."
        done = "{1} sends {0} away: {fate}."
        log_deed(table, done if doer else plain, plain, actor, doer, reason, fate=fate)


def leave_every_system(table: Table, actor: str, fate: str) -> None:
    world = table.world
    stood_at = dict(world.actors[actor].stood_at)
    for name in systems_of(world, actor):
        with playing(table, name) as (system, state):
            stood_at[name] = system.take_out(state, table, actor, fate)
    world.update_actor(actor, fate=fate, stood_at=stood_at)


def restore(table: Table, actor: str, reason: str = "", doer: str | None = None) -> None:
    """The dead and the retired come back where their fate took them out; the fallen, everywhere."""
    world = table.world
    record = world.actors[actor]
    world.update_actor(actor, fate="", stood_at={})
    world.killings.pop(actor, None)
    table.happen(RETURNS, actor, doer or "")
    plain = "{0} is back."
    log_deed(table, "{1} brings {0} back." if doer else plain, plain, actor, doer, reason)
    with following(table):
        for name in systems_of(world, actor, active=False):
            instance = world.systems[name]
            died_here = system_of(instance).fate_of(instance.state, actor) == DEAD
            if name in record.stood_at or died_here or not record.fate:
                with playing(table, name) as (system, state):
                    system.bring_back(state, table, actor, record.stood_at.get(name, 0))


def shiftable(world: World, actor: str) -> list[str]:
    """The systems that have a number to move for an actor."""
    return [name for name, it in world.systems.items() if system_of(it).shifts(it.state, actor)]


def shift(
    table: Table,
    actor: str,
    steps: int,
    systems: Sequence[str],
    doer: str | None = None,
    reason: str = "",
) -> None:
    plain = "{0} gains ground." if steps > 0 else "{0} loses ground."
    cause = table.cause
    if doer or not systems:
        done = "{1} lends strength to {0}." if steps > 0 else "{1} strikes a blow at {0}."
        table.happen(IS_HELPED if steps > 0 else IS_HARMED, actor, doer or "")
        if table.recording:
            log_deed(table, done if doer else plain, not systems and plain, actor, doer, reason)
        table.follow_up()
        reason = ""
    for name in systems:
        with playing(table, name) as (system, state):
            system.shift(state, table, actor, steps, reason)
    table.cause = cause


def feel(table: Table, tie: Tie, reason: str = "") -> None:
    """The tie takes the place of the GM's others of its secrecy in its direction."""
    world = table.world
    replaced = [each for each in alongside(world, tie) if each.secret == tie.secret]
    for each in replaced:
        del world.ties[each.key]
    world.ties[tie.key] = tie
    if replaced != [tie]:
        if sentiment_word(tie.sentiment) != "neutral":
            turn = TURNS_FRIENDLY if tie.sentiment > 0 else TURNS_HOSTILE
            table.happen(turn, tie.source, tie.target)
        table.log(
            "{0} {verb} {1}" + (": {label}." if tie.label else "."),
            tie.source,
            tie.target,
            public=not tie.secret,
            kind="feeling",
            reason=reason,
            tells=world.identity(tie.scope, tie.label) if table.recording else "",
            verb=feeling_verb(tie.sentiment),
            label=tie.label,
        )
    if tie.target == PARTY_ID:
        with following(table):
            for name in systems_of(world, tie.source):
                with playing(table, name) as (system, state):
                    system.feel(state, table, tie.source, tie)
    if table.recording:
        for warning in not_in_force(world, tie):
            table.warn(warning)


def clocks_of(world: World) -> dict[str, str]:
    """Each clock's title, and its system."""
    return {
        title: name
        for name, instance in reversed(world.systems.items())
        for title in system_of(instance).clocks(instance.state)
    }


def tick(table: Table, title: str, segments: int, reason: str = "") -> None:
    with playing(table, clocks_of(table.world)[title]) as (system, state):
        system.tick(state, table, title, segments, reason)
