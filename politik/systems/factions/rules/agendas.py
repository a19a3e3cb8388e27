"""Setting, modifying and abandoning Agendas.

The state holds each Faction's current Agenda alone. Every entry that changes an Agenda carries
its number and the changed parts as facts, from which `lineage` reads the past.
"""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from politik.core.arguments import Line, Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.journal import blanks
from politik.core.names import counted, fold
from politik.core.table import Table
from politik.core.voices import argument, either
from .death import check_deaths, close_decisions
from .happenings import ABANDONS
from .phrasing import Phrase, agenda_id, log_agenda, roll_agenda
from .scores import set_power
from .state import Agenda, Game, find_faction, find_living

Number = Annotated[int, Field(ge=1)]


@command()
def set_agenda(
    game: Game,
    table: Table,
    faction: Name,
    objective: Annotated[Line | None, Field(title="wants")] = None,
    obstacle: Annotated[Phrase | None, Field(title="however")] = None,
    scheme: Annotated[Phrase | None, Field(title="therefore")] = None,
    status_quo: Annotated[Phrase | None, Field(title="Status quo if it succeeds")] = None,
    builds_on: StrictBool | Number | None = None,
    responds_to: Name | tuple[Name, Number] | Literal[False] | None = None,
    reword: Annotated[bool, Field(title="Only rewording")] = False,
    reason: Text = "",
) -> None:
    """Set or modify an Agenda: it wants `objective`, however `obstacle`, therefore `scheme`.

    Parts left out stay as they are. A new objective abandons the old one and costs Power,
    unless you only `reword` it. `status_quo` is what will be true if it succeeds.
    `builds_on` is True for the Faction's last Agenda, or a number from `agendas()`.
    `responds_to` is another Faction, for its latest Agenda, or a name and a number.
    False takes either link back.
    """
    key, owner = find_living(game, table, faction)
    name, old = table.name_of(key), owner.agenda
    if owner.divine:
        raise PolitikError(f"{name} is a Divine Faction: it has no Agenda, and helps or hinders.")
    if old is None and objective is None:
        raise PolitikError(
            f"{name} has no Agenda yet, so " + either("give an objective.", "fill in “wants”.")
        )
    given = {"objective": objective, "obstacle": obstacle, "scheme": scheme}
    parts = {part: getattr(old, part, "") if text is None else text for part, text in given.items()}
    modified = old is not None and (reword or fold(old.objective) == fold(parts["objective"]))
    earlier = owner.agendas_set - 1 if modified else owner.agendas_set
    rival, links = _lineage(game, table, key, earlier, builds_on, responds_to)
    if old and modified:
        parts["status_quo"] = old.status_quo if status_quo is None else status_quo
        _modify(table, key, old, parts, rival, links, reason)
    else:
        if old:
            give_up(game, table, key, reason)
            table.warn(
                "A new objective abandons the old one. To fix its wording, "
                + either("use reword.", "press Undo and tick “Only rewording”.")
            )
        if not owner.active:
            return
        owner.agendas_set += 1
        objective, obstacle, scheme = parts.values()
        owner.agenda = Agenda(owner.agendas_set, objective, obstacle, scheme, status_quo or "")
        log_agenda(table, "A new Agenda", key, owner.agenda, rival, links, reason, new=True)
    if not (parts["obstacle"] and parts["scheme"]):
        table.warn(
            f"The Agenda of {table.mention(key)} still needs "
            + either("an obstacle or a scheme.", "its “however” or its “therefore”.")
        )


