"""What each of the eighteen random events does."""

from dataclasses import dataclass

from politik.core.actors import GM_ID
from politik.core.journal import Fact
from politik.core.names import counted
from politik.core.table import Table
from . import pool
from .happenings import JOINS
from .nobles import mind_id, move
from .state import DAY, Appointment, Diary, Noble, State
from .tables import LEVEL, PARTIES_ONLY, REFUSED, RIVAL, social_modifier
from .words import EVENING, LATE_NIGHT, MORNING, NIGHT


@dataclass(frozen=True, slots=True)
class Scene:
    """One event, befalling one character."""

    state: State
    table: Table
    name: str
    character: str
    diary: Diary
    #: Those whom it may concern, and the one whom chance or the GM chose.
    eligible: list[str]
    key: str

    @property
    def noble(self) -> Noble:
        return self.state.nobles[self.key]

    def tomorrow(self, period: int) -> int:
        return (self.state.day + 1) * DAY + period

    def tell(self, wording: str, *others: str, **facts: Fact) -> None:
        """{0} is the character and {1} the noble."""
        titled, tells = f"{self.name.capitalize()}: {wording}", mind_id(self.table.system, self.key)
        named = (self.character, self.key, *others)
        self.table.log(titled, *named, public=True, kind="event", tells=tells, **facts)  # type: ignore[arg-type]

    def move(self, disposition: str) -> None:
        move(self.state, self.table, self.key, disposition)

    def void(self) -> None:
        """Undo the noble's shift at this gathering, and what the pool gained by it."""
        held = self.diary.at_event()[self.key]
        before = {self.key: (held[0].disposition_before, held[0].paid_before)}
        # At a party that ran late, another character may have finished what this one began.
        since = [
            d.meetings[self.key] for d in self.state.diaries.values() if self.key in d.meetings
        ]
        for meeting in (*held, *since):
            before |= meeting.brought
            self.noble.followers += meeting.led
            meeting.led, meeting.brought, meeting.stage = 0, {}, "over"
        for key, (disposition, paid) in before.items():
            if (noble := self.state.nobles[key]).player:
                continue
            if LEVEL[disposition] < LEVEL[noble.disposition]:
                self.table.changed(key, "disposition", noble.disposition, disposition)
                self.table.take_back(JOINS, key)
                noble.disposition = disposition
            pool.reclaim(self.state, self.table, noble, down_to=paid)

    def delay(self) -> tuple[int, str]:
        """1D-3 days: when they end, and the words for them."""
        days = max(self.table.roll(GM_ID, "days", 1, 6) - 3, 0)
        until = self.state.now + days * DAY + 1
        return until, f"for {counted(days, 'day')}" if days else "for the rest of this gathering"


def duel(scene: Scene) -> None:
    morning = Appointment("duel", scene.tomorrow(MORNING), scene.character, scene.key)
    scene.state.appointments += (morning,)
    scene.tell("{1} is called out, and will fight in the morning.")


def confrontation(scene: Scene) -> None:
    nobles = scene.state.nobles
    others = [
        k for k, noble in nobles.items() if noble.votes and not noble.player and k != scene.key
    ]
    pair = [scene.key, scene.table.draw("second noble", others)] if others else [scene.key]
    until, span = scene.delay()
    scene.void()
    for key in pair:
        nobles[key].deaf_until = max(until, nobles[key].deaf_until)
    rival = "{2}" if others else "a guest"
    scene.tell(f"{{1}} comes to blows with {rival}. Neither can be swayed {span}.", *pair[1:])


def personal_affairs(scene: Scene) -> None:
    scene.noble.away_until, span = scene.delay()
    scene.void()
    scene.tell(f"{{1}} is called away {span}, and {{0}}'s work is undone.")


def crossed_up(scene: Scene) -> None:
    state = scene.state
    scene.void()
    for meeting in scene.diary.at_event()[scene.key]:
        pool.book(state, scene.table, pool.REFUNDS, 4 * meeting.spent)
        meeting.spent = 0
    if state.day == len(state.days):
        scene.tell("{1} never came, and the Moot ends before they can make it up to {0}.")
        return
    evening = Appointment("meeting", scene.tomorrow(EVENING), scene.character, scene.key)
    state.appointments += (evening,)
    scene.tell("{1} never came, and will see {0} tomorrow evening instead.")


def belongs_to_somebody_else(scene: Scene) -> None:
    scene.void()
    scene.noble.lock = RIVAL
    scene.tell("{1} was in a rival bloc all along.")


