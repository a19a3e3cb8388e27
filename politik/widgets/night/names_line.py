"""The line under the box of notes: whom they name, and the new names to make actors of."""

from collections.abc import Callable
from itertools import islice

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY_ID
from politik.core.errors import PolitikError
from politik.core.name_finder import NameFinder
from politik.core.people import character_names
from politik.core.secrets import Veil
from politik.display.reports import Report
from politik.widgets.kit import Board, ScreenContext, fields, present
from politik.widgets.night.jottings import new_names, notes_in, short_for
from politik.widgets.night.tonight import lately_noted, render

MOST_OFFERED = 6


class NamesLine(Board):
    """`readers` gives the id of those who will read what is in the `box`."""

    def __init__(
        self, context: ScreenContext, box: fields.Field, readers: Callable[[], str]
    ) -> None:
        self._box, self._readers = box, readers
        #: The texts of tonight's notes by id, so that typing reads no journal.
        self._kept: dict[str, str] = {}
        #: A number for each name that was ever offered, since a key is never a GM's words.
        self._offered: dict[str, str] = {}
        super().__init__(context, self._html, {"add": self._add, "alias": self._alias})

    def refresh(self) -> None:
        timeline = read(self.context.campaign)
        name_of = timeline.world.name_of
        self._kept = {key: entry.sentence(name_of) for key, entry in lately_noted(timeline)}
        super().refresh()

    def _html(self) -> Markup:
        world = read(self.context.campaign).world
        latest_first = [*reversed(notes_in(self._box.value)), *self._kept.values()]
        offers = [
            (self._offered.setdefault(name, str(len(self._offered))), name, short_for(world, name))
            for name in islice(new_names(world, latest_first), MOST_OFFERED)
        ]
        named = NameFinder(world.actors).actors_in(self._box.value)
        return render("names.html", named=named, offers=offers, name_of=world.name_of)

    def _name(self, key: str) -> str:
        name = present({number: name for name, number in self._offered.items()}, key)
        if read(self.context.campaign).world.lookup(name):
            raise PolitikError(f"{name} is in the cast already.")
        return name

    def _add(self, key: str, _: object) -> Report:
        """They are known to those who read of them, and to nobody else."""
        name, camp = self._name(key), self.context.campaign
        readers = self._readers_of(name)
        report = camp.add_actor(name, secret=PARTY_ID not in readers, again=True)
        if PARTY_ID not in readers:
            report.warnings = [f"{name} is a secret, since no note for the party names them."]
            party = character_names(read(camp).world)
            if told := [party[each] for each in party if each in readers]:
                camp.reveal_actor(name, to=told)
        self._link_anew(name)
        return report

    def _readers_of(self, name: str) -> set[str]:
        timeline = read(self.context.campaign)
        veil, readers = (
            Veil(timeline.world),
            {self._readers()} if name in self._box.value else set(),
        )
        for key, entry in lately_noted(timeline):
            if name in self._kept.get(key, ""):
                readers.update(
                    [PARTY_ID] if veil.wording(key, entry) else veil.audience(key, entry)
                )
        return readers

    def _alias(self, key: str, _: object) -> None:
        number, _, actor = key.partition(":")
        name, camp = self._name(number), self.context.campaign
        camp.add_alias(present(read(camp).cast(), actor), name)
        self._link_anew(name)

    def _link_anew(self, name: str) -> None:
        for key, text in self._kept.items():
            if name in text:
                self.context.campaign.edit_note(key, text)
