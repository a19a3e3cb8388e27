"""Distributing Power: what the GM allocates, and the policy for the Factions left over."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from politik.core.actors import PARTY, PARTY_ID
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.table import Table
from politik.core.ties import Tie, prevailing
from politik.core.voices import either
from politik.core.world import World
from .state import MOST_POWER, Allocation, Game, find_faction, find_living

Points = Annotated[int, Field(ge=0, le=MOST_POWER)]
Feelings = tuple[tuple[str, int], ...]

#: The policy spends nothing on a tie weaker than this.
WEAKEST_TIE = 25


@command()
def allocate(
    game: Game,
    table: Table,
    faction: Name,
    own: Annotated[Points, Field(title="Points")] = 0,
    help: Annotated[dict[Name, Points] | None, Field(title="Points")] = None,
    hinder: Annotated[dict[Name, Points] | None, Field(title="Points")] = None,
    keep: Annotated[bool, Field(title="Every turn")] = False,
    reason: Text = "",
) -> None:
    """Distribute a Faction's Power for the coming turn, or with `keep` for every turn.

    `help` and `hinder` give points by Faction. Allocate for `pk.PARTY` when the players
    help or hinder. A Faction that you leave unallocated follows the house rule `allocation`.
    """
    key = _spender(game, table, faction)
    name = table.name_of(key)
    if own and (key == PARTY_ID or game.factions[key].divine):
        raise PolitikError(
            f"{name} can only help or hinder mortal Factions." + either(" Leave own at 0.")
        )
    if own and not keep and game.factions[key].agenda is None:
        raise PolitikError(f"{name} has no Agenda to further. Set one first.")
    others: dict[str, int] = {}
    for sign, given in ((1, help), (-1, hinder)):
        for other, points in (given or {}).items():
            if not points:
                find_faction(game, table, other)
                continue
            target = _target(game, table, key, other, keep)
            if target in others:
                twice = "is named twice" if others[target] * sign > 0 else "is helped and hindered"
                raise PolitikError(f"{table.name_of(target)} {twice} by {name}. Choose one.")
            others[target] = sign * points
    allocation = Allocation(own, others, keep)
    if key != PARTY_ID and allocation.spent > (power := game.factions[key].power):
        raise PolitikError(f"{name} has {power} Power, and cannot spend {allocation.spent}.")
    if game.allocations.get(key) != allocation:
        game.allocations[key] = allocation
        when = "each turn" if keep else "the coming turn"
        log_allocation(table, f"{{0}}, for {when}", key, allocation, reason=reason)


def _spender(game: Game, table: Table, name: str) -> str:
    if fold(name) == fold(PARTY) or table.world.lookup(name) == PARTY_ID:
        return table.world.enrol(PARTY)
    return find_living(game, table, name)[0]


def _target(game: Game, table: Table, spender: str, name: str, keep: bool) -> str:
    key, target = find_living(game, table, name)
    name = table.name_of(key)
    if key == spender:
        raise PolitikError(f"{name} cannot help or hinder itself. Put the points on its own.")
    if target.divine:
        raise PolitikError(f"{name} is a Divine Faction, with no Agenda to help or hinder.")
    if target.agenda is None and not keep:
        raise PolitikError(f"{name} has no Agenda to help or hinder. Set one first.")
    return key


@command()
def clear_allocation(game: Game, table: Table, faction: Name, reason: Text = "") -> None:
    """Withdraw an allocation, which leaves that Faction to the policy again."""
    key = _spender(game, table, faction)
    if game.allocations.pop(key, None):
        table.log("The allocation for {0} is withdrawn.", key, kind="allocation", reason=reason)


def log_allocation(
    table: Table, lead: str, key: str, allocation: Allocation, reason: str = ""
) -> None:
    parts = [f"{allocation.own} on its own Agenda"] if allocation.own else []
    parts += [
        f"{abs(points)} to {'help' if points > 0 else 'hinder'} {{{position}}}"
        for position, points in enumerate(allocation.others.values(), start=1)
    ]
    wording = f"{lead}: {', '.join(parts) or 'nothing'}."
    table.log(wording, key, *allocation.others, kind="allocation", reason=reason)


def repair_allocations(game: Game, table: Table) -> None:
    """Take back points that a change of Power, a death or a removal has made impossible."""
    for key, allocation in list(game.allocations.items()):
        spender = game.factions.get(key)
        if key != PARTY_ID and not (spender and spender.active):
            del game.allocations[key]
            continue
        left = spender.power if spender else allocation.spent
        own = min(allocation.own, left) if spender and not spender.divine else 0
        left -= own
        others = {}
        for other, points in allocation.others.items():
            target = game.factions.get(other)
            if left and target and target.active and not target.divine:
                others[other] = max(-left, min(left, points))
                left -= abs(others[other])
        if own != allocation.own or others != allocation.others:
            game.allocations[key] = cut = replace(allocation, own=own, others=others)
            log_allocation(table, "The allocation for {0} no longer fits, and is cut to", key, cut)


# The policy


class _FeelingsCache:
    """Forecasts ask about the same ties thousands of times, so the last answer is kept."""

    def __init__(self) -> None:
        self._last: tuple[dict[str, Tie], dict[str, Feelings]] = ({}, {})

    def of(self, ties: dict[str, Tie]) -> dict[str, Feelings]:
        known, feelings = self._last
        if known != ties:
            feelings = _strong_feelings(ties)
            self._last = (dict(ties), feelings)
        return feelings


def _strong_feelings(ties: Mapping[str, Tie]) -> dict[str, Feelings]:
    directions: dict[tuple[str, str], list[Tie]] = {}
    for tie in ties.values():
        directions.setdefault((tie.source, tie.target), []).append(tie)
    feelings: dict[str, list[tuple[str, int]]] = {}
    for (source, target), held in sorted(directions.items()):
        if abs(sentiment := prevailing(held).sentiment) >= WEAKEST_TIE:
            feelings.setdefault(source, []).append((target, sentiment))
    return {source: tuple(held) for source, held in feelings.items()}


_FEELINGS = _FeelingsCache()


@lru_cache(maxsize=4096)
def _by_ties(power: int, has_agenda: bool, feelings: Feelings) -> Allocation:
    """Points go out one at a time, in proportion to the strength of each tie."""
    spare = 0 if not feelings else power // 2 if has_agenda else power
    others: dict[str, int] = {}
    for _ in range(spare):
        target, sentiment = max(
            feelings, key=lambda each: (abs(each[1]) / (abs(others.get(each[0], 0)) + 1), -each[1])
        )
        others[target] = others.get(target, 0) + (1 if sentiment > 0 else -1)
    return Allocation(power - spare if has_agenda else 0, others)


def coming_allocations(game: Game, world: World, policy: str) -> dict[str, Allocation]:
    """How everyone will spend in the coming turn: as the GM said, or else by the policy."""
    given = game.allocations
    feelings = _FEELINGS.of(world.ties) if policy == "ties" else {}
    pursuing = {key for key, faction in game.factions.items() if faction.agenda}
    allocations = {}
    for key, faction in game.factions.items():
        if key in given:
            allocations[key] = given[key]
        elif faction.power:
            felt = feelings.get(key, ())
            for other, _ in felt:
                if other not in pursuing:
                    felt = tuple(each for each in felt if each[0] in pursuing)
                    break
            power = 0 if policy == "idle" else faction.power
            allocations[key] = _by_ties(power, key in pursuing, felt)
    if PARTY_ID in given:
        allocations[PARTY_ID] = given[PARTY_ID]
    return allocations


@dataclass(slots=True)
class Backing:
    """All the points for and against one Agenda."""

    own: int = 0
    progress: int = 0
    help: int = 0
    hindrance: int = 0
    #: The Factions that gave at least a point. The players gain and lose no Power.
    helpers: tuple[str, ...] = ()

    @property
    def support(self) -> int:
        return self.own + self.progress + self.help


def backing(game: Game, allocations: Mapping[str, Allocation]) -> dict[str, Backing]:
    """For each Faction with an Agenda, in roster order."""
    bonus = game.rules.tie_bonus
    backed = {
        key: Backing(allocations[key].own, faction.agenda.progress * bonus)
        for key, faction in game.factions.items()
        if faction.agenda
    }
    for key, allocation in allocations.items():
        for other, points in allocation.others.items():
            if (totals := backed.get(other)) is None:
                continue
            if points < 0:
                totals.hindrance -= points
            else:
                totals.help += points
                if key != PARTY_ID:
                    totals.helpers += (key,)
    return backed
