"""Where a court wants a text, and the texts that it holds."""

from collections.abc import Iterator

from politik.core.blanks import Blank
from politik.core.decisions import Question
from politik.core.declarations import Rewrite, Written
from politik.core.names import quotable
from politik.core.world import World
from . import suggestion_tables as tables
from .aims import rename_aim
from .rumors import GENERAL_TALK, edit_rumor, nature, slot_asked
from .state import Court


def idle(court: Court) -> list[str]:
    return [actor for actor in court.active() if not court.figures[actor].aims]


def aim_blank(court: Court, world: World, actor: str) -> Blank:
    figure, profile = court.figures[actor], court.figures[actor].profile
    side = "hostile" if court.is_enemy(actor) else "allied" if court.is_ally(actor) else ""
    words = {"desire": profile.desires, "goal": profile.goal}
    return Blank(
        tables.AIMS,
        actor,
        {slot: quotable(text, world.name_of(actor)) for slot, text in words.items()},
        {"ruler": court.ruler or ""},
        # A false ally's Aim may come to light before the mask is dropped.
        (*_traits(court, actor), figure.sphere or "", "" if figure.mask else side),
    )


def _traits(court: Court, actor: str) -> tuple[str, ...]:
    status = {"ruler": "reigning", "claimant": "claimant"}.get(court.status(actor), "")
    return (*court.figures[actor].profile.parts().values(), status)


def rumor_blank(court: Court, world: World, subject: str, letter: str = "E") -> Blank:
    """`subject` is a Figure's id or a situation's title."""
    ruler = {"ruler": court.ruler or ""}
    if subject not in court.figures:
        words = {"situation": f"“{subject}”" * (subject != GENERAL_TALK)}
        return Blank(tables.TALK, "", words, ruler, key=subject + letter)
    in_play, name = court.figures[subject].active, world.name_of(subject)
    table = tables.DOINGS if in_play and nature(letter) == "present doings" else tables.PASTS
    words = {"self" if in_play else "gone": name}
    traits = _traits(court, subject) if in_play else ()
    return Blank(table, subject, words, ruler, traits, letter)


def aim_asked(court: Court, world: World, question: Question) -> Blank:
    return aim_blank(court, world, question.actors[0])


def rumor_asked(court: Court, world: World, question: Question) -> Blank:
    return rumor_blank(court, world, *slot_asked(question))


def texts(court: Court, world: World) -> Iterator[Written]:
    for actor in court.active():
        name = world.name_of(actor)
        for aim in court.figures[actor].aims:
            rewrite = Rewrite(rename_aim, "text", {"figure": name, "aim": aim.text})
            yield Written(actor, "Aim", aim.text, rewrite)
    subjects = [(key, world.name_of(key), slots) for key, slots in court.rumors.items()]
    for actor, about, slots in (*subjects, *(("", *each) for each in court.situations.items())):
        for letter, rumor in slots.items():
            rewrite = Rewrite(edit_rumor, "text", {"about": about, "letter": letter})
            yield Written(actor, "Rumor", rumor.text, rewrite)
