"""A lever as a job for the party, with the ties and plans that make it work."""

from politik.core.contract import system_of
from politik.core.declarations import Move
from politik.core.happenings import DIES, FALLS, IS_DESTROYED
from politik.core.links import LEADS
from politik.core.people import systems_of
from politik.story.cast import Cast
from politik.story.prose import Named, clause, first_fitting, sentence, to_do

_OF_A_DEATH = (DIES, FALLS, IS_DESTROYED)
# The first that can be filled is used. {plan} is what the actor is after.
_JOBS = {
    "back": (
        "Help {who} {to_do}",
        "Help {who} with “{plan}”",
        "Take {who:'s} side against {foe}",
        "Do {who} a service that everyone hears of",
    ),
    "undermine": (
        "Wreck {who:'s} plan {to_do}, which {foe} would pay for",
        "Wreck {who:'s} plan {to_do}",
        "Bring {foe} something to use against {who}",
        "Wreck {who:'s} plan, “{plan}”",
        "Shame {who} in public",
    ),
    "fund": ("Bring {who} a prize taken from {foe}", "Find {who} a new source of money"),
    "rob": ("Rob {who}, and let {foe} take the blame", "Rob {who}"),
    "turn": ("Turn {who} against {other}, and so end what is now a friendship",),
    "kill": ("Kill {who}, whom {foe} would not mourn", "Kill {who}"),
}


def job_text(cast: Cast, move: Move) -> str:
    if not move.way:
        return sentence(move.label)
    plan = _plan_of(cast, move.actor)
    others = dict(zip(["foe"], cast.foes_of(move.actor), strict=False))
    roles = {"who": move.actor, "other": move.other, **others}
    blanks: dict[str, Named | str] = {role: cast.named(it) for role, it in roles.items() if it}
    job = first_fitting(_JOBS[move.way], blanks | {"plan": plan, "to_do": to_do(plan)})
    return " ".join(map(sentence, [job, *_what_follows(cast, move)]))


def _plan_of(cast: Cast, actor: str) -> str:
    """Their first plan that the GM wrote, and not one that the dice dealt them this week."""
    world = cast.world
    for name in systems_of(world, actor):
        instance = world.systems[name]
        for plan in system_of(instance).plans(instance.state, world, name, actor):
            if plan.text and plan.rewrite:
                return clause(plan.text)
    return ""


def _what_follows(cast: Cast, move: Move) -> list[str]:
    """For a killing: whom it leaves leaderless, and the first consequence that it sets off."""
    if move.way != "kill":
        return []
    world, links = cast.world, cast.linked(move.actor, LEADS)
    led = [f"it leaves {cast.named(it)} leaderless" for it, link in links if link.target == it]
    waiting = (it for it in world.consequences.values() if it.status == "waiting")
    set_off = (it for it in waiting if it.subject == move.actor and it.outcome in _OF_A_DEATH)
    if first := next(set_off, None):
        effects = first.effects_text(
            lambda actor: str(cast.named(actor)),
            lambda actor, verb: cast.named(actor).agreeing(verb),
        )
        return [*led[:1], f"then {effects}"]
    return led[:1]
