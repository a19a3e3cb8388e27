"""Every secret of a campaign as it stands, with who knows it: the world's, and the GM's notes."""

from dataclasses import dataclass

from politik.core.audiences import who_knows
from politik.core.declarations import Secret, Topic
from politik.core.declared_secrets import secrets_of
from politik.core.people import characters
from politik.core.secrets import Veil
from politik.storage.reading import TimelineReader

#: Before a journal entry's id, the id of the secret that a note is.
NOTE = "entry/"
OWN_ENTRIES = Topic("Your own entries")


@dataclass(frozen=True, slots=True)
class Kept:
    secret: Secret
    #: Characters' ids.
    known_to: list[str]
    #: The day on which it became a secret, or was last told to someone.
    since: int


def secrets_kept(timeline: TimelineReader, known_too: bool = False) -> list[Kept]:
    """With `known_too`, also all that the party knows and that could be hidden."""
    world = timeline.world
    party, veil = characters(world), Veil(world)
    kept = [
        Kept(secret, who_knows(world, secret, party), world.secret_since.get(secret.id, 0))
        for secret in secrets_of(world)
        if known_too or not secret.known
    ]
    for key, entry in timeline.entries():
        if entry.kind != "note":
            continue
        known = veil.wording(key, entry) is not None
        if known_too or not known:
            about = tuple(map(world.present_self, entry.actors))
            note = Secret(
                NOTE + key, entry.sentence(world.name_of), about, known, topic=OWN_ENTRIES
            )
            kept.append(
                Kept(note, [it for it in veil.audience(key, entry) if it in party], entry.day)
            )
    return kept