def won_over(scene: Scene) -> None:
    """Favorable, and Heard Good Things: the character may take one noble into the bloc."""
    if len(scene.eligible) == 1:
        scene.move("bloc")
        scene.tell("{1} seeks out {0}, and joins the bloc.")
        return
    scene.tell("a noble is ready to join {0}'s bloc.")
    wording = "A noble is ready to join the bloc. Whom does {0} take?"
    scene.table.ask("recruit", wording, scene.character, form="actor", candidates=scene.eligible)


def veteran(scene: Scene) -> None:
    scene.noble.service = scene.state.nobles[scene.character].service
    scene.move("bloc")
    service = scene.noble.service.capitalize()
    scene.tell("{1} served in the {service} as {0} did, and joins the bloc.", service=service)


def _sour(scene: Scene, disposition: str) -> None:
    scene.move(disposition)
    pool.reclaim(scene.state, scene.table, scene.noble)


def upstart(scene: Scene) -> None:
    _sour(scene, "neutral")
    scene.tell("{1} has heard talk about {0}, and cools to neutral.")


def unfavorable(scene: Scene) -> None:
    _sour(scene, "unfavorable")
    scene.tell("{1} takes against {0}.")


def flat_refusal(scene: Scene) -> None:
    _sour(scene, "negative")
    scene.noble.lock = REFUSED
    scene.tell("{1} will have nothing more to do with {0}.")


def holding_court(scene: Scene) -> None:
    state, table = scene.state, scene.table
    standing = social_modifier(state.nobles[scene.character].social)
    total = table.roll(scene.character, "Social Standing", 2, 6) + standing
    sign = 1 if total >= 12 else 0 if total >= 8 else -1
    if sign:
        pool.book(state, table, pool.EVENTS, 4 * sign * table.roll(scene.character, "points", 1, 6))
    scene.move("unfavorable")
    ending = {1: "turns the tables", 0: "keeps face", -1: "loses face"}[sign]
    table.log(
        f"Holding court: {{1}} makes sport of {{0}}, who {ending}.",
        scene.character,
        scene.key,
        public=True,
        kind="event",
        modifiers={"Social Standing": standing},
        target=8,
    )


def whispering_campaign(scene: Scene) -> None:
    table = scene.table
    if (dice := table.roll(GM_ID, "whispers", 2, 6) - 7) > 0:
        pool.book(scene.state, table, pool.EVENTS, -4 * table.roll(GM_ID, "points lost", dice, 6))
    scene.move("negative")
    scene.tell("{1} is unmasked as a rival's plant.")
    wording = "{1} has slandered the bloc. Does {0} call them out?"
    table.ask("challenge", wording, scene.character, scene.key, options=("challenge", "ignore"))


def just_happy_to_be_here(scene: Scene) -> None:
    scene.noble.lock = PARTIES_ONLY
    scene.tell("{1} came for the parties, and will join no bloc.")


def head_of_a_bloc(scene: Scene, dice: int, multiplier: int) -> None:
    scene.noble.followers = scene.table.roll(GM_ID, "followers", dice, 6)
    scene.noble.cost_multiplier = multiplier
    scene.tell(
        "{1} leads {nobles}, who would follow into the bloc. A bonus costs {times} times as much.",
        nobles=counted(scene.noble.followers, "noble"),
        times=multiplier,
    )


def party_invitation(scene: Scene) -> None:
    if scene.state.day == len(scene.state.days):
        scene.tell("{0} is asked to a party, but the Moot will be over by then.")
        return
    scene.tell("{0} is asked to a party tomorrow night.")
    scene.table.ask(
        "invitation",
        "{0} is asked to a party on the night of day {on}, to meet 1D more nobles. Do they go?",
        scene.character,
        options=("accept", "refuse"),
        on=scene.state.day + 1,
        when=scene.tomorrow(NIGHT),
    )


def french_politics(scene: Scene) -> None:
    state = scene.state
    day = state.day + (state.period == LATE_NIGHT)
    scene.tell("{1} would like {0}'s company, late and alone.")
    scene.table.ask(
        "liaison",
        "{1} asks for {0}'s company in the late night of day {on}, and would then join the bloc. "
        "A refusal loses them for good.",
        scene.character,
        scene.key,
        options=("accept", "refuse"),
        on=day,
        when=day * DAY + LATE_NIGHT,
    )
