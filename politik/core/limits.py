"""The largest campaign that is accepted. docs/performance.md states these sizes."""

from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.world import World

#: In play in one system. An import of the most actors still fits beside as many others.
MOST_IN_PLAY = 10_000
#: The fallen and the removed count too, since the journal still names them.
MOST_ACTORS_EVER = 100_000
MOST_TIES_MADE = 500_000
#: In play, for odds that weigh everyone against everyone.
MOST_WEIGHED = 2_000


def refuse_growth(before: World, after: World) -> None:
    """A campaign that is already past a limit may play on, and may shrink."""
    for what, most, was, now in (
        ("actors, the fallen included", MOST_ACTORS_EVER, len(before.actors), len(after.actors)),
        ("ties", MOST_TIES_MADE, len(before.ties), len(after.ties)),
    ):
        if now > max(most, was):
            raise PolitikError(f"A campaign holds at most {most:,} {what}. That makes {now:,}.")
    if len(after.actors) <= MOST_IN_PLAY:
        return
    for name in after.systems:
        if (now := _in_play(after, name)) > max(MOST_IN_PLAY, _in_play(before, name)):
            raise PolitikError(
                f'A system has at most {MOST_IN_PLAY:,} in play. That gives "{name}" {now:,}. '
                "Take some out, or add a second system."
            )


def _in_play(world: World, system: str) -> int:
    instance = world.systems.get(system)
    members = system_of(instance).members(instance.state) if instance else {}
    return sum(member.active for member in members.values())


def refuse_to_weigh(in_play: int) -> None:
    if in_play > MOST_WEIGHED:
        raise PolitikError(
            f"These odds are worked out for at most {MOST_WEIGHED:,} in play, and there are "
            f"{in_play:,}. Take some out of play first."
        )
