"""The five tiers and the twelve activities."""

from dataclasses import dataclass
from typing import Literal

from politik.core.names import counted

#: The ladder that influence, wealth and size all climb, as each die's sides.
DICE = (4, 6, 8, 10, 12)

TIERS = {
    4: "scraping by, such as a street gang or a neighborhood watch",
    6: "felt in places, such as a spy ring or a charity",
    8: "worth any politician's courting, such as a court faction or a small church",
    10: "on the way up or just down, such as a militia council or an ousted mayor",
    12: "in charge, such as the mayor's retinue, the guard or a great guild",
}

Peerage = Literal["lesser", "peer", "greater"]
Track = Literal["influence", "wealth"]
TRACKS: tuple[Track, ...] = ("influence", "wealth")


@dataclass(frozen=True, slots=True)
class Activity:
    name: str
    #: What the journal says of it, with {0} for the organization and {1} for its target.
    success: str
    failure: str
    #: A scene for organizations that rolled it in the same week.
    prompt: str
    #: The points won on a success or lost on a failure, and on which track.
    points: int = 0
    track: Track | None = None
    #: Whom it must be aimed at.
    toward: Peerage | None = None
    #: What is at stake, if not points.
    stake: str = ""

    @property
    def result(self) -> str:
        return self.stake or "±" + counted(self.points, f"{str(self.track).title()} point")


MUSTER, DISCRETION, MASTERY, PETITION, MEDIATE, CONFLICT, OPPRESSION = 2, 3, 4, 6, 7, 9, 11

ACTIVITIES = {
    1: Activity(
        "Requisition",
        "{0} lays in goods and coin.",
        "{0} overpays for what it needs.",
        "They are after the same shipment. Who is left short?",
        points=1,
        track="wealth",
    ),
    MUSTER: Activity(
        "Muster",
        "{0} gains {people}.",
        "{0} loses {people} to desertion.",
        "They are recruiting in the same streets. What does each promise?",
        stake="a Size Die of recruits or deserters",
    ),
    DISCRETION: Activity(
        "Discretion",
        "{0} has a quiet word in the right ears.",
        "{0} is caught listening at doors.",
        "Their go-betweens share a table. What is traded?",
        points=1,
        track="influence",
    ),
    MASTERY: Activity(
        "Mastery",
        "{0} takes control of {landmark}.",
        "{0} loses control of {landmark}.",
        "They have their eyes on the same quarter. Where is the line drawn?",
        stake="a landmark gained, kept or lost",
    ),
    5: Activity(
        "Infrastructure",
        "{0} builds, and it pays.",
        "{0} sinks money into works that fail.",
        "Their works need the same ground and the same hands. Who gives way?",
        points=2,
        track="wealth",
    ),
    PETITION: Activity(
        "Petition",
        "{0} wins the backing of {1}.",
        "{0} is turned away by {1}.",
        "They meet in the same waiting room. What does each overhear?",
        points=2,
        track="influence",
        toward="greater",
    ),
    MEDIATE: Activity(
        "Mediate",
        "{0} settles a quarrel for {1}.",
        "{0} steps into a quarrel of {1}, and is ignored.",
        "Each claims the right to judge one quarrel. Whose ruling stands?",
        points=3,
        track="influence",
        toward="lesser",
    ),
    8: Activity(
        "Retain",
        "{0} hires outsiders who earn their fee.",
        "{0} hires outsiders who cost more than they bring.",
        "They bid for the same specialist. What is the job?",
        points=3,
        track="wealth",
    ),
    CONFLICT: Activity(
        "Conflict",
        "{0} strikes at {1}, which loses {people}.",
        "{0} strikes at {1}, is beaten back and loses {people}.",
        "They have armed for the same night. Who is caught in between?",
        toward="peer",
        stake="a Size Die of casualties for the loser",
    ),
    10: Activity(
        "Celebration",
        "{0} throws a celebration that everyone talks of.",
        "{0} throws a celebration that goes badly wrong.",
        "Their feasts fall on the same day. Where does the crowd go?",
        points=4,
        track="influence",
    ),
    OPPRESSION: Activity(
        "Oppression",
        "{0} puts down {1} for the rest of the season.",
        "{0} leans on {1}, which does not bend.",
        "Their crackdowns cross. Is it a pact, or a quarrel over turf?",
        toward="lesser",
        stake="the target rolls a d4 until the season ends",
    ),
    12: Activity(
        "Assign Edler",
        "{0} sends a trusted agent, who puts things right.",
        "{0} sends a trusted agent, who makes things worse.",
        "Their agents are sent to the same trouble. Who takes the credit?",
        points=5,
        track="influence",
    ),
}
