"""What is still so from earlier weeks, so that one brief can be run without the ones before."""

from collections.abc import Collection, Iterator

from politik.core.actors import PARTY_ID
from politik.core.contract import system_of
from politik.core.journal import fill
from politik.core.killings import killer_id
from politik.core.names import listed
from politik.core.secrets import Veil
from politik.story.beats import Beat
from politik.story.prose import sentence, shortened
from politik.story.situation import Situation

MOST_KILLINGS, MOST_WAITING = 2, 2
#: A note for the GM alone is recalled for so many nights after the brief that first had it.
LOOSE_NIGHTS, LOOSE_WORDS = 3, 25
_PRONOUNS = ("He", "She", "They", "It", "His", "Her", "Their", "Its")


def threads(now: Situation, told_of: Collection[str], asked: Collection[int]) -> Iterator[str]:
    """`told_of` are the dead, and `asked` the decisions, that the page tells of anyway."""
    world = now.world
    for instance in world.systems.values():
        if fact := system_of(instance).in_short(instance.state, world):
            yield sentence(fact)
    unsolved = [key for key, it in world.killings.items() if not it.known and key not in told_of]
    for victim in unsolved[-MOST_KILLINGS:]:
        killer = world.killings[victim].killer
        knowers = [world.name_of(it) for it in world.known_to.get(killer_id(victim), ())]
        who = f"only {listed(knowers)} {'know' if knowers[1:] else 'knows'} it"
        nobody = "nobody else knows it" if killer == PARTY_ID else "it has not come out"
        named = now.cast.named
        yield sentence(f"{named(killer)} killed {named(victim)}, and {who if knowers else nobody}")
    waiting = (it for it in world.questions.values() if it.id not in asked and it.form != "text")
    for question in sorted(waiting, key=lambda each: each.id)[:MOST_WAITING]:
        prompt = fill(question.wording, question.actors, question.facts, world.name_of)
        first, stop, _ = prompt.partition(". ")
        # A question that opens with no fact has lost its moment.
        if stop and "?" not in first:
            yield sentence(first)


def loose_ends(now: Situation, most: int) -> list[str]:
    """The latest notes of earlier nights that the players have not read, of actors in play."""
    veil, cast = Veil(now.world), now.cast
    told = {beat.key for beat in (*now.stretch.record, *now.stretch.after)}
    every = [beat for beat in now.beats if beat.part == "note"]
    unread = [beat for beat in every if veil.wording(beat.key, beat.entry) is None]
    # For a GM who shares no note at all, an unread one is only a record.
    notes = [
        beat
        for beat in (unread if len(unread) < len(every) else ())
        if beat.key not in told and now.nights_after(beat) <= 1 + LOOSE_NIGHTS
        if any(map(cast.can_speak, beat.entry.actors))
    ]
    said = (text for beat in notes[-most:] for text in _in_context(now, every, beat))
    return list(dict.fromkeys(said))


def _in_context(now: Situation, notes: list[Beat], note: Beat) -> list[str]:
    """A note that opens with "She" needs the one before it."""
    place = notes.index(note)
    that_day = [it for it in notes[: place + 1] if it.entry.day == note.entry.day][-2:]
    texts = [it.entry.sentence(now.world.name_of) for it in that_day]
    needed = texts if texts[-1].partition(" ")[0] in _PRONOUNS else texts[-1:]
    return [sentence(shortened(text, LOOSE_WORDS)) for text in needed]
