"""Each team rolls a d6 a turn, and gains ground on a 4 or more."""

import sys
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from politik.core.arguments import Headings, Name, Text
from politik.core.commands import command, commands_in
from politik.core.contract import System
from politik.core.declarations import Metric, Outcome, Roster
from politik.core.table import Table
from politik.core.visibility import ActorId, Public, WhollyPublic


@dataclass(frozen=True)
class Rules:
    target: int = 4


@dataclass
class Team:
    ground: Public[int] = 0
    active: Public[bool] = True
    #: It has no mark, so it is secret.
    trick: str = ""


@dataclass
class Contest:
    rules: WhollyPublic[Rules]
    teams: Public[dict[ActorId, Team]] = field(default_factory=dict)


@command(setup=True)
def add_team(
    state: Contest,
    table: Table,
    name: Name,
    ground: Annotated[int, Headings("yards")] = 0,
    trick: Annotated[Text, Field(title="Dirty trick")] = "",
) -> None:
    """Put a team on the rope."""
    actor = table.world.enrol(name)
    state.teams[actor] = Team(ground, trick=trick)
    table.log("{0} takes up the rope.", actor, public=True)


@command(edits=True)
def edit(
    state: Contest,
    table: Table,
    name: Name,
    reason: Text = "",
    *,
    ground: int | None = None,
    trick: Text | None = None,
) -> None:
    """Move a team, or teach it a trick."""
    actor = table.find("team", name, state.teams)
    if table.edit(actor, state.teams[actor], ground=ground, trick=trick):
        table.log("{0} is edited.", actor, reason=reason)


@command(rolls=True)
def play_turn(state: Contest, table: Table) -> None:
    """Everyone pulls."""
    table.next_turn()
    for actor, team in state.teams.items():
        gain = table.roll(actor, "pull", 1, 6) >= state.rules.target
        table.changed(actor, "ground", team.ground, team.ground + gain)
        team.ground += gain
        table.log("{0} pulls.", actor, public=True, target=state.rules.target)


def ahead(start: Contest, state: Contest) -> list[str]:
    return [key for key, was in start.teams.items() if state.teams[key].ground >= was.ground + 3]


class TugSystem(System[Contest]):
    kind, title, member_word = "tug", "Tug of war", "team"
    state_type, rules_type = Contest, Rules
    commands = commands_in(sys.modules[__name__])
    metrics = (Metric("ground", "Ground"),)
    columns = ("ground", "trick", "active")
    outcomes = (Outcome("gains three", ahead, lambda start: list(start.teams)),)
    roster = Roster(add_team)

    def start(self, rules, table):
        return Contest(rules)

    def members(self, state):
        return state.teams

    def readings(self, state):
        return {"ground": {key: team.ground for key, team in state.teams.items()}}

    def rows(self, state, world):
        return {key: vars(team) for key, team in state.teams.items()}

    def odds(self, state, world):
        chance = Fraction(sum(face >= state.rules.target for face in range(1, 7)), 6)
        return [{"team": world.name_of(key), "gains": chance} for key in state.teams]

    def forget(self, state, table, actor):
        del state.teams[actor]
