"""The ids of a court's secrets, by which its entries say what they tell."""

from politik.core.world import World
from .state import Court


def aim_id(world: World, system: str, actor: str, text: str) -> str:
    return world.identity(f"{system}/aim/{actor}", text)


def rumor_id(court: Court, world: World, system: str, subject: str, letter: str) -> str:
    if subject not in court.figures:
        subject = world.identity(f"{system}/situation", subject)
    return f"{system}/rumor/{subject}/{letter}"


def killer_id(system: str, victim: str) -> str:
    return f"{system}/killer/{victim}"


def matter_id(system: str, number: int) -> str:
    return f"{system}/matter/{number}"


def profile_id(system: str, actor: str) -> str:
    return f"{system}/profile/{actor}"
