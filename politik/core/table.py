"""The table at which rules are played: it rolls their dice and hears what happened.

This one is silent and fast, for forecasts. `RecordingTable` adds the journal and the GM's dice.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial
from hashlib import blake2b
from typing import Any, TypeVar

from politik.core import salts
from politik.core.actors import GM_ID
from politik.core.decisions import AnswerForm, Question
from politik.core.happenings import Happening
from politik.core.journal import Fact, mention
from politik.core.names import match, unknown
from politik.core.salts import FIRST, hashed
from politik.core.world import SystemInstance, World

T = TypeVar("T")


#: Futures tell the same few again and again, and a frozen record is slow to make.
_happening = lru_cache(maxsize=2**12)(Happening)


class Table:
    #: False in a forecast. A rule may skip work that only the journal needs, and nothing else.
    recording = False

    instance: SystemInstance

    def __init__(
        self,
        world: World,
        seed: int | str,
        rerolls: int = 0,
        policies: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        self.world = world
        # Rules ask at every roll, and an instance's attribute is the quicker to read.
        self.recording = type(self).recording
        #: The name of the system being played; empty for the campaign's own commands.
        self.system = ""
        #: In a forecast or its replay, what is assumed for this system. Otherwise None.
        self.policy: Mapping[str, str] | None = None
        #: False where nothing would hear the small happenings of each turn, which may be skipped.
        self.listening = self.recording or bool(world.consequences)
        #: The titles whose happenings a forecast asks after, though it is not `listening`.
        self.sought: Collection[str] = ()
        #: The happenings that nothing has followed from yet, each with the place of its entry.
        self.pending: list[tuple[Happening, int]] = []
        #: The place of the entry that new entries follow from, or 0.
        self.cause = 0
        self._policies = policies
        self._own = tuple(policies or ())
        #: True once a deed has reached into a system, perhaps after that system's last turn.
        self.reached = False
        self._seed = f"{seed}|{rerolls}"
        #: In a future, 90 bits from its seed. Otherwise 0.
        self._future = 0 if policies is None else hashed(self._seed) >> 166

    def open(self, system: str) -> Any:
        """Turn to one system, and return its state to change."""
        self.system = system
        instance = self.instance = self.world.systems[system]
        self.policy = None if self._policies is None else self._policies.get(system)
        return instance.state

    def reach(self, system: str) -> Any:
        """As `open`, for a deed. A future has its own copy only of the systems that play in it."""
        self.reached = True
        if system not in self._own:
            self._own = (*self._own, system)
            self.world.systems[system] = self.world.systems[system].copy()
        return self.open(system)

    def leave(self) -> None:
        """Turn back from a system to the campaign itself."""
        self.system, self.policy = "", None

    # The calendar

    @property
    def turn(self) -> int:
        return self.instance.turn

    def next_turn(self, reading: bool = True) -> None:
        """Count a turn and move the date. Every `play_turn` calls this once, usually first.

        The standings are noted first, as those of the turn before. A system that counts its turn
        at the end passes `reading=False` and calls `take_reading` itself.
        """
        if reading and self.recording:
            self.take_reading()
        instance = self.instance
        instance.turn += 1
        instance.rolled = {}
        if instance.due > self.world.day:
            self.world.day = instance.due
        instance.due += instance.turn_days

    def take_reading(self) -> None:
        """Note the standings for the history, as those of the present turn."""

    # Dice

    def _luck(self, roller: str, purpose: str) -> int:
        """256 bits that depend on who rolls, why and when, and on nobody else's dice.

        Real play hashes the whole key. A future multiplies its own number by a hash that is known
        from the futures before it, and drops the low bits, which is much quicker.
        """
        instance = self.instance
        rolled = instance.rolled
        if not self._future:
            key = f"{roller}|{purpose}"
            occurrence = rolled[key] = rolled.get(key, 0) + 1
            return hashed(f"{self._seed}|{self.system}|{instance.turn}|{key}|{occurrence}")
        try:
            key, salt = FIRST[self.system][instance.turn][purpose][roller]
        except KeyError:
            key, salt = salts.first(self.system, instance.turn, roller, purpose)
        if key in rolled:
            rolled[key] += 1
            salt = salts.later(self.system, instance.turn, roller, purpose, rolled[key])
        else:
            rolled[key] = 1
        return self._future * salt >> 90

    def faces(self, roller: str, purpose: str, count: int, sides: int) -> list[int]:
        """Throw up to 30 dice."""
        luck = self._luck(roller, purpose)
        faces = []
        for _ in range(count):
            luck, face = divmod(luck, sides)
            faces.append(face + 1)
        return faces

    def roll(self, roller: str, purpose: str, count: int, sides: int) -> int:
        """Throw dice and add them up."""
        if count == 2:
            both = self._luck(roller, purpose) % (sides * sides)
            return both % sides + both // sides + 2
        if count == 1:
            return self._luck(roller, purpose) % sides + 1
        return sum(self.faces(roller, purpose, count, sides))

    def once_a_turn(self, purpose: str, count: int, sides: int) -> Callable[[str], int]:
        """`roll` by its roller alone, for a few dice that nobody throws twice in this turn.

        A future need not count such throws, which makes them about twice as quick.
        """
        future, system, turn = self._future, self.system, self.instance.turn
        if self.recording or not future:
            return partial(self.roll, purpose=purpose, count=count, sides=sides)
        known, totals = salts.of_purpose(system, turn, purpose), salts.totals(count, sides)
        ways = len(totals)

        def roll(roller: str) -> int:
            try:
                return totals[(future * known[roller][1] >> 90) % ways]
            except KeyError:
                return totals[(future * salts.first(system, turn, roller, purpose)[1] >> 90) % ways]

        return roll

    def typed_ahead(self, roller: str) -> int:
        """How many more of this roller's dice the GM has typed, up to the last face given."""
        return 0

    def put_by(self, roller: str, purpose: str, count: int, sides: int) -> list[int]:
        """Take the faces typed for a throw that turns out to wait for a decision."""
        return []

    def take_up(self, roller: str, purpose: str, faces: Sequence[int]) -> None:
        """Let faces that were put by serve that throw, where the GM types no others."""

    def pick(self, purpose: str, options: Sequence[str], roller: str = GM_ID) -> str:
        """One id or word at random. Taking away another option does not change the pick."""
        luck = self._luck(roller, purpose)
        if len(options) == 1:
            return options[0]
        if self._future:
            # Each option's ticket is the low 60 bits of a product of two 60-bit numbers.
            odd = luck & 0xFFF_FFFF_FFFF_FFFF | 1
            tickets = [
                odd * salt & 0xFFF_FFFF_FFFF_FFFF for salt in salts.of_options(tuple(options))
            ]
            return options[tickets.index(min(tickets))]
        return min(options, key=lambda each: blake2b(f"{luck:x}{each}".encode()).digest())

    def draw(self, purpose: str, options: Sequence[T], roller: str = GM_ID) -> T:
        """One of a long or fixed list at random: quicker than `pick`, but tied to its length."""
        return options[self._luck(roller, purpose) % len(options)]

    # The journal

    def log(
        self,
        wording: str,
        *actors: str,
        public: bool | str = False,
        kind: str = "",
        modifiers: Mapping[str, int] | None = None,
        target: int | None = None,
        outcome: str = "",
        reason: str = "",
        tells: str = "",
        known_to: tuple[str, ...] = (),
        **facts: Fact,
    ) -> None:
        """Write an entry, which takes the dice and changes since the last one.

        `wording` is a template: {0}, {1} are `actors`, {name} is a fact. Never put a GM's text in
        it. `public` is True if the players learn the sentence, or the other wording they learn.
        `tells` is the id of the secret that they learn by it: if that is hidden, so is the entry.
        """

    def changed(self, actor: str | None, what: str, before: Fact, after: Fact) -> None:
        """Note a change, for the next entry."""

    def happen(self, what: str, subject: str, other: str = "", text: str = "") -> None:
        """Tell of a happening, for the next entry. See `core.happenings`."""
        self.pending.append((_happening(what, subject, other, text), 0))

    def take_back(self, what: str, subject: str) -> None:
        """Unsay a happening that the same turn has undone, before anything follows from it."""
        self.pending = [it for it in self.pending if (it[0].what, it[0].subject) != (what, subject)]

    def follow_up(self) -> None:
        """Let the entries that come next follow from the last one."""

    def edit(self, actor: str, record: object, **values: Any) -> list[str]:
        """Set a record's fields, but for those given as None. Returns the ones that changed."""
        changed = [n for n, value in values.items() if value not in (None, getattr(record, n))]
        for name in changed:
            both = [getattr(record, name), values[name]]
            told = [", ".join(each) if isinstance(each, tuple) else each for each in both]
            self.changed(actor, name.replace("_", " "), *told)
            setattr(record, name, values[name])
        return changed

    def warn(self, message: str) -> None:
        """Tell the GM something in the report, outside the journal."""

    # Decisions

    def ask(
        self,
        kind: str,
        wording: str,
        *actors: str,
        options: Sequence[str] = (),
        form: AnswerForm = "word",
        candidates: Sequence[str] = (),
        **facts: Fact,
    ) -> int:
        """Leave a decision open, and return its id."""
        world = self.world
        number = world.questions_asked = world.questions_asked + 1
        world.questions[str(number)] = Question(
            number,
            self.system,
            kind,
            self.turn if self.system else 0,
            wording,
            actors,
            facts,
            form,
            tuple(options),
            tuple(candidates),
        )
        return number

    def questions(self, kind: str | None = None) -> list[Question]:
        """This system's open decisions, oldest first."""
        return [
            question
            for question in self.world.questions.values()
            if question.system == self.system and kind in (None, question.kind)
        ]

    def withdraw(self, question: Question) -> None:
        """Close a decision without an answer or an entry."""
        self.world.questions.pop(str(question.id), None)

    # Names

    def name_of(self, actor: str) -> str:
        return self.world.name_of(actor)

    def mention(self, actor: str) -> str:
        """A name for a fact or a warning, which are kept, so that a rename reaches it."""
        return mention(actor, self.name_of(actor))

    def identity(self, kind: str, title: str) -> str:
        """The lasting id of one of this system's own things, such as a "timeline"."""
        return self.world.identity(f"{self.system}/{kind}", title)

    def note_rename(self, kind: str, old: str, new: str, others_keep_it: bool = False) -> None:
        """Every rule that gives such a thing another title says so here."""
        self.world.note_rename(f"{self.system}/{kind}", old, new, others_keep_it)

    def find(self, what: str, name: str, among: Mapping[str, object]) -> str:
        return find_among(self.world, what, name, among)


def find_among(world: World, what: str, name: str, among: Mapping[str, object]) -> str:
    """The id of the actor with this name, who must be one of a system's own."""
    found = world.lookup(str(name))
    if found is None or found not in among:
        raise unknown(what, name, map(world.name_of, among))
    return found


def system_named(world: World, name: str) -> str:
    return match("system", name, world.systems)
