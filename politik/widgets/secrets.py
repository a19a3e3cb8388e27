"""The Secrets page: every secret, with a switch for the party and for each character."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import get_args

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY_ID
from politik.core.declarations import Secret, Topic, Weight
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.people import character_names
from politik.core.secrets import hidden_actors
from politik.display.html import render
from politik.storage.secret_list import NOTE, Kept, secrets_kept
from politik.widgets.kit import Board, Picker, ScreenContext, View, fields, present, row
from politik.widgets.kit.board import Handler

#: A topic shows this many rows at first, and then so many more at each click.
FEW, MORE = 6, 60


@dataclass(frozen=True, slots=True)
class Group:
    topic: Topic
    rows: list[Kept]
    count: int


def _key(secret: Secret) -> str:
    """An id may hold a GM's words, which a control's key should not."""
    return blake2b(secret.id.encode(), digest_size=6).hexdigest()


class SecretList(Board):
    """The GM's secrets by topic. On a players' screen it is empty.

    `about` gives an actor's id to narrow it to, and `known_to` a character's or the party's.
    """

    def __init__(
        self,
        context: ScreenContext,
        about: Callable[[], str | None] = lambda: None,
        known_to: Callable[[], str | None] = lambda: None,
        words: Callable[[], str] = lambda: "",
    ) -> None:
        self._filters = about, known_to, words
        self._asked: tuple[str | None, ...] = ()
        #: Rows stay where they are once switched, so that the next click can take it back.
        self._switched: set[str] = set()
        self._lengths: dict[str, int] = {}
        actions: dict[str, Handler] = {
            "tell": partial(self._switch, known=True),
            "untell": partial(self._switch, known=False),
            "unfold": self._unfold,
        }
        super().__init__(context, self._html, actions)
        # Above the list, a warning would put another secret's switch under the pointer.
        self.children = self.surface, self.message.add_class("pk-secret-said")

    def _switch(self, key: str, _: object, known: bool) -> object:
        camp = self.context.campaign
        which, _, who = key.partition(":")
        timeline, to_party = read(camp), who == PARTY_ID
        to = None if to_party else present(character_names(timeline.world), who)
        # A secret tie and a public one may share an id.
        wanted = which, to_party and not known
        found = secrets_kept(timeline, known_too=True)
        kept = next((it for it in found if (_key(it.secret), it.secret.known) == wanted), None)
        if kept is None:
            raise PolitikError("That secret has changed meanwhile, so nothing was done.")
        secret = kept.secret
        self._switched.add(secret.id)
        if secret.switch:
            owner = camp[secret.system] if secret.system else camp
            return getattr(owner, secret.switch.command)(**secret.switch.arguments(known), to=to)
        entry = secret.id.removeprefix(NOTE)
        report = camp.reveal_entry(entry, secret=not known, to=to)
        if to_party and not known and kept.known_to:
            camp.reveal_entry(entry, to=list(map(timeline.world.name_of, kept.known_to)))
        return report

    def _unfold(self, key: str, _: object) -> None:
        length, _, title = key.partition(":")
        self._lengths[title] = int(length)
        self.refresh()

    def _matches(self, everything: list[Kept]) -> list[Kept]:
        about, knower, words = self._asked
        unheard = {it.secret.id for it in everything if not (it.secret.known or it.known_to)}
        sought = fold(words or "").split()

        def wanted(kept: Kept) -> bool:
            secret = kept.secret
            if about and about not in secret.about:
                return False
            if sought and not all(
                it in fold(f"{secret.text} {secret.topic.title}") for it in sought
            ):
                return False
            if secret.id in self._switched:
                return True
            if knower == PARTY_ID:
                return secret.known and _can_switch(secret)
            if knower:
                return knower in kept.known_to and not secret.known
            return not secret.known and (secret.follows not in unheard or bool(kept.known_to))

        return list(filter(wanted, everything))

    def _groups(self, matches: list[Kept]) -> list[Group]:
        by_topic: dict[Topic, list[Kept]] = {}
        for kept in matches:
            by_topic.setdefault(kept.secret.topic, []).append(kept)
        groups = []
        for topic in sorted(by_topic, key=lambda it: (get_args(Weight).index(it.weight), it.title)):
            rows = by_topic[topic]
            folded = topic.weight == "background" and not any(self._asked) and len(matches) > FEW
            # One more row takes no more room than the button that would show it.
            usual = 0 if folded else FEW + (len(rows) == FEW + 1)
            groups.append(Group(topic, rows[: self._lengths.get(topic.title, usual)], len(rows)))
        return groups

    def _html(self) -> Markup:
        if self.context.for_players:
            return Markup()
        if (asked := tuple(each() for each in self._filters)) != self._asked:
            self._asked, self._switched, self._lengths = asked, set(), {}
        timeline = read(self.context.campaign)
        world = timeline.world
        return render(
            "secrets.html",
            groups=self._groups(self._matches(secrets_kept(timeline, known_too=True))),
            characters=character_names(world),
            party=PARTY_ID,
            unknown={key: world.name_of(key) for key in hidden_actors(world)},
            told=world.known_to,
            key=_key,
            can_switch=_can_switch,
            more=MORE,
            searched=any(asked[1:]),
        )


def _can_switch(secret: Secret) -> bool:
    return bool(secret.switch) or secret.id.startswith(NOTE)


class SecretsPage(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        words = fields.text("words", "Search", "any words", wide=True)
        about = fields.thing("about", "About", lambda: read(context.camp).cast(), "Anyone")
        knower = fields.thing("knower", "Show", self._knowers, "All that is secret")
        self.list = SecretList(context, about.chosen_id, knower.chosen_id, lambda: words.value)
        pickers = [Picker(context, each, self.list.refresh) for each in (words, about, knower)]
        super().__init__(row(*pickers).add_class("pk-secret-filters"), self.list)

    def _knowers(self) -> dict[str, str]:
        named = character_names(read(self.context.camp).world)
        own = {key: f"Secrets that {name} knows" for key, name in named.items()}
        return own | {PARTY_ID: "What the party knows"}
