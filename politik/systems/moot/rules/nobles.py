"""The roster: entering, editing and promoting nobles, and moving them toward the bloc."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.actors import GM_ID, PARTY_ID
from politik.core.arguments import Headings, Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.inventing import invent_name
from politik.core.journal import blanks
from politik.core.names import counted
from politik.core.table import Table
from politik.core.voices import either
from . import inventions, pool
from .happenings import IS_PROMOTED, JOINS, LEAVES
from .leaving import release, unseat
from .repeats import added_again
from .state import Meeting, Noble, State
from .tables import DISPOSITIONS, LEVEL, SOCIAL_STANDING
from .words import Disposition, Rank, Service, Social

Home = Annotated[str, Field(max_length=200)]


def find_noble(state: State, table: Table, name: str) -> str:
    """The id of a noble who is still in play."""
    key = table.find("noble", name, state.nobles)
    if not state.nobles[key].active:
        raise PolitikError(f"{table.name_of(key)} is no longer at the Moot.")
    return key


def find_character(state: State, table: Table, name: str) -> str:
    key = find_noble(state, table, name)
    if not state.nobles[key].player:
        raise PolitikError(
            f"{table.name_of(key)} is not a player character. "
            + either(
                "Name one, or mark them player=True.",
                "Choose one, or tick “Player character” for them on the Nobles tab.",
            )
        )
    return key


def _rank_for(social: int | None) -> str:
    if social is None:
        return "knight"
    ranks = {standing: rank for rank, standing in SOCIAL_STANDING.items()}
    return "commoner" if social < 11 else ranks[min(social, 15)]


@command(setup=True)
def add_noble(
    state: State,
    table: Table,
    name: Name,
    rank: Annotated[Rank | None, Headings("title", "noble rank", "peerage")] = None,
    disposition: Annotated[Disposition | None, Headings("attitude", "leaning")] = None,
    player: Annotated[bool, Headings("pc", "player character")] = False,
    social: Annotated[Social | None, Headings("soc", "social standing")] = None,
    service: Annotated[Service | None, Headings("career", "former service")] = None,
    chair: Annotated[bool, Headings("chairperson")] = False,
    home: Annotated[Home | None, Headings("home world", "homeworld", "world", "fief")] = None,
    met: Annotated[bool, Headings("known")] = True,
) -> None:
    """Seat a player character or a noble whom they know; with `met=False`, a stranger.

    `rank` runs from "knight" to "duke", or is "commoner"; it sets `social`, the Social
    Standing, unless you give that. `disposition` is "negative", "unfavorable", "neutral" (the
    default), "favorable" or "bloc". `service` matters if it is "army", "marines" or "navy".
    """
    key = table.world.enrol(name)
    if key == PARTY_ID:
        raise PolitikError(
            "Enter each player character under their own name" + either(", with player=True.", ".")
        )
    if key in state.nobles:
        before = replace(state.nobles[key])
        state.nobles[key].rolled = False
        # False is only the default here, so it takes no office away.
        plays, chairs = player or None, chair or None
        edit(
            state,
            table,
            name,
            rank=rank,
            disposition=disposition,
            player=plays,
            social=social,
            service=service,
            chair=chairs,
            home=home,
            met=met,
        )
        opening = f"{table.name_of(key)} was already on the roster"
        table.warn(added_again(opening, before, state.nobles[key]))
        return
    title = rank or _rank_for(social)
    standing = SOCIAL_STANDING[title] if social is None else social
    leaning = disposition or ("bloc" if player else "neutral")
    noble = Noble(title, standing, leaning, player, chair, service or "", home or "")
    state.nobles[key] = noble
    noble.met = met or leaning == "bloc"
    check_offices(state, table, key)
    if noble.met and state.opened:
        pool.collect(state, table, noble)
    table.log("{0} is at the Moot: {rank}.", key, public=True, kind="setup", rank=title)


@command(setup=True)
def roll_cast(state: State, table: Table, count: Annotated[int, Field(ge=1, le=200)] = 6) -> None:
    """Invent nobles whom the characters know. With no player character, the first is one."""
    for _ in range(count):
        name = invent_name(table, inventions.GIVEN, inventions.HOUSES)
        home = table.draw("home", inventions.WORLDS)
        if not state.characters():
            add_noble(state, table, name, "baron", player=True, home=home)
            table.warn(f"{name} stands in for a player character. Rename or replace them.")
            continue
        rank = state.rules.rank_table[table.roll(GM_ID, "rank", 2, 6)]
        leaning = state.rules.disposition_table[table.roll(GM_ID, "disposition", 2, 6)]
        add_noble(state, table, name, rank, leaning, home=home)


def check_offices(state: State, table: Table, key: str) -> None:
    """Player characters are in their own bloc, and a Moot has one Duke and one chair."""
    noble = state.nobles[key]
    if noble.player and noble.disposition != "bloc":
        raise PolitikError("A player character is always in the bloc.")
    if noble.chair and noble.rank in ("duke", "commoner"):
        raise PolitikError(f"A {noble.rank} cannot chair the Moot.")
    if not noble.active:
        return
    for other_key, other in list(state.nobles.items()):
        if other is noble or not other.active:
            continue
        if noble.chair and other.chair:
            table.changed(other_key, "chair", True, False)
            other.chair = False
        if noble.rank == other.rank == "duke":
            if not other.rolled:
                raise PolitikError(
                    f"{table.name_of(other_key)} is the Duke, and a Moot has only one. "
                    "Change their rank first."
                )
            table.warn(f"{table.name_of(other_key)}, whom the dice made Duke, gives up the seat.")
            unseat(state, table, other_key)


@command(edits=True)
def edit(
    state: State,
    table: Table,
    name: Name,
    reason: Text = "",
    *,
    rank: Annotated[Rank | None, Field(title="Their rank")] = None,
    disposition: Disposition | None = None,
    player: Annotated[bool | None, Field(title="Player character")] = None,
    social: Annotated[Social | None, Field(title="Social Standing")] = None,
    service: Service | None = None,
    chair: bool | None = None,
    home: Home | None = None,
    met: bool | None = None,
    lock: Annotated[Home | None, Field(title="Cannot be swayed, because the noble")] = None,
    followers: Annotated[int, Field(ge=0, le=100)] | None = None,
    cost_multiplier: Annotated[int, Field(ge=1, le=10)] | None = None,
    active: Annotated[bool | None, Field(title="At the Moot")] = None,
) -> None:
    """Change a noble: `edit("Corwin", disposition="bloc", reason="a marriage")`."""
    key = table.find("noble", name, state.nobles)
    noble = state.nobles[key]
    before = replace(noble)
    if social is None and rank and rank != noble.rank:
        social = SOCIAL_STANDING[rank]
    table.edit(key, noble, rank=rank, social=social, player=player, service=service, chair=chair)
    table.edit(key, noble, home=home, met=met, lock=lock, followers=followers)
    table.edit(key, noble, cost_multiplier=cost_multiplier, active=active)
    leaning = disposition or ("bloc" if player else noble.disposition)
    if leaning != noble.disposition:
        move(state, table, key, leaning)
    noble.met = noble.met or leaning == "bloc"
    check_offices(state, table, key)
    if noble != before:
        if noble.met and noble.active:
            pool.collect(state, table, noble)
        if before.met and not noble.met:
            pool.reclaim(state, table, noble)
        if not noble.active:
            release(state, table, key)
        if not noble.player:
            state.diaries.pop(key, None)
        noble.rolled = False
        table.log("{0} is edited.", key, kind="edit", reason=reason)
        bring_followers(state, table, key)


@command()
def promote(state: State, table: Table, noble: Name, rank: Rank, reason: Text = "") -> None:
    """Raise a noble's rank, as at an acclamation. The pool gains what they now owe."""
    key = find_noble(state, table, noble)
    ranks, present = list(SOCIAL_STANDING), state.nobles[key].rank
    if ranks.index(rank) <= ranks.index(present):
        raise PolitikError(
            f"{table.name_of(key)} is a {present}, so {rank} is no promotion. "
            + either("Use edit to set any rank.", "Set any rank under “Change a noble”.")
        )
    raise_to(state, table, key, rank, reason)
    check_offices(state, table, key)


