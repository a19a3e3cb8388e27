"""What suggestions need of the journal, read back from the present for a bounded way."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from politik.core.happenings import Happening
from politik.core.journal import Entry, actors_named
from politik.core.secrets import Veil
from politik.core.world import World
from politik.storage.store import Store

#: A line that was last used longer ago than this counts as new.
DAYS_REMEMBERED = 26 * 7
MOST_ENTRIES = 5000
#: An actor's texts are of another sort than those that they had within so many days.
DAYS_OF_A_THEME = 21


class Lately:
    def __init__(self, store: Store, head: int) -> None:
        world = self._world = store.moment(head)[0]
        self._veil = Veil(world)
        self._befell: dict[str, list[tuple[str, Entry, Happening]]] = defaultdict(list)
        self._own_words: dict[str, list[str]] = defaultdict(list)
        words: dict[str, None] = {}
        for key, entry in islice(_back_from(store, head, world), MOST_ENTRIES):
            for happening in entry.happenings:
                self._befell[happening.subject].append((key, entry, happening))
            texts = [fact for fact in entry.facts.values() if isinstance(fact, str)]
            words |= dict.fromkeys(texts)
            if entry.actors and entry.day >= world.day - DAYS_OF_A_THEME:
                self._own_words[entry.actors[0]] += texts
        self._words = "\n".join(words)
        self._places: dict[str, int] = {}

    def wear(self, words: str) -> int:
        """0 for words that have not been used, and more the more lately they were."""
        if words not in self._places:
            place = self._words.find(words)
            self._places[words] = 0 if place < 0 else len(self._words) - place
        return self._places[words]

    def words_of(self, actor: str) -> str:
        return "\n".join(self._own_words.get(actor, ()))

    def befell(self, actor: str, system: str, turns: int) -> Iterator[tuple[Happening, bool, bool]]:
        """Within a system's last turns. With each: whether the players know of it, and who did it.

        One that tells a secret still kept has no doer.
        """
        world = self._world
        instance = world.systems.get(system)
        since = world.day - turns * (instance.turn_days if instance else 7)
        for key, entry, happening in self._befell.get(actor, ()):
            if instance and entry.system == system:
                recent = entry.turn > instance.turn - turns
            else:
                recent = entry.day > since
            if recent:
                named = actors_named(self._veil.wording(key, entry) or "", entry.actors)
                if entry.tells and happening.other not in named:
                    happening = Happening(happening.what, actor)
                yield happening, actor in named, happening.other in named


def _back_from(store: Store, head: int, world: World) -> Iterator[tuple[str, Entry]]:
    for step in store.story(head):
        for position in range(len(step.entries), 0, -1):
            if (entry := step.entries[position - 1]).day < world.day - DAYS_REMEMBERED:
                return
            yield f"{step.id}.{position}", entry
