"""What a reader guessed about a whole group of things, and what the GM chose in its place."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from politik.core.errors import PolitikError
from politik.core.names import fold, listed, unknown

#: By a guess's key, such as {"folder: Villains": "person"}. Its subject alone will do.
Choices = Mapping[str, str | int]

LEFT_OUT = "left out"
SECRET, KNOWN = "secret", "known"


@dataclass(frozen=True, slots=True)
class Topic:
    """One sort of guess, such as what a folder holds."""

    #: Begins the key of each guess, so it never changes.
    noun: str
    title: str
    #: Each answer as a cell gives it, and as the screen shows it.
    options: Mapping[str, str]
    #: Reads an answer that is none of the options, or gives None.
    other: Callable[[str], str | None] = lambda _: None
    #: The guesses that stand for not knowing.
    unsure: tuple[str, ...] = ()
    #: True if an answer holds for one import, and is not remembered for the next.
    asked_anew: bool = False


SECRECY = Topic("secrecy", "What the players know", {SECRET: "Secret", KNOWN: "Known to them"})


@dataclass(slots=True)
class Guess:
    topic: Topic
    subject: str
    guessed: str
    taken: str
    options: dict[str, str]
    #: What is in the group, such as the notes of a folder.
    members: dict[str, None] = field(default_factory=dict)
    #: True if the GM has answered, now or at an earlier import.
    chosen: bool = False

    @property
    def key(self) -> str:
        return f"{self.topic.noun}: {self.subject}"


@dataclass(slots=True)
class Guesses:
    """A key in `given` must fit a guess. Those of a screen, and those recalled, may have lapsed."""

    given: Choices = field(default_factory=dict)
    on_screen: Choices = field(default_factory=dict)
    #: What was chosen at earlier imports of a source, by its name.
    recall: Callable[[str], Choices] = lambda _: {}
    made: dict[str, Guess] = field(default_factory=dict)
    #: Keys that may be given though nothing is guessed under them.
    lapsed: set[str] = field(default_factory=set)
    #: Answers to remember that have a control of their own, such as a column's. None forgets one.
    noted: dict[str, str | None] = field(default_factory=dict)
    _answers: list[dict[str, str]] = field(default_factory=list)

    def ask(
        self, source: str, topic: Topic, subject: str, guessed: str, more: Mapping[str, str]
    ) -> Guess:
        key = fold(f"{topic.noun}: {subject}")
        if key not in self.made:
            options = {**more, **topic.options}
            guess = self.made[key] = Guess(topic, subject, guessed, guessed, options)
            if (answer := self._answer(source, key, fold(subject))) is not None:
                guess.taken, guess.chosen = _understood(guess, answer[0], answer[1]), True
        return self.made[key]

    def _answer(self, source: str, *keys: str) -> tuple[str, bool] | None:
        """The GM's answer, and whether it must be one of the options."""
        self._answers = self._answers or [
            {fold(key): str(answer) for key, answer in choices.items()}
            for choices in (self.given, self.on_screen, self.recall(source))
        ]
        found = (
            (it[key], it is self._answers[0]) for it in self._answers for key in keys if key in it
        )
        return next(found, None)

    def is_chosen(self, topic: Topic, subject: str) -> bool:
        guess = self.made.get(fold(f"{topic.noun}: {subject}"))
        return bool(guess and guess.chosen)

    def refuse_unused(self, source: str) -> None:
        """A choice that was carried out may leave nothing to guess when its cell is run again."""
        keys = [*self.made, *self.recall(source), *self.lapsed]
        known = {*keys, *(key.partition(": ")[2] for key in keys)}
        for key in self.given:
            if fold(key) not in known:
                raise unknown("guess", key, (guess.key for guess in self.made.values()))

    def to_remember(self, source: str) -> dict[str, str | int]:
        chosen = {
            key: guess.taken
            for key, guess in self.made.items()
            if guess.chosen and not guess.topic.asked_anew
        }
        every = {**self.recall(source), **chosen, **self.noted}
        return {key: answer for key, answer in every.items() if answer is not None}

    def recalled(self, source: str, prefix: str) -> dict[str, str]:
        """What was `noted` at earlier imports, by the rest of its key."""
        earlier = self.recall(source).items()
        return {key.removeprefix(prefix): str(it) for key, it in earlier if key.startswith(prefix)}

    def by_topic(self) -> dict[str, list[Guess]]:
        """By the topic's title, those that were not understood first, and then the largest."""
        topics: dict[str, list[Guess]] = {it.topic.title: [] for it in self.made.values()}
        for guess in sorted(self.made.values(), key=_urgency):
            topics[guess.topic.title].append(guess)
        return topics


def _urgency(guess: Guess) -> tuple[bool, int]:
    return guess.guessed not in guess.topic.unsure, -len(guess.members)


def _understood(guess: Guess, answer: str, strictly: bool) -> str:
    for option, label in guess.options.items():
        if fold(answer) in (fold(option), fold(label)):
            return option
    if (other := guess.topic.other(answer)) is not None:
        return other
    if not strictly:
        return guess.guessed
    options = listed((f'"{option}"' for option in guess.options), "or")
    raise PolitikError(f'"{guess.key}" cannot be read as "{answer}". Choose {options}.')


def kinds_topic(noun: str, title: str) -> Topic:
    """For groups of things that may be actors. An answer is a `Kind`, or `LEFT_OUT`."""
    kinds = {"person": "People", "pc": "Player characters", "group": "Groups", "place": "Places"}
    return Topic(noun, title, kinds | {LEFT_OUT: "Left out"})
