"""The two ways to a dossier from anywhere: the header's search box, and a click on a name."""

from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import traitlets

from politik.campaign.reading import read
from politik.core.actors import PARTY
from politik.core.people import kinds_of
from politik.display.dossier_facts import KIND_WORDS
from politik.storage.searching import actors_like, entries_with
from politik.widgets.kit import ScreenContext, lazy

MOST_ACTORS, MOST_ENTRIES = 7, 4
#: Fewer letters than this would match every entry.
SHORTEST_FOR_JOURNAL = 3


class Finder(lazy.AnyWidget):
    """The browser knows actors by name alone, since an id may tell of a secret one."""

    _esm = "".join(
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("names.js", "finder.js")
    )
    #: Every name and alias that the viewer knows. The browser finds them in the screen's text.
    names = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(
        self,
        context: ScreenContext,
        open_dossier: Callable[[str], object],
        open_chronicle: Callable[[str], object],
    ) -> None:
        super().__init__(classes="pk-finder")
        self.context = context
        self._open_dossier, self._open_chronicle = open_dossier, open_chronicle
        self.on_msg(self._received)

    def refresh(self) -> None:
        cast = read(self.context.camp).world.cast().values()
        names = [it for each in cast for it in (each.name, *(a.text for a in each.aliases))]
        # Prose writes "the party".
        self.names = names + [PARTY.lower()] * (PARTY in names)

    def find(self, typed: str) -> list[dict[str, str]]:
        """Each result has a `text`, a `remark`, and the `actor` or the `words` that it opens."""
        world = read(self.context.camp).world
        kinds, found = kinds_of(world), []
        for key, matched in islice(actors_like(world, typed).items(), MOST_ACTORS):
            name, kind = world.name_of(key), KIND_WORDS[kinds[key]]
            remark = kind if matched == name else f"{kind}, known as {matched}"
            found.append({"text": name, "remark": remark, "actor": name})
        if len(typed.strip()) >= SHORTEST_FOR_JOURNAL:
            entries = entries_with(world, read(self.context.chronicled).latest_entries(), typed)
            for _, entry in islice(entries, MOST_ENTRIES):
                text, date = entry.sentence(world.name_of), world.date(entry.day)
                found.append({"text": text, "remark": date, "words": typed.strip()})
        return found

    def choose(self, result: Mapping[str, str]) -> None:
        def go() -> object:
            if "words" in result:
                return self._open_chronicle(result["words"])
            return self._open_dossier(read(self.context.camp).world.find(result["actor"]))

        if self.context.attempt(go):
            self.send({"opened": True})

    def _received(self, _: object, content: Mapping[str, Any], __: object) -> None:
        if "typed" not in content:
            return self.choose(content)
        found: list[dict[str, str]] = []
        self.context.attempt(lambda: found.extend(self.find(content["typed"])))
        self.send({"typed": content["typed"], "found": found})
