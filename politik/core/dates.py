"""A system and its turns in words: which one it was, and how long until another."""

from politik.core.contract import system_of
from politik.core.names import counted, heading
from politik.core.world import SystemInstance, World


def system_title(world: World, name: str, in_full: bool = False) -> str:
    """“The Wheel”, or what the GM has called it. `in_full` then adds its rules."""
    if name not in world.systems:
        return heading(name)
    system = system_of(world.systems[name])
    if name == system.kind:
        return system.title
    return f"{heading(name)} · {system.title}" if in_full else heading(name)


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
