"""Changing a Faction by hand, or through the players' persuasion."""

from typing import Annotated

from pydantic import Field

from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.errors import PolitikError
from politik.core.names import fold, listed, match
from politik.core.table import Table
from politik.core.voices import either
from .death import check_deaths, drop_agenda, revive
from .founding import Traits
from .phrasing import Phrase
from .scores import set_power
from .state import MOST_POWER, Game, find_faction, find_living, within_max_power


@command(edits=True)
def edit(
    game: Game,
    table: Table,
    name: Name,
    reason: Text = "",
    *,
    power: Annotated[int, Field(ge=0, le=MOST_POWER)] | None = None,
    divine: bool | None = None,
    theme: Phrase | None = None,
    motivation: Phrase | None = None,
    traits: Traits | None = None,
    place: Phrase | None = None,
) -> None:
    """Change a Faction: `edit("The Guild", power=3, reason="a fire")`. Power 0 is its end."""
    key, faction = find_faction(game, table, name)
    if power and not faction.active:
        revive(game, table, name, power, reason)
    edited = power is not None and power != faction.power
    if power is not None:
        set_power(game, table, key, within_max_power(game, power))
    told = table.edit(key, faction, divine=divine, theme=theme, motivation=motivation, place=place)
    if traits is not None and traits != faction.traits:
        table.changed(key, "Traits", ", ".join(faction.traits), ", ".join(traits))
        faction.traits, edited = traits, True
    if edited or told:
        table.log("{0} is edited.", key, kind="edit", reason=reason)
    if faction.status in ("faded", "destroyed"):
        faction.status = "faded" if faction.divine else "destroyed"
    if faction.divine and faction.agenda:
        table.warn(
            f"A Divine Faction has no Agenda, so {table.mention(key)} no longer wants "
            f"{faction.agenda.objective}. Undo takes that back."
        )
        drop_agenda(table, key, faction)
    check_deaths(game, table)


@command()
def change_traits(
    game: Game,
    table: Table,
    faction: Name,
    gain: Annotated[Traits, Field(title="Is now")] = (),
    lose: Annotated[Traits, Field(title="Is no longer")] = (),
    reason: Text = "",
) -> None:
    """Record how the players' persuasion, or a Confrontation, changed a Faction's Traits."""
    key, changed = find_living(game, table, faction)
    if not (gain or lose):
        raise PolitikError(
            either(
                "Name a Trait to gain, or one to lose.",
                "Fill in “Is now”, or choose from “Is no longer”.",
            )
        )
    lost = [match(f"Trait of {table.name_of(key)}", trait, changed.traits) for trait in lose]
    kept = [trait for trait in changed.traits if trait not in lost]
    gained = [trait for trait in gain if fold(trait) not in map(fold, kept)]
    if not (gained or lost):
        return
    table.changed(key, "Traits", ", ".join(changed.traits), ", ".join(kept + gained))
    changed.traits = (*kept, *gained)
    clauses = ["is no longer {lost}"] * bool(lost) + ["is now {gained}"] * bool(gained)
    table.log(
        f"{{0}} {listed(clauses)}.",
        key,
        public=True,
        kind="traits",
        reason=reason,
        lost=listed(lost, "or"),
        gained=listed(gained),
    )
