"""The campaign's own commands on consequences, and what one may be about."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from politik.core.actors import PARTY_ID
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.consequences import ACTOR, CLOCK, Consequence
from politik.core.contract import system_of
from politik.core.deed_commands import mortal, refuse_as_fate
from politik.core.deeds import clocks_of
from politik.core.effects import Effect, Feel, Kill, Note, Retire, Shift, Tick
from politik.core.errors import PolitikError
from politik.core.happenings import DIES, RETIRES
from politik.core.names import fold, listed, match, unknown
from politik.core.table import Table
from politik.core.tie_commands import feeling_pairs
from politik.core.voices import either
from politik.core.world import World

MOST_CONSEQUENCES = 1000
MOST_EFFECTS = 20


def _as_effects(value: object) -> object:
    given = list(value) if isinstance(value, list | tuple) else [value]
    # A step that is played again has them as they are saved.
    if not all(isinstance(it, Shift | Tick | Feel | Kill | Retire | Note | dict) for it in given):
        raise ValueError(
            either(
                'Give effects, such as [pk.Shift("The Legion", -2)]. The others are pk.Tick, '
                "pk.Feel, pk.Kill, pk.Retire and pk.Note",
                "Say what follows",
            )
        )
    return given


Effects = Annotated[
    list[Effect], Field(min_length=1, max_length=MOST_EFFECTS), BeforeValidator(_as_effects)
]


@dataclass(frozen=True, slots=True)
class Trigger:
    """Something that may happen, and set a consequence off."""

    outcome: str
    subject: str
    of: str
    #: Empty for what may befall any actor.
    system: str = ""


def triggers(world: World) -> list[Trigger]:
    found = []
    for name, instance in world.systems.items():
        system, state = system_of(instance), instance.state
        for outcome in (each for each in system.outcomes if each.moment):
            subjects = list(outcome.subjects(state))
            # What is true of a member today, such as a throne, may come about again.
            if outcome.of == ACTOR:
                subjects += [key for key, it in system.members(state).items() if it.active]
            found += [Trigger(outcome.name, it, outcome.of, name) for it in dict.fromkeys(subjects)]
    living = [key for key, it in world.cast().items() if not it.fate and key != PARTY_ID]
    return found + [Trigger(what, key, ACTOR) for what in (DIES, RETIRES) for key in living]


def _trigger(world: World, outcome: str, subject: str | None) -> Trigger:
    every = triggers(world)
    declared = [it for instance in world.systems.values() for it in system_of(instance).outcomes]
    moments = dict.fromkeys([*(it.name for it in declared if it.moment), DIES, RETIRES])
    if any(fold(it.name) == fold(outcome) and not it.moment for it in declared):
        raise PolitikError(
            f"“{outcome}” is how things stand, and happens at no one moment. "
            f"Choose from: {', '.join(moments)}."
        )
    outcome = match("outcome", outcome, moments)
    among = {it.subject: it for it in every if it.outcome == outcome}
    names = {key: world.name_of(key) if it.of == ACTOR else key for key, it in among.items()}
    if subject is None:
        if len(among) != 1:
            raise PolitikError(f"Say who or what {outcome}.")
        return next(iter(among.values()))
    actor = world.lookup(subject)
    for key, trigger in among.items():
        if key == actor if trigger.of == ACTOR else fold(key) == fold(subject):
            return trigger
    if actor and (
        theirs := dict.fromkeys(f"“{it.outcome}”" for it in every if it.subject == actor)
    ):
        raise PolitikError(
            f"“{outcome}” cannot happen to {world.name_of(actor)}. Choose {listed(theirs, 'or')}."
        )
    raise unknown(f"subject of “{outcome}”", subject, names.values())


def _kept(world: World, effect: Effect) -> Effect:
    """An effect with ids for names, once it is known to be possible."""
    match effect:
        case Tick(clock):
            return replace(effect, clock=match("clock", clock, clocks_of(world)))
        case Feel(source, target):
            feeling_pairs(world, source, target, mutual=False)
        case Kill(actor, by) if mortal(world, actor) == (by and world.find_or_party(by)):
            raise PolitikError(f"For a death by their own hand, name no killer of {actor}.")
        case Retire(actor, fate):
            mortal(world, actor)
            refuse_as_fate(fate)
    return effect._with_actors(world.find_or_party)


@command(setup=True)
def when(
    world: World,
    table: Table,
    outcome: Name,
    actor: Name | None = None,
    then: Effects = (),  # type: ignore[assignment]
    ask: Annotated[bool, Field(title="Ask me first")] = False,
    repeat: Annotated[bool, Field(title="Every time")] = False,
) -> None:
    """Set a consequence: `when("has fallen", "Orrin", then=[pk.Shift("The Legion", -2)])`.

    The first two arguments are those of a forecast's `chance`. The effects are `pk.Shift`,
    `pk.Tick`, `pk.Feel`, `pk.Kill`, `pk.Retire` and `pk.Note`. It fires once, unless `repeat`.
    With `ask` it becomes a decision.
    """
    trigger = _trigger(world, outcome, actor)
    if not then:
        raise PolitikError(either("Say what follows, with then=[...].", "Say what follows."))
    if len(world.consequences) >= MOST_CONSEQUENCES:
        raise PolitikError(
            f"A campaign keeps at most {MOST_CONSEQUENCES:,} consequences. Remove some first."
        )
    effects = tuple(_kept(world, effect) for effect in then)
    number = world.consequences_made = world.consequences_made + 1
    made = Consequence(number, trigger.outcome, trigger.subject, trigger.of, effects, ask, repeat)
    world.consequences[str(number)] = made
    rule = made.sentence(table.mention)
    table.log("Consequence {number}: {rule}", kind="setup", number=number, rule=rule)


@command()
def remove_consequence(world: World, table: Table, number: int, reason: Text = "") -> None:
    """Take away a consequence, by its number in `consequences()`. What it has done stays done."""
    if not (gone := world.consequences.pop(str(number), None)):
        kept = f"There are: {', '.join(world.consequences)}." if world.consequences else ""
        raise PolitikError(f"There is no consequence {number}. {kept}".strip())
    rule = gone.sentence(table.mention)
    table.log("A consequence is removed. {rule}", kind="edit", reason=reason, rule=rule)


def missing_from(world: World, consequence: Consequence) -> str:
    """The name of something that a consequence needs and that is gone, if there is one."""
    for actor in consequence.actors():
        if world.actors[actor].removed:
            return world.name_of(actor)
    clocks = clocks_of(world)
    for effect in consequence.effects:
        if isinstance(effect, Tick) and effect.clock not in clocks:
            return f"“{effect.clock}”"
    # One that is being asked about has had its moment, so an achieved Aim is not missed.
    if consequence.of == ACTOR or consequence.status == "asked":
        return ""
    titles = clocks if consequence.of == CLOCK else _subjects(world, consequence.outcome)
    return "" if fold(consequence.subject) in map(fold, titles) else f"“{consequence.subject}”"


def _subjects(world: World, outcome: str) -> list[str]:
    return [
        subject
        for instance in world.systems.values()
        for each in system_of(instance).outcomes
        if each.name == outcome
        for subject in each.subjects(instance.state)
    ]
