"""What follows when a noble leaves the Moot."""

from dataclasses import replace

from politik.core.contract import system_of
from politik.core.table import Table
from . import pool
from .state import Day, State


def release(state: State, table: Table, key: str) -> None:
    """Cancel what a noble who has left play was going to do, and say what the GM loses by it."""
    for number, day in enumerate(state.days[state.day - 1 :], start=state.day):
        for event in day.events:
            if event.own and key in (event.host, event.honoree):
                fate = "is called off" if event.host == key else "will acclaim somebody else"
                table.warn(f"Without {table.name_of(key)}, {event.title} on day {number} {fate}.")
    cancel_plans(state, key)


def vacate(state: State, table: Table, key: str) -> None:
    """A noble who is gone for good takes their vote and their points with them."""
    pool.reclaim(state, table, state.nobles[key])
    state.nobles[key].active = False
    release(state, table, key)


def cancel_plans(state: State, key: str) -> None:
    state.diaries.pop(key, None)
    for diary in state.diaries.values():
        for page in diary.pages():
            page.pop(key, None)
            for meeting in page.values():
                meeting.brought.pop(key, None)
        if diary.event and diary.event.host == key:
            diary.event = None
    state.appointments = tuple(a for a in state.appointments if key not in (a.character, a.noble))
    state.days = tuple(_without(day, key) for day in state.days)
    for item in state.items.values():
        item.committee = tuple(member for member in item.committee if member != key)


def _without(day: Day, key: str) -> Day:
    events = (
        replace(event, honoree=None) if event.honoree == key else event
        for event in day.events
        if event.host != key
    )
    return replace(day, events=tuple(events))


def forget(state: State, table: Table, key: str) -> None:
    release(state, table, key)
    if (paid := state.nobles.pop(key).paid) and state.opened:
        state.ledger[pool.DEPARTED] = state.ledger.get(pool.DEPARTED, 0) + paid


def unseat(state: State, table: Table, key: str) -> None:
    """Drop a noble whom the dice seated, from the cast too unless the GM has used them since."""
    forget(state, table, key)
    world = table.world
    actor = world.actors[key]
    tied = any(key in (tie.source, tie.target) for tie in world.ties.values())
    elsewhere = any(
        key in system_of(instance).members(instance.state) for instance in world.systems.values()
    )
    if not (tied or elsewhere or actor.notes or actor.details):
        world.update_actor(key, removed=True)
