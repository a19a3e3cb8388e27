"""Faction death: destruction, the fading and return of gods, splits and newcomers."""

from itertools import permutations
from typing import Annotated

from pydantic import Field

from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.decisions import Question
from politik.core.errors import PolitikError
from politik.core.happenings import FADES, IS_DESTROYED
from politik.core.journal import blanks
from politik.core.names import fold
from politik.core.table import Table
from politik.core.ties import Tie
from .founding import found, roll_faction, starting_power
from .happenings import SPLITS
from .inventions import faction_name
from .state import Faction, Game, Power, Status, find_faction, within_max_power

#: With fewer mortal Factions than this, a death invites a split or a newcomer.
HEALTHY_COUNT = 3
MOST_SPLINTERS = 20
SCHISM = -50


def check_deaths(game: Game, table: Table) -> None:
    """A Faction at 0 Power is destroyed. A Divine one fades among the Minor Divines."""
    dead = [key for key, each in game.factions.items() if each.active and each.power == 0]
    for key in dead:
        if game.factions[key].divine:
            end_faction(game, table, key, "faded")
            table.happen(FADES, key)
            wording = "The people lose faith in {0}, who fades among the Minor Divines."
            table.log(wording, key, public=True, kind="death", outcome="faded")
            table.ask(
                "return",
                "Gods never die. When the time is right, does {0} return by slow growth "
                "(Power 1) or by a miracle (rolled Power)? Or add another Divine Faction.",
                key,
                options=("growth", "miracle"),
            )
        else:
            end_faction(game, table, key, "destroyed")
            table.happen(IS_DESTROYED, key)
            table.log("{0} is destroyed.", key, public=True, kind="death", outcome="destroyed")
    for key in dead:
        if not game.factions[key].divine:
            ask_about_vacuum(game, table, key)


def end_faction(game: Game, table: Table, key: str, status: Status) -> None:
    faction = game.factions[key]
    faction.status, faction.power = status, 0
    drop_agenda(table, key, faction)
    # A Faction that returns owes nothing for help given in its former life.
    forget_helper(game, key)


def drop_agenda(table: Table, key: str, faction: Faction) -> None:
    """End an Agenda that its Faction can no longer hold, at no cost."""
    if agenda := faction.agenda:
        faction.agenda = None
        wording = "The Agenda of {0} comes to nothing."
        table.log(wording, key, kind="agenda", outcome="ended", agenda=agenda.number)


def forget_helper(game: Game, key: str) -> None:
    for faction in game.factions.values():
        if (agenda := faction.agenda) and key in agenda.helpers:
            agenda.helpers = tuple(helper for helper in agenda.helpers if helper != key)


def ask_about_vacuum(game: Game, table: Table, fallen: str) -> None:
    survivors = game.mortals()
    options = ("split", "newcomer", "leave")
    choice = "Does {0} split in two, or a newcomer move in, or do you leave it so?"
    if len(survivors) == 1:
        table.ask(
            "vacuum",
            "Only {1} is left, and unless the players have moved on you should divide it. "
            f"Otherwise: {choice}",
            fallen,
            *survivors,
            options=("divide", *options),
        )
    elif len(survivors) < HEALTHY_COUNT:
        left = "Only two Factions are left." if survivors else "No mortal Faction is left."
        table.ask("vacuum", f"{left} {choice}", fallen, options=options)


def vacuum_stands(game: Game, table: Table, question: Question) -> bool:
    survivors = game.mortals()
    fallen, *survivor = question.actors
    return (
        len(survivors) < HEALTHY_COUNT
        and game.factions[fallen].status == "destroyed"
        and set(survivor) <= set(survivors)
    )


def keep_the_game_alive(game: Game, table: Table, question: Question) -> str:
    return "divide" if "divide" in question.options else "newcomer"


def fill_vacuum(game: Game, table: Table, question: Question, answer: str) -> None:
    if answer == "leave":
        table.log("Nobody takes the place of {0}.", question.actors[0], kind="death")
    elif answer == "newcomer":
        roll_faction(game, table, "{0} moves in from elsewhere, with Power {power}.")
    else:
        key = question.actors[1 if answer == "divide" else 0]
        names = [table.name_of(table.world.enrol(faction_name(table))) for _ in range(2)]
        for name in names:
            table.world.update_actor(table.world.find(name), secret=table.world.actors[key].secret)
        split(game, table, table.name_of(key), names)


