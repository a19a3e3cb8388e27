"""The actors whom a sentence can name, by id."""

from collections.abc import Iterable

from politik.campaign.reading import read
from politik.core.actors import PARTY, PARTY_ID
from politik.core.names import fold
from politik.core.world import World
from politik.widgets.kit import ScreenContext, fields

FATES = ("exiled", "imprisoned", "retired", "missing")


def everyone(world: World) -> dict[str, str]:
    """In the order of the alphabet. The party can be named before it is in the cast."""
    names = {key: actor.name for key, actor in world.cast().items()}
    names.setdefault(PARTY_ID, PARTY)
    return dict(sorted(names.items(), key=lambda pair: fold(pair[1])))


def with_fate(world: World, actor: str) -> str:
    if not (record := world.actors.get(actor)):
        return PARTY
    return f"{record.name} ({record.fate})" if record.fate else record.name


def choose(field: fields.Field, listed: Iterable[str], key: str) -> None:
    """By id, since a clock may share an actor's name. The list begins with a blank."""
    field.refresh()
    keys = ["", *listed]
    field.widget.index = keys.index(key) if key in keys else 0


def actor_field(context: ScreenContext, name: str, label: str) -> fields.Field:
    def listed() -> dict[str, str]:
        return everyone(read(context.camp).world)

    def words(actor: str) -> str:
        return with_fate(read(context.camp).world, actor)

    return fields.emptied(fields.thing(name, label, listed, "Choose…", words=words))
