"""What the panel's lists offer: names by lasting id."""

from collections.abc import Callable

from politik.campaign.reading import read
from politik.core.names import fold
from ..handle import Moot
from ..rules import listings
from ..rules.state import Item


def nobles(moot: Moot) -> dict[str, str]:
    return dict(sorted(read(moot).members().items(), key=lambda pair: fold(pair[1])))


def characters(moot: Moot) -> dict[str, str]:
    return {key: read(moot).world.name_of(key) for key in read(moot).state.characters()}


def items(moot: Moot, wanted: Callable[[Item], bool] = lambda item: item.open) -> dict[str, str]:
    state = read(moot).state
    titles = (row["title"] for row in listings.agenda(state, read(moot).world))
    return read(moot).things("item", (title for title in titles if wanted(state.items[title])))
