"""Tug of war: the least that a rule system can be."""

import sys
from dataclasses import dataclass, field
from fractions import Fraction

from politik.campaign.handle import Handle
from politik.core.arguments import Name, Text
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


@dataclass
class Contest:
    rules: WhollyPublic[Rules]
    teams: Public[dict[ActorId, Team]] = field(default_factory=dict)


@command(setup=True)
def add_team(state: Contest, table: Table, name: Name, ground: int = 0) -> None:
    actor = table.world.enrol(name)
    state.teams[actor] = Team(ground)
    table.log("{0} takes up the rope.", actor, public=True)


@command()
def edit(state: Contest, table: Table, name: Name, ground: int, reason: Text = "") -> None:
    actor = table.find("team", name, state.teams)
    table.changed(actor, "ground", state.teams[actor].ground, ground)
    state.teams[actor].ground = ground
    table.log("{0} is moved.", actor, reason=reason)


@command(rolls=True)
def play_turn(state: Contest, table: Table) -> None:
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
    columns = ("ground", "active")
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


class TugOfWar(Handle):
    """Each team rolls a d6 a turn, and gains ground on a 4 or more."""

    _system = TugSystem()

    def add_team(self, name, ground=0, again=False):
        return self._run("add_team", again=again, name=name, ground=ground)