def _lineage(
    game: Game,
    table: Table,
    key: str,
    earlier: int,
    builds_on: bool | int | None,
    responds_to: str | tuple[str, int] | Literal[False] | None,
) -> tuple[tuple[str, ...], dict[str, int]]:
    """The Faction responded to, if any, and the numbers of the Agendas followed. 0 is none."""
    links = {}
    if builds_on is not None:
        links["builds_on"] = _numbered(table, key, earlier, builds_on)
    if responds_to is None:
        return (), links
    if responds_to is False:
        return (), {**links, "responds_to": 0}
    name, number = (responds_to, True) if isinstance(responds_to, str) else responds_to
    rival, other = find_faction(game, table, name)
    if rival == key:
        raise PolitikError(
            "An Agenda responds to another Faction's. "
            f"For its own, use {argument('builds_on', 'Builds on')}."
        )
    return (rival,), {**links, "responds_to": _numbered(table, rival, other.agendas_set, number)}


def _numbered(table: Table, key: str, count: int, number: bool | int) -> int:
    """True stands for the latest."""
    if number > count:
        raise PolitikError(
            f"{table.name_of(key)} has had {counted(count, 'such Agenda')} to follow from."
        )
    return count if number is True else int(number)


def _modify(
    table: Table,
    key: str,
    agenda: Agenda,
    parts: dict[str, str],
    rival: tuple[str, ...],
    links: dict[str, int],
    reason: str,
) -> None:
    if links or any(getattr(agenda, part) != text for part, text in parts.items()):
        table.note_rename(f"aim/{key}", agenda.objective, parts["objective"])
        for part, text in parts.items():
            setattr(agenda, part, text)
        log_agenda(table, "An Agenda is modified", key, agenda, rival, links, reason)


@command()
def roll_agendas(game: Game, table: Table, faction: Name | None = None) -> None:
    """Invent an Agenda for each mortal Faction that has none, or for the one named."""
    among = game.factions.items() if faction is None else [find_living(game, table, faction)]
    for key, each in among:
        if each.agenda is None and each.power and not each.divine:
            roll_agenda(table, key, each)


@command()
def reveal_agenda(
    game: Game, table: Table, faction: Name, secret: bool = False, reason: Text = ""
) -> None:
    """Let the players know a Faction's Agenda and how it fares. `secret=True` hides it."""
    key, agenda = _current(game, table, faction)
    if agenda.secret == secret:
        return
    agenda.secret = secret
    if secret:
        table.log("The Agenda of {0} is secret again.", key, kind="edit", reason=reason)
    else:
        log_agenda(table, "It comes to light", key, agenda, reason=reason)


def _current(game: Game, table: Table, name: str) -> tuple[str, Agenda]:
    key, faction = find_living(game, table, name)
    if faction.agenda is None:
        raise PolitikError(f"{table.name_of(key)} has no Agenda.")
    return key, faction.agenda


@command()
def abandon(game: Game, table: Table, faction: Name, reason: Text = "") -> None:
    """Give up an Agenda. It costs the Faction 1 Power, and each of that turn's helpers 1."""
    give_up(game, table, _current(game, table, faction)[0], reason)


def give_up(game: Game, table: Table, key: str, reason: str = "") -> None:
    """Abandoning costs the Faction 1 Power, and each Faction that helped that turn 1 Power."""
    owner = game.factions[key]
    agenda, owner.agenda = owner.agenda, None
    assert agenda is not None
    close_decisions(table, "failure", key)
    helpers = [helper for helper in agenda.helpers if game.factions[helper].active]
    for loser in (key, *helpers):
        faction = game.factions[loser]
        set_power(game, table, loser, faction.power - 1)
        if faction.power == 0:
            table.warn(f"Abandoning this Agenda took the last Power of {table.mention(loser)}.")
    table.happen(ABANDONS, key, text=agenda.objective)
    wording = "{0} abandons its Agenda: {objective}."
    cost = f" The loss is shared by {blanks(len(helpers), 1)}, for helping." if helpers else ""
    table.log(
        wording + cost,
        key,
        *helpers,
        public=not agenda.secret and wording,
        kind="agenda",
        outcome="abandoned",
        reason=reason,
        tells=agenda_id(table.system, key, agenda.number),
        agenda=agenda.number,
        objective=agenda.objective,
    )
    check_deaths(game, table)