def raise_to(state: State, table: Table, key: str, rank: str, reason: str = "") -> None:
    noble = state.nobles[key]
    table.changed(key, "rank", noble.rank, rank)
    noble.rank, noble.social = rank, max(noble.social, SOCIAL_STANDING[rank])
    if noble.met:
        pool.collect(state, table, noble)
    table.happen(IS_PROMOTED, key, text=rank)
    table.log("{0} is acclaimed {rank}.", key, public=True, kind="event", reason=reason, rank=rank)


def mind_id(system: str, key: str) -> str:
    """The id of the secret that a stranger keeps: how they are disposed."""
    return f"{system}/mind/{key}"


def shifted(disposition: str, levels: int) -> str:
    return DISPOSITIONS[max(min(LEVEL[disposition] + levels, LEVEL["bloc"]), 0)]


def move(state: State, table: Table, key: str, disposition: str) -> None:
    """Set a noble's disposition, and collect what they now owe. `bring_followers` comes next."""
    noble = state.nobles[key]
    if table.recording:
        table.changed(key, "disposition", noble.disposition, disposition)
    if table.listening and (disposition == "bloc") != (noble.disposition == "bloc"):
        table.take_back(JOINS, key)
        table.happen(JOINS if disposition == "bloc" else LEAVES, key)
    noble.disposition = disposition
    noble.met = noble.met or disposition == "bloc"
    if noble.met:
        pool.collect(state, table, noble)


def bring_followers(state: State, table: Table, head: str, meeting: Meeting | None = None) -> None:
    """If the head of a bloc has joined, so does the rest of it."""
    leader = state.nobles[head]
    if not (leader.followers and leader.disposition == "bloc" and leader.active):
        return
    free = [
        key
        for key, noble in state.nobles.items()
        if noble.votes and noble.disposition != "bloc" and not (noble.lock or noble.followers)
    ]
    brought = {}
    for _ in range(min(leader.followers, len(free))):
        key = free.pop(table.draw("follower", range(len(free)), head))
        brought[key] = (state.nobles[key].disposition, state.nobles[key].paid)
        move(state, table, key, "bloc")
    if meeting:
        meeting.led, meeting.brought = leader.followers, brought
    leader.followers = 0
    if brought:
        wording = f"{{0}} brings {counted(len(brought), 'follower')} into the bloc"
        named = f"{wording}: {blanks(len(brought), 1)}."
        table.log(named, head, *brought, public=True, kind="event")


@command()
def reveal_noble(
    state: State, table: Table, name: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the characters know a noble's mind, as if met. `secret=True` makes a stranger."""
    edit(state, table, name, reason, met=not secret)
