"""Whom an activity may be aimed at, in one week."""

from politik.core.table import Table
from .state import City
from .tables import ACTIVITIES, Peerage


class Targets:
    """No tier changes within a week, so those of one tier share their lists of targets."""

    def __init__(self, city: City) -> None:
        self._city = city
        self._legal: dict[tuple[int, Peerage], list[str]] = {}
        self._matching: dict[tuple[int, int], list[str]] = {}

    def _around(self, die: int, toward: Peerage) -> list[str]:
        if (die, toward) not in self._legal:
            self._legal[die, toward] = self._city.ranked(toward, die)
        return self._legal[die, toward]

    def exist(self, actor: str, toward: Peerage) -> bool:
        around = self._around(self._city.organizations[actor].influence, toward)
        return any(key != actor for key in around)

    def pick(self, table: Table, actor: str, activity: int) -> str:
        """A legal target who rolled the same number, or else any. Everyone must have rolled."""
        toward = ACTIVITIES[activity].toward
        assert toward
        die, board = self._city.organizations[actor].influence, self._city.board
        legal = self._around(die, toward)
        if (die, activity) not in self._matching:
            self._matching[die, activity] = [
                key for key in legal if key in board and board[key].activity == activity
            ]
        matching = [key for key in self._matching[die, activity] if key != actor]
        return table.pick("target", matching or [key for key in legal if key != actor], actor)
