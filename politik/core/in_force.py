"""Warnings that what the GM has said of a tie is not what play goes by."""

from collections.abc import Iterator
from dataclasses import replace

from politik.core.actors import PARTY_ID
from politik.core.contract import system_of
from politik.core.ties import BY_GM, FallbackTie, Tie, prevailing, sentiment_word
from politik.core.voices import either
from politik.core.world import World


def alongside(world: World, tie: Tie) -> list[Tie]:
    """The GM's ties in the same direction, this one included."""
    return [it for it in world.ties.values() if it.source == tie.source and it.target == tie.target]


def not_in_force(world: World, tie: Tie) -> Iterator[str]:
    source, target = world.name_of(tie.source), world.name_of(tie.target)
    rivals = alongside(world, tie)
    for name, instance in world.systems.items():
        system = system_of(instance)
        if tie.source not in system.members(instance.state):
            continue
        derived = [
            replace(each, origin=name)
            for each in system.ties_from(instance.state, tie.source)
            if each.source == tie.source and each.target == tie.target
            if not isinstance(each, FallbackTie)
        ]
        rivals += derived
        if derived and system.feeling and tie.target == PARTY_ID:
            own = sentiment_word(prevailing(derived).sentiment)
            if own != sentiment_word(tie.sentiment):
                advice = either(
                    f'camp["{name}"].edit("{source}", {system.feeling}=...)',
                    f"their {system.feeling.capitalize()} on that system's page",
                )
                yield (
                    f"{system.title} still treats {source} as “{own}” toward the players, since "
                    f"its rules do not read your ties. Change that with {advice}."
                )
    if (top := prevailing(rivals)).sentiment != tie.sentiment:
        which = ("secret tie" if top.secret else "tie") + (f" “{top.label}”" if top.label else "")
        advice = (
            "If that is over, remove it." if top.origin == BY_GM else f"It is from {top.origin}."
        )
        yield (
            f"{source} toward {target} stays at {top.sentiment:+}: the {which} outweighs "
            f"{tie.sentiment:+}. {advice}"
        )
