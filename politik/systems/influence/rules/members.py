"""Headcounts, the Size Die that follows them, and organizations with nobody left."""

from politik.core.decisions import Question
from politik.core.declarations import DecisionKind
from politik.core.happenings import IS_DESTROYED
from politik.core.table import Table
from .state import City


def set_members(city: City, table: Table, actor: str, members: int) -> None:
    organization, size_die = city.organizations[actor], city.rules.size_die
    before, organization.members = organization.members, members
    if table.recording:
        table.changed(actor, "members", before, members)
        table.changed(actor, "size", f"d{size_die(before)}", f"d{size_die(members)}")
    if members == 0 < before:
        flag_for_dissolution(table, actor)


def flag_for_dissolution(table: Table, actor: str) -> None:
    if not any(actor in question.actors for question in table.questions("dissolution")):
        wording = "{0} has no members left. Does it dissolve, or keep going in name?"
        table.ask("dissolution", wording, actor, options=DISSOLUTION.words)


def dissolve(city: City, actor: str) -> None:
    organization = city.organizations[actor]
    organization.active = organization.oppressed = organization.forced_discretion = False
    release_landmarks(city, actor)


def tell_dissolution(table: Table, actor: str) -> None:
    table.happen(IS_DESTROYED, actor)
    table.log("{0} dissolves.", actor, public=True, kind="fall")


def release_landmarks(city: City, actor: str) -> None:
    for landmark in city.held_by(actor):
        city.landmarks[landmark] = None


def _answer(city: City, table: Table, question: Question, answer: str) -> None:
    (actor,) = question.actors
    if answer == "dissolve":
        dissolve(city, actor)
        tell_dissolution(table, actor)
    else:
        table.log("{0} keeps going with no members.", actor, kind="decision")


def _still_empty(city: City, table: Table, question: Question) -> bool:
    organization = city.organizations[question.actors[0]]
    return organization.active and organization.members == 0


DISSOLUTION = DecisionKind(
    _answer,
    about="Whether an organization with no members dissolves",
    words=("dissolve", "keep"),
    assume="dissolve",
    stands=_still_empty,
)
