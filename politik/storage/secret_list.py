"""Every secret of a campaign as it stands, with who knows it: the world's, and the GM's notes."""

from dataclasses import dataclass

from politik.core.audiences import who_knows
from politik.core.declarations import Secret
from politik.core.declared_secrets import secrets_of
from politik.core.people import characters
from politik.core.secrets import Veil
from politik.storage.reading import TimelineReader

#: Before a journal entry's id, the id of the secret that a note is.
NOTE = "entry/"


@dataclass(frozen=True, slots=True)
class Kept:
    secret: Secret
    #: Characters' ids.
    known_to: list[str]
    #: The day on which it became a secret, or was last told to someone.
    since: int


def secrets_kept(timeline: TimelineReader) -> list[Kept]:
    world = timeline.world
    party, veil = characters(world), Veil(world)
    kept = [
        Kept(secret, who_knows(world, secret, party), world.secret_since.get(secret.id, 0))
        for secret in secrets_of(world)
        if not secret.known
    ]
    for key, entry in timeline.entries():
        if entry.kind == "note" and veil.wording(key, entry) is None:
            about = tuple(map(world.present_self, entry.actors))
            note = Secret(NOTE + key, entry.sentence(world.name_of), about, known=False)
            kept.append(
                Kept(note, [it for it in veil.audience(key, entry) if it in party], entry.day)
            )
    return kept
