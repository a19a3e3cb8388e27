"""Narrowing the web to what a GM wants to look at."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from politik.core.arguments import checked
from politik.core.names import fold, match, unknown
from politik.core.ties import BY_GM
from politik.core.world import World
from politik.web.groups import folded, groups_named
from politik.web.web import Web, by_direction, web_of


@dataclass(frozen=True, slots=True)
class Filter:
    #: One system's members and the party, with that system's ties and the GM's.
    system: str | None = None
    #: Only ties whose label holds these words, and the actors who have one.
    label: str | None = None
    #: Only feelings at least this strong, friendly or hostile.
    strength: int = 0
    #: One actor, those tied to them, and the ties among all of these.
    around: str | None = None
    #: Also the actors whom their system counts as minor, such as a Moot's back benches.
    everyone: bool = False
    #: The groups that are drawn as one actor each, or True for all.
    fold: bool | tuple[str, ...] = False
    links: bool = True

    def checked(self, world: World) -> "Filter":
        """The same filter in the campaign's own spelling, or a refusal."""
        web = web_of(world) if self.label else None
        if web and not any(self.fits(tie.label) for tie in web.every_tie()):
            raise unknown("label", str(self.label), labels_in(web))
        return Filter(
            match("system", self.system, world.systems) if self.system else None,
            self.label,
            checked("strength", Annotated[int, Field(ge=0, le=100)], self.strength),
            world.name_of(world.find(str(self.around))) if self.around else None,
            self.everyone,
            self.fold if isinstance(self.fold, bool) else groups_named(world, self.fold),
            self.links,
        )

    def fits(self, label: str) -> bool:
        return fold(str(self.label or "")) in fold(label)

    def cast(self, web: Web) -> Web:
        """The part of the web that is laid out and split into blocs."""
        if self.system:
            members = [
                name
                for name, node in web.actors.items()
                if node.party or any(each.system == self.system for each in node.standings)
            ]
            web = web.among(members)
            own = [tie for tie in web.every_tie() if tie.origin in (self.system, BY_GM)]
            web = replace(web, ties=by_direction(own))
        if self.everyone:
            return web
        return web.among(
            [n for n, node in web.actors.items() if not node.minor or n == self.around]
        )

    def narrow(self, web: Web) -> Web:
        """The part of the cast that is drawn."""
        if self.label:
            fitting = (tie for tie in web.every_tie() if self.fits(tie.label))
            web = replace(web, ties=by_direction(fitting))
        if self.fold:
            web = folded(web, web.actors if self.fold is True else self.fold)
        web = Web(
            web.actors,
            {pair: own for pair, own in web.ties.items() if abs(own[0].sentiment) >= self.strength},
            web.links if self.links else (),
            web.carried if self.links else (),
        )
        if self.around:
            middle = {n for n, node in web.actors.items() if self.around in (n, *node.folded)}
            return web.among(middle.union(*filter(middle.intersection, web.joined())))
        return web.among({name for pair in web.ties for name in pair}) if self.label else web


def labels_in(web: Web) -> list[str]:
    labels = {fold(tie.label): tie.label for tie in web.every_tie() if tie.label}
    return [labels[key] for key in sorted(labels)]
