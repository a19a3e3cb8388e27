"""A system's turns in words: which one it was, and how long until another."""

from politik.core.contract import system_of
from politik.core.names import counted
from politik.core.world import SystemInstance, World


def turn_name(world: World, system: str, turn: int) -> str:
    if instance := world.systems.get(system):
        return system_of(instance).turn_name(instance.state, instance.turn, turn)
    return f"turn {turn}"


def days_until(world: World, instance: SystemInstance, turns: int) -> int:
    if not (turns and system_of(instance).on_calendar):
        return turns * instance.turn_days
    return max(instance.due - world.day, 0) + (turns - 1) * instance.turn_days


def time_until(world: World, instance: SystemInstance, turns: int) -> str:
    """In the system's own turns, or in days once part of a turn has passed. Empty if it is due."""
    days = days_until(world, instance, turns)
    if days and (instance.due <= world.day or days == turns * instance.turn_days):
        return counted(turns, system_of(instance).turn_word)
    return counted(days, "day") if days else ""
