"""Happenings: what a rule tells the table, in the words that forecasts use for outcomes.

Consequences, hooks, the brief and forecasts read these, and never an entry's text. A system may
tell happenings of its own. The words here are those that several share, or that the core reads.
"""

from dataclasses import dataclass

#: `other` is the killer, if there is one.
DIES = "dies"
#: `text` is the fate, such as "exiled". Here and in a return, `other` did it, if anyone did.
RETIRES = "retires"
RETURNS = "returns"
FALLS, IS_DESTROYED, FADES = "has fallen", "is destroyed", "has faded"
#: The subject is the killer, and `other` the victim.
IS_UNMASKED = "is known as a killer"
#: `other` is the group.
TAKES_THE_LEAD = "takes the lead"
#: `other` is the place.
TAKES_A_PLACE = "takes a place"
#: The subject is the text of an Aim or an Agenda, and `other` is whose it was.
IS_ACHIEVED = "is achieved"
#: `text` is what the subject tried.
FAILS = "fails"
#: `other` did it.
IS_HELPED, IS_HARMED = "is helped", "is harmed"
#: A shift. `text` is by how much, such as "2 Power".
IS_STRENGTHENED, IS_WEAKENED = "is strengthened", "is weakened"
#: `other` is toward whom.
TURNS_HOSTILE, TURNS_FRIENDLY = "turns hostile", "turns friendly"
#: The subject is a clock's title, and `other` its owner.
FILLS = "fills"


@dataclass(frozen=True, slots=True)
class Happening:
    what: str
    #: An actor's id, or the title of something else, such as a motion.
    subject: str
    #: An actor's id.
    other: str = ""
    text: str = ""
