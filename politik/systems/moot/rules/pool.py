"""The bloc's Influence Points. They are counted in quarters, and only whole points can be spent."""

from politik.core.errors import PolitikError
from politik.core.names import counted, listed
from politik.core.table import Table
from .state import Noble, State
from .tables import COSTS

ROUNDING = "Rounded up at the start"
DISCUSSIONS = "Spent on discussions"
SWAYS = "Spent on sways"
REFUNDS = "Refunded"
EVENTS = "Random events"
DEEDS = "Deeds and rulings"
DEPARTED = "From nobles who have left"


def owed(noble: Noble) -> int:
    """All of a bloc member's points, or a quarter of a favorable noble's; in quarters."""
    if noble.disposition == "bloc":
        return 4 * noble.points
    return noble.points if noble.disposition == "favorable" else 0


def derive(state: State) -> None:
    """Until the first meeting, the pool follows from the nobles whom the characters know."""
    paid = 0
    for noble in state.nobles.values():
        noble.paid = owed(noble) if noble.met and noble.active else 0
        paid += noble.paid
    state.ledger[ROUNDING] = -paid % 4
    if (short := paid + sum(state.ledger.values())) < 0:
        state.ledger[DEEDS] = state.ledger.get(DEEDS, 0) - short
    state.quarters = paid + sum(state.ledger.values())


def _move(state: State, table: Table, quarters: int) -> int:
    """Change the pool, which stops at 0, and return the change that was made."""
    before = state.quarters
    after = state.quarters = max(before + quarters, 0)
    if table.recording:
        table.changed(None, "pool", before // 4, after // 4)
    return after - before


def collect(state: State, table: Table, noble: Noble) -> None:
    """Top up what a noble has paid, so that nobody pays twice for the same disposition."""
    if (due := owed(noble) - noble.paid) > 0:
        noble.paid += _move(state, table, due)


def reclaim(state: State, table: Table, noble: Noble, down_to: int = 0) -> None:
    """Take back what a noble paid. What the pool cannot cover stays to their credit."""
    if noble.paid > down_to:
        noble.paid += _move(state, table, down_to - noble.paid)


def book(state: State, table: Table, heading: str, quarters: int) -> None:
    state.ledger[heading] = state.ledger.get(heading, 0) + _move(state, table, quarters)


def prices(noble: Noble) -> list[int]:
    """What +0 to +4 cost on a throw against this noble."""
    return [cost * noble.cost_multiplier for cost in COSTS]


def bonus_for(state: State, noble: Noble, spend: int) -> int:
    if spend not in prices(noble):
        offers = listed((f"{p} for +{bonus}" for bonus, p in enumerate(prices(noble)) if p), "or")
        why = " The head of a bloc costs more." if noble.cost_multiplier > 1 else ""
        raise PolitikError(f"Spend {offers}, not {spend}.{why}")
    if spend > state.pool:
        raise PolitikError(f"The pool has {counted(state.pool, 'point')}, so {spend} is too many.")
    return prices(noble).index(spend)
