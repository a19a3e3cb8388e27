"""Playing a consequence of the GM's own: at once, or after a decision."""

from dataclasses import replace

from politik.core import deeds
from politik.core.actors import DEAD
from politik.core.consequences import Consequence, Status
from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.effects import Effect, Feel, Kill, Note, Retire, Shift, Tick, effect_text
from politik.core.table import Table
from politik.core.ties import Tie
from politik.core.world import World

ASKED = "consequence"


def set_status(world: World, consequence: Consequence, status: Status) -> None:
    """One that repeats goes back to waiting, unless it is being asked about or has lapsed."""
    again = consequence.repeat and status in ("fired", "declined")
    world.consequences[str(consequence.number)] = replace(
        consequence,
        status="waiting" if again else status,
        times=consequence.times + (status == "fired"),
        day=consequence.day if again and status != "fired" else world.day,
    )


def set_off(table: Table, consequence: Consequence) -> None:
    if not consequence.ask:
        return _fire(table, consequence)
    set_status(table.world, consequence, "asked")
    table.ask(
        ASKED,
        "{cause}. Does it follow that {effects}?",
        options=DECISION.words,
        cause=consequence.cause_text(table.mention),
        effects=consequence.effects_text(table.mention),
        number=consequence.number,
    )
    return None


def _fire(table: Table, consequence: Consequence) -> None:
    set_status(table.world, consequence, "fired")
    reason = consequence.cause_text(table.mention) if table.recording else ""
    for effect in consequence.effects:
        if not _play(table, effect, reason) and table.recording:
            wording = "It would follow that {effect}, but that can no longer be."
            text = effect_text(effect, table.mention)
            table.log(wording, kind="lapse", reason=reason, effect=text)


def _play(table: Table, effect: Effect, reason: str) -> bool:
    """False if whom it is about has left play, so that nothing happens."""
    world = table.world
    match effect:
        case Shift(actor, steps) if not world.actors[actor].fate:
            deeds.shift(table, actor, steps, deeds.shiftable(world, actor), reason=reason)
        case Tick(clock, segments) if clock in deeds.clocks_of(world):
            deeds.tick(table, clock, segments, reason)
        case Feel(source, target, sentiment) if source != target and not world.actors[source].fate:
            deeds.feel(table, Tie(source, target, sentiment), reason)
        case Kill(actor, by) if world.actors[actor].fate != DEAD and not (
            by and world.actors[by].fate == DEAD
        ):
            deeds.kill(table, actor, by, reason)
        case Retire(actor, fate) if not world.actors[actor].fate:
            deeds.retire(table, actor, fate, reason)
        case Note(text, secret):
            table.log("{text}", public=not secret, kind="note", reason=reason, text=text)
        case _:
            return False
    return True


def asked_about(world: World, question: Question) -> Consequence | None:
    consequence = world.consequences.get(str(question.number("number")))
    return consequence if consequence and consequence.status == "asked" else None


def _answer(world: World, table: Table, question: Question, answer: str) -> None:
    consequence = asked_about(world, question)
    assert consequence
    if answer == "yes":
        return _fire(table, consequence)
    set_status(world, consequence, "declined")
    effects = consequence.effects_text(table.mention)
    return table.log("It does not follow that {effects}.", kind="decision", effects=effects)


DECISION = DecisionKind(
    _answer,
    words=("yes", "no"),
    assume="yes",
    whose="reserved",
    stands=lambda world, table, question: bool(asked_about(world, question)),
)
