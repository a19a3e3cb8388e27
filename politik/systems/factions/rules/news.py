"""News of the Week: outcomes, put where the players may come across them."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from politik.core.arguments import Line, Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.table import Table
from politik.core.voices import either
from .phrasing import Phrase
from .state import Game, News, find_faction

#: Past this many items the oldest leave the board early, so that a huge cast stays quick.
MOST_NEWS = 200


def post(game: Game, item: News) -> int:
    game.news_made += 1
    game.news[str(game.news_made)] = item
    return game.news_made


def clear_stale_news(game: Game, turn: int) -> None:
    """Old news leaves the board, unless the GM prepared it and the players have yet to see it."""
    excess = len(game.news) - MOST_NEWS
    for number, item in list(game.news.items()):
        stale = item.turn <= turn - game.rules.news_turns or (excess > 0 and item.turn < turn)
        if stale and (item.seen or not item.written):
            del game.news[number]
            excess -= 1


@command(setup=True)
def add_news(
    game: Game,
    table: Table,
    text: Annotated[Line, Field(title="News")],
    place: Phrase = "",
    faction: Annotated[Name | None, Field(title="Behind it")] = None,
    seen: bool = False,
) -> None:
    """Put news of your own on the board: a changed room, an NPC's act, a wandering monster."""
    key = None if faction is None else find_faction(game, table, faction)[0]
    place = place or (game.factions[key].place if key else "")
    item = News(table.turn, text, key, place, seen, written=True)
    _log(table, post(game, item), item)


@command()
def edit_news(
    game: Game,
    table: Table,
    number: int,
    text: Annotated[Line | None, Field(title="News")] = None,
    place: Phrase | None = None,
    seen: bool | None = None,
    reason: Text = "",
) -> None:
    """Rewrite or move an item of `news()`. With `seen=True` the players learn its text."""
    before = _find(game, number)
    item = replace(
        before,
        text=text or before.text,
        place=before.place if place is None else place,
        seen=before.seen if seen is None else seen,
    )
    if item == before:
        return
    game.news[str(number)] = replace(item, written=True)
    _log(table, number, item, reason)
    result = game.factions[item.faction].result if item.faction else None
    if item.seen and result and result.news == number and result.objective in item.text:
        table.warn(f"This news tells the players the objective, “{result.objective}”.")


@command()
def remove_news(game: Game, table: Table, number: int, reason: Text = "") -> None:
    """Take an item off the board."""
    item = _find(game, number)
    del game.news[str(number)]
    table.log("News is taken off the board: {text}", kind="edit", reason=reason, text=item.text)


def _find(game: Game, number: int) -> News:
    if str(number) not in game.news:
        raise PolitikError(
            either(
                f"No news on the board has the number {number}. See news().",
                "That news has left the board.",
            )
        )
    return game.news[str(number)]


def news_id(system: str, number: int | str) -> str:
    return f"{system}/news/{number}"


def _log(table: Table, number: int, item: News, reason: str = "") -> None:
    # The Faction is not named: whether events are linked is for the players to work out.
    wording = "News" if item.seen else "Unseen news"
    wording += " ({place}): {text}" if item.place else ": {text}"
    actors = [item.faction] if item.faction else []
    table.log(
        wording,
        *actors,
        public=item.seen,
        kind="news",
        reason=reason,
        tells=news_id(table.system, number),
        place=item.place,
        text=item.text,
    )


@command()
def reveal_news(
    game: Game, table: Table, number: int, secret: bool = False, reason: Text = ""
) -> None:
    """The players come across an item of `news()`. `secret=True` takes that back."""
    edit_news(game, table, number, seen=not secret, reason=reason)
