"""One character's period: where to go, whom to meet, and what each spend would buy."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.widgets.kit import Board, ScreenContext, present
from ..display import render
from ..handle import Moot
from ..rules import advice, listings, meetings, social
from ..rules.state import Diary

MOST_SUGGESTED = 4


class Courting(Board):
    """A deed's key is the moment, the character's id and what it concerns, between colons."""

    def __init__(self, context: ScreenContext, moot: Moot, on_choice: Callable[[], None]) -> None:
        self._moot, self._on_choice = moot, on_choice
        self._character = ""
        self._choice: tuple[int, str] | None = None
        actions = {
            "character": self._turn_to,
            "choose": lambda key, _: self.choose(self._name(key)),
            "attend": lambda key, _: moot.attend(*self._deed(key)),
            "meet": lambda key, _: moot.meetings(self._deed(key)[0]),
            "discuss": lambda key, _: self._throw(moot.discuss, key),
            "sway": lambda key, _: self._throw(moot.sway, key),
        }
        super().__init__(context, self._html, actions)

    @property
    def character(self) -> str:
        everyone = read(self._moot).state.characters()
        return self._character if self._character in everyone else next(iter(everyone), "")

    @property
    def chosen(self) -> str | None:
        """The noble picked in the chamber, until the period ends."""
        state = read(self._moot).state
        when, key = self._choice or (0, "")
        return key if when == state.now and key in state.nobles else None

    def choose(self, name: str) -> None:
        state, key = read(self._moot).state, read(self._moot).world.find(name)
        if state.nobles[key].player:
            self._character = key
        else:
            self._choice = state.now, key
        self.refresh()
        self._on_choice()

    def _turn_to(self, key: str, _: object) -> None:
        self._character = key
        self.refresh()

    def _name(self, key: str) -> str:
        return present(read(self._moot).members(fallen=True), key)

    def _deed(self, key: str) -> tuple[str, str]:
        """The character's name, and the rest of the key."""
        moment, character, rest = key.split(":", 2)
        if int(moment) != read(self._moot).state.now:
            raise PolitikError("That period is over, so nothing was done.")
        return self._name(character), rest

    def _throw(self, command: Callable[[str, str, int], object], key: str) -> object:
        character, rest = self._deed(key)
        spend, noble = rest.split(":")
        return command(character, self._name(noble), int(spend))

    def _html(self) -> Markup:
        state, world, character = read(self._moot).state, read(self._moot).world, self.character
        if not character or state.adjourned:
            why = "The nobles have gone home." if character else "Add a player character first."
            return Markup('<div class="pk-empty">{}</div>').format(why)
        diary = state.diaries.get(character, Diary())
        chosen = [self.chosen] if self.chosen and self.chosen not in diary.meetings else []
        unbegun = diary.allowance is None and (diary.event is None or diary.stayed)
        on_now = [event for event in state.events_today if social.is_on(event, state.period)]
        prospects = [world.find(row["noble"]) for row in self._prospects()]
        suggested = [
            key
            for key in prospects
            if key not in (*chosen, *diary.meetings) and not meetings.refusal(state, key, character)
        ]
        return render(
            "courting.html",
            characters={key: world.name_of(key) for key in state.characters()},
            character=character,
            deed=f"{state.now}:{character}:",
            engaged=meetings.has_appointment(state, character, "liaison"),
            diary=diary,
            free=meetings.free_slots(diary),
            events=[
                listings.event_row(state, world, state.day, event)
                | {"invited": social.is_invited(event, state.nobles[character].rank)}
                for event in on_now
                if unbegun and event != diary.event
            ],
            nobles=[self._noble(key, diary) for key in (*chosen, *diary.meetings)],
            suggested={key: world.name_of(key) for key in suggested[:MOST_SUGGESTED]}
            if meetings.can_seek(diary)
            else {},
        )

    def _prospects(self) -> list[dict[str, Any]]:
        state = read(self._moot).state
        rows = advice.prospects(state, read(self._moot).world, state.nobles[self.character])
        return [row for row in rows if row["worth"]]

    def _noble(self, key: str, diary: Diary) -> dict[str, Any]:
        state, character = read(self._moot).state, self.character
        noble, meeting = state.nobles[key], diary.meetings.get(key)
        throw = {"waiting": "discuss", "may sway": "sway"}.get(
            meeting.stage if meeting else "waiting"
        )
        why = "" if meeting else meetings.refusal(state, key, character)
        if not (meeting or why or meetings.can_seek(diary)):
            why = "must wait, for this period's meetings are used up"
        if why or noble.disposition == "bloc":
            throw = None
        return {
            "key": key,
            "name": read(self._moot).world.name_of(key),
            "noble": noble,
            "chosen": key == self.chosen,
            "was": meeting.disposition_before if meeting else noble.disposition,
            "note": "; ".join(filter(None, [why, listings.status(state, noble)])),
            "throw": throw,
            "offers": advice.spending_odds(state, state.nobles[character], noble) if throw else [],
        }