@command()
def split(
    game: Game,
    table: Table,
    faction: Name,
    into: Annotated[list[Name] | dict[Name, Power], Field(title="Splinters, one a line")],
    reason: Text = "",
) -> None:
    """Split a Faction, living or destroyed, into a list of names or a dict of their Power."""
    key, parent = find_faction(game, table, faction)
    name = table.name_of(key)
    if parent.divine:
        raise PolitikError(f"{name} is a Divine Faction. Gods fade and return, but do not split.")
    if parent.status == "split":
        raise PolitikError(f"{name} has already split.")
    if not 2 <= len(into) == len(set(map(fold, into))) <= MOST_SPLINTERS:
        raise PolitikError(f"A Faction splits into 2 to {MOST_SPLINTERS}, each with its own name.")
    shares = _shares(game, parent, into)
    before, world = parent.power, table.world
    splinters = []
    for splinter, power in zip(into, shares, strict=True):
        if (known := world.lookup(splinter)) == key:
            parent.status, parent.power = "active", power
            splinters.append(key)
            continue
        heir = Faction(power, False, "active", parent.theme, parent.motivation, parent.traits)
        heir.place = parent.place
        splinters.append(found(game, table, splinter, heir))
        table.changed(splinters[-1], "Power", None, power)
        if not known:
            world.update_actor(splinters[-1], secret=world.actors[key].secret)
    for source, target in permutations(splinters, 2):
        tie = Tie(source, target, SCHISM, "schism")
        world.ties[tie.key] = tie
    table.changed(key, "Power", before, parent.power if key in splinters else 0)
    table.happen(SPLITS, key, splinters[0])
    if parent.active and key not in splinters:
        table.happen(IS_DESTROYED, key)
    wording = f"{{0}} splits into {blanks(len(splinters), 1)}."
    table.log(wording, key, *splinters, public=True, kind="death", outcome="split", reason=reason)
    if key not in splinters:
        if parent.agenda:
            table.warn(f"No splinter takes over the Agenda: {parent.agenda.objective}.")
        end_faction(game, table, key, "split")
    close_decisions(table, "vacuum", key)


def _shares(game: Game, parent: Faction, into: list[str] | dict[str, int]) -> list[int]:
    """A living Faction divides its Power, with at least 1 each. A dead one has none to divide."""
    if isinstance(into, dict):
        shares = [within_max_power(game, power) for power in into.values()]
        if parent.active and sum(shares) > max(parent.power, len(shares)):
            raise PolitikError(f"There is {parent.power} Power to divide, not {sum(shares)}.")
        return shares
    if not parent.active:
        return [min(game.rules.splinter_power, game.rules.max_power)] * len(into)
    each, extra = divmod(parent.power, len(into))
    return [max(1, each + (position < extra)) for position in range(len(into))]


@command()
def revive(game: Game, table: Table, faction: Name, power: Power = 1, reason: Text = "") -> None:
    """Bring back a faded god, or any Faction that is out of play."""
    key, fallen = find_faction(game, table, faction)
    if fallen.active:
        raise PolitikError(f"{table.name_of(key)} is still in play.")
    fallen.status, fallen.power = "active", within_max_power(game, power)
    table.changed(key, "Power", 0, power)
    wording = "A temple to {0} rises again." if fallen.divine else "{0} returns."
    table.log(wording, key, public=True, kind="death", outcome="returned", reason=reason)
    close_decisions(table, "return", key)
    close_decisions(table, "vacuum", key)


def god_returns(game: Game, table: Table, question: Question, answer: str) -> None:
    key = question.actors[0]
    power = starting_power(game, table, key) if answer == "miracle" else 1
    revive(game, table, table.name_of(key), power)


def return_stands(game: Game, table: Table, question: Question) -> bool:
    god = game.factions[question.actors[0]]
    return god.divine and not god.active


def close_decisions(table: Table, kind: str, key: str) -> None:
    """A command has answered the decision."""
    for question in table.questions(kind):
        if key in question.actors:
            table.withdraw(question)
