"""Moving Influence and Sentiment within their bounds. Each change joins the next entry."""

from politik.core.actors import PARTY_ID
from politik.core.table import Table
from .house_rules import ALLY, ENEMY, MOST_INFLUENCE
from .state import Court


def shift(court: Court, table: Table, actor: str, amount: int) -> int:
    """Change a Figure's or the players' Influence for good, and return the change that fitted.

    A character who is no Figure has the players' Influence.
    A Figure left at 0 is still in play: call `remove_fallen` once the cause is in the journal.
    """
    try:
        figure = court.figures[actor]
    except KeyError:
        return _shift_party(court, table, amount)
    after = figure.base + amount
    if after < 0 or after > MOST_INFLUENCE:
        after = min(max(figure.base, MOST_INFLUENCE), max(0, after))
        amount = after - figure.base
    if table.recording:
        shown = figure.influence
        figure.base = after
        table.changed(actor, "Influence", shown, figure.influence)
    else:
        figure.base = after
    return amount


def _shift_party(court: Court, table: Table, amount: int) -> int:
    shown, before = court.party_influence, court.party
    court.party = min(max(before, MOST_INFLUENCE), max(1, before + amount))
    table.changed(PARTY_ID, "Influence", shown, court.party_influence)
    return court.party - before


def scorers(court: Court, actors: list[str]) -> list[str]:
    """Whose Influence these actors have. However many are players, theirs moves once."""
    return list(dict.fromkeys(actor if actor in court.figures else PARTY_ID for actor in actors))


def set_sentiment(court: Court, table: Table, actor: str, score: int) -> None:
    figure = court.figures[actor]
    before, figure.sentiment = figure.sentiment, min(ALLY, max(ENEMY, score))
    table.changed(actor, "Sentiment", before, figure.sentiment)


def shift_sentiment(court: Court, table: Table, actor: str, amount: int) -> None:
    set_sentiment(court, table, actor, court.figures[actor].sentiment + amount)
