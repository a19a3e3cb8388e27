"""The allocation grid: who spends what on whose Agenda, and the odds that follow."""

from collections.abc import Mapping

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY, PARTY_ID
from politik.core.errors import PolitikError
from politik.widgets.kit import Board, ScreenContext, present
from politik.widgets.kit.board import Handler
from ..handle import FactionGame
from ..rules.allocation import backing, coming_allocations
from ..rules.odds import chances
from ..rules.state import Allocation, Game
from . import render

#: More Agendas than this are shown a page at a time.
MOST_COLUMNS = 7


class AllocationGrid(Board):
    def __init__(self, context: ScreenContext, handle: FactionGame) -> None:
        self._handle = handle
        self._first_column = 0
        actions: dict[str, Handler] = {
            "points": self._set_points,
            "keep": self._keep,
            "reset": lambda key, _: handle.clear_allocation(self._name(key)),
            "page": self._turn_page,
        }
        super().__init__(context, self._html, actions)

    @property
    def _game(self) -> Game:
        return read(self._handle).state

    @property
    def _names(self) -> dict[str, str]:
        """Of all who may spend."""
        party = read(self._handle).world.cast().get(PARTY_ID)
        return read(self._handle).members() | {PARTY_ID: party.name if party else PARTY}

    def _name(self, key: str) -> str:
        return present(self._names, key)

    def _allocations(self) -> dict[str, Allocation]:
        game = self._game
        allocations = coming_allocations(game, read(self._handle).world, game.rules.allocation)
        allocations.setdefault(PARTY_ID, Allocation())
        return allocations

    def _points(self, spender: str) -> dict[str, int]:
        """One row, by the Faction whose Agenda the points go to."""
        allocation, game = self._allocations()[spender], self._game
        return {
            target: allocation.on(spender, target)
            for target in game.mortals()
            if game.factions[target].agenda or allocation.keep
        }

    def _html(self) -> Markup:
        game, allocations = self._game, self._allocations()
        backed, mortals, names = backing(game, allocations), game.mortals(), self._names
        if self._first_column >= len(mortals):
            self._first_column = 0
        columns = [
            {
                "key": key,
                "name": names[key],
                "agenda": game.factions[key].agenda,
                "points": (points := backed.get(key)),
                "chances": points and chances(points.support - points.hindrance),
            }
            for key in mortals[self._first_column :][:MOST_COLUMNS]
        ]
        rows = [
            {
                "key": key,
                "name": names[key],
                "faction": game.factions.get(key),
                "allocation": allocation,
                "given": key in game.allocations,
            }
            for key, allocation in allocations.items()
        ]
        return render(
            "grid.html",
            columns=columns,
            rows=rows,
            first=self._first_column,
            count=len(mortals),
            page=MOST_COLUMNS,
        )

    def _turn_page(self, first: str, _: None) -> None:
        self._first_column = int(first)
        self.refresh()

    def _keep(self, spender: str, keep: bool) -> None:
        self._allocate(self._name(spender), spender, self._points(spender), keep)

    def _set_points(self, cell: str, typed: str) -> None:
        spender, target = cell.split(" ")
        name, whose = self._name(spender), self._name(target)
        try:
            wanted = int(typed or 0)
        except ValueError:
            raise PolitikError(f'Points are whole numbers, not "{typed}".') from None
        keep = self._allocations()[spender].keep
        if not (keep or self._game.factions[target].agenda):
            raise PolitikError(f"{whose} has no Agenda now, so nothing was done.")
        if wanted < 0 and target == spender:
            raise PolitikError(f"{name} cannot hinder itself.")
        points = self._points(spender) | {target: wanted}
        if faction := self._game.factions.get(spender):
            # Room is made from its own Agenda, then from what only the policy had chosen.
            movable = [spender] if spender in self._game.allocations else [spender, *points]
            _make_room(points, faction.power, [key for key in movable if key != target])
        self._allocate(name, spender, points, keep)

    def _allocate(self, name: str, spender: str, points: Mapping[str, int], keep: bool) -> None:
        factions, names = self._game.factions, self._names
        usable = {key: each for key, each in points.items() if keep or factions[key].agenda}
        own = usable.pop(spender, 0)
        self._handle.allocate(
            name,
            own,
            help={names[key]: each for key, each in usable.items() if each > 0},
            hinder={names[key]: -each for key, each in usable.items() if each < 0},
            keep=keep,
        )


def _make_room(points: dict[str, int], power: int, movable: list[str]) -> None:
    for key in movable:
        excess = sum(map(abs, points.values())) - power
        if excess > 0 and (held := points.get(key)):
            left = max(0, abs(held) - excess)
            points[key] = left if held > 0 else -left
