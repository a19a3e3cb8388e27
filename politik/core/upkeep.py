"""Keeping fates, leaders and consequences true to a step that may have changed anything.

A system's own edit can revive the dead, and a removal can take away what a consequence is about.
No future does such things, so only real steps pay for looking.
"""

from dataclasses import replace

from politik.core import deeds
from politik.core.actors import DEAD
from politik.core.consequence_commands import missing_from
from politik.core.contract import system_of
from politik.core.firing import ASKED, set_status
from politik.core.people import is_about, systems_of
from politik.core.reacting import let_decisions_lapse, react
from politik.core.table import Table


def end_step(table: Table) -> None:
    react(table)
    _notice_returns(table)
    react(table)
    world = table.world
    for link in [each for each in world.links.values() if each.mourned]:
        if not (world.actors[link.source].fate or systems_of(world, link.source, active=False)):
            world.links[link.key] = replace(link, mourned=False)
    _settle_around_the_gone(table)
    _close_consequences(table)
    let_decisions_lapse(table)


def _notice_returns(table: Table) -> None:
    world = table.world
    if not (gone := [key for key, actor in world.actors.items() if actor.fate]):
        return
    for instance in list(world.systems.values()):
        members = system_of(instance).members(instance.state)
        for key in gone:
            if key in members and members[key].active and (fate := world.actors[key].fate):
                table.warn(f"{table.mention(key)} was out of play ({fate}), and is now back in it.")
                deeds.restore(table, key)


def _settle_around_the_gone(table: Table) -> None:
    """A system's decision may name an outsider, of whose leaving that system has not been told."""
    world = table.world
    for question in list(world.questions.values()):
        gone = {it for it in question.actors if it in world.actors and not is_about(world, it)}
        if gone and (instance := world.systems.get(question.system)):  # noqa: SIM102
            if gone - system_of(instance).members(instance.state).keys():
                with deeds.playing(table, question.system):
                    pass


def _close_consequences(table: Table) -> None:
    world = table.world
    asked = {question.facts["number"] for question in table.questions(ASKED)}
    for each in list(world.consequences.values()):
        if each.status == "asked" and each.number not in asked:
            set_status(world, each, "declined")
        elif each.is_open and (gone := missing_from(world, each)):
            set_status(world, each, "lapsed")
            wording = "A consequence lapses, with {gone} gone. {rule}"
            table.log(wording, kind="lapse", gone=gone, rule=each.sentence(table.mention))


def bury_the_dead(table: Table) -> None:
    """In a save of format 1, one who died in a system may still be acting in others."""
    world = table.world
    for instance in list(world.systems.values()):
        system = system_of(instance)
        for key, member in system.members(instance.state).items():
            unmarked = not (member.active or world.actors[key].fate)
            if unmarked and system.fate_of(instance.state, key) == DEAD:
                deeds.leave_every_system(table, key, DEAD)
