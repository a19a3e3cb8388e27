"""Bringing Factions into play, by name or by the dice."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from politik.core.actors import PARTY_ID
from politik.core.arguments import Headings, Line, Name
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.voices import either
from . import inventions
from .phrasing import Phrase, roll_agenda
from .state import Faction, Game, Power, within_max_power


def _separated(value: object) -> object:
    """Traits come as a list or as one text, and are kept so that both read the same."""
    if isinstance(value, list | tuple) and all(isinstance(each, str) for each in value):
        value = ",".join(value)
    if not isinstance(value, str):
        return value
    return list({fold(each): each for each in re.split(r"[,;\n]", value) if each.strip()}.values())


Traits = Annotated[tuple[Line, ...], Field(max_length=50), BeforeValidator(_separated)]


@command(setup=True, rolls=True)
def add_faction(
    game: Game,
    table: Table,
    name: Name,
    power: Annotated[Power | None, Headings("strength", "might")] = None,
    divine: Annotated[bool, Headings("god", "deity", "is divine")] = False,
    theme: Annotated[Phrase, Headings("concept")] = "",
    motivation: Annotated[Phrase, Headings("motive", "drive")] = "",
    traits: Annotated[Traits, Headings("trait")] = (),
    place: Annotated[Phrase, Headings("location", "base", "territory", "lair")] = "",
) -> None:
    """Add a Faction. Without `power` it is rolled. Its news turns up at its `place`."""
    faction = Faction(0, divine, "active", theme, motivation, traits, place)
    key = found(game, table, name, faction)
    faction.power = within_max_power(game, power) if power else starting_power(game, table, key)
    wording = "{0} enters play" + (" as a Divine Faction" if divine else "")
    table.log(wording + ", with Power {power}.", key, kind="setup", power=faction.power)
    if divine:
        # Another god has arisen in the place of one who faded.
        for question in table.questions("return")[:1]:
            table.withdraw(question)
            table.log("{0} takes the place of {1}.", key, *question.actors, kind="death")


def found(game: Game, table: Table, name: str, faction: Faction) -> str:
    key = table.world.enrol(name)
    if key == PARTY_ID:
        raise PolitikError(
            "The players are no Faction. "
            + either("Allocate for them", "Use their row on the Play page")
            + " to help or hinder one."
        )
    if key in game.factions:
        raise PolitikError(
            f"{table.name_of(key)} is already a Faction. "
            + either("Use edit to change it.", "Choose another name, or see “Change a Faction”.")
        )
    game.factions[key] = faction
    return key


def starting_power(game: Game, table: Table, key: str) -> int:
    rules = game.rules
    rolled = table.roll(key, "starting Power", 1, rules.starting_die) + rules.starting_bonus
    return min(rolled, rules.max_power)


@command(setup=True, rolls=True)
def roll_cast(
    game: Game, table: Table, count: Annotated[int, Field(ge=1, le=200, title="How many")] = 5
) -> None:
    """Add Factions with rolled Power, and invented names, Traits, Agendas and ties."""
    for _ in range(count):
        roll_faction(game, table, "{0} enters play, with Power {power}.")


def roll_faction(game: Game, table: Table, wording: str) -> None:
    faction, neighbours = Faction(0), game.mortals()
    key = found(game, table, inventions.faction_name(table), faction)
    faction.power = starting_power(game, table, key)
    themes = {each.theme for each in game.factions.values()}
    callings = [each for each in inventions.CALLINGS if each[0] not in themes]
    faction.theme, faction.motivation = table.draw("calling", callings or inventions.CALLINGS, key)
    first = table.draw("trait", inventions.TRAITS, key)
    second = table.draw("trait", [each for each in inventions.TRAITS if each != first], key)
    faction.traits = (first, second)
    held = {each.place for each in game.factions.values()}
    places = [each for each in inventions.PLACES if each not in held]
    faction.place = table.draw("place", places or inventions.PLACES, key)
    table.log(wording, key, kind="setup", power=faction.power)
    roll_agenda(table, key, faction)
    _roll_ties(table, key, neighbours)


def _roll_ties(table: Table, key: str, neighbours: list[str]) -> None:
    """A rival and a friend. With no ties, the policy would never help or hinder anyone."""
    for label, sentiment in inventions.TIES[: len(neighbours)]:
        other = table.pick(label, neighbours, key)
        neighbours = [each for each in neighbours if each != other]
        for tie in (Tie(key, other, sentiment, label), Tie(other, key, sentiment, label)):
            table.world.ties[tie.key] = tie
        table.log(f"{{0}} and {{1}} are {label}.", key, other, kind="setup")
