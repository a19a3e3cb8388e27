"""The actor whom all the parts of one dossier are about."""

from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import PARTY, PARTY_ID
from politik.core.errors import PolitikError
from politik.display.dossier_facts import Facts, facts_of
from politik.widgets.cast.parts import name_link, render
from politik.widgets.kit import ScreenContext, present


class Subject:
    #: As of the last refresh. An action asks for `name` instead.
    facts: Facts

    def __init__(self, context: ScreenContext, actor: str) -> None:
        self.context, self.id = context, actor
        self.editable = not context.for_players

    def refresh(self) -> None:
        self.facts = facts_of(read(self.context.camp), self.id)

    @property
    def name(self) -> str:
        return present(read(self.context.camp).cast(), self.id)

    def others(self) -> dict[str, str]:
        """The players can be given a tie or a link before they are in the cast."""
        cast = read(self.context.camp).cast()
        cast.setdefault(PARTY_ID, PARTY)
        return {key: name for key, name in cast.items() if key != self.id}

    def edit(self, **changes: Any) -> object:
        return self.context.camp.edit_actor(self.name, **changes)

    def render(self, template: str, **values: Any) -> Markup:
        facts = self.facts
        shared = {"facts": facts, "actor": facts.actor, "editable": self.editable}
        return render(template, **shared, name_link=name_link, **values)


def chosen(name: str | None, label: str) -> str:
    if name is None:
        raise PolitikError(f"Choose from “{label}” first.")
    return name
