"""The Cast tab: the list of everyone, or the dossier of one."""

from collections.abc import Callable
from dataclasses import dataclass, field

from politik.campaign.reading import read
from politik.core.world import World
from politik.widgets.cast.dossier import DossierPage
from politik.widgets.cast.listing import CastList
from politik.widgets.kit import ScreenContext, View, When


@dataclass
class Trail:
    """The dossiers that were opened one from another, and the tab from which the first was."""

    tab: str = ""
    actors: list[str] = field(default_factory=list)

    def open_one(self, world: World) -> str:
        """The last whose actor is still there. It follows a merge, and comes back with an undo."""
        selves = (world.present_self(key) for key in reversed(self.actors) if key in world.actors)
        return next((key for key in selves if not world.actors[key].removed), "")

    def follow(self, world: World, actor: str, tab: str) -> None:
        if not (shown := self.open_one(world)):
            self.tab, self.actors = tab, []
        if actor != shown:
            self.actors.append(actor)

    def go_back(self, world: World) -> None:
        shown = self.open_one(world)
        while shown and self.open_one(world) == shown:
            self.actors.pop()


class CastTab(View):
    def __init__(
        self, context: ScreenContext, trail: Trail, go_to: Callable[[str], object]
    ) -> None:
        self.context, self._trail, self._go_to = context, trail, go_to
        self._shown = ""
        self._dossier = View()
        self._list = When(lambda: not self._shown, lambda: CastList(context))
        super().__init__(self._list, self._dossier)
        self.add_class("pk-cast")

    def refresh(self) -> None:
        actor = self._trail.open_one(read(self.context.camp).world)
        changed, self._shown = actor != self._shown, actor
        # Each dossier has its own widgets, so that a late edit cannot land on the next actor.
        pages = (
            (DossierPage(self.context, actor, self._back, self._to_list),)
            if actor and changed
            else ()
        )
        for page in pages:
            page.refresh()
        if changed:
            self._dossier.replace(*pages)
        else:
            self._dossier.refresh()
        self._list.refresh()

    def _to_list(self) -> None:
        self._trail.actors.clear()
        self.refresh()

    def _back(self) -> None:
        world = read(self.context.camp).world
        self._trail.go_back(world)
        if self._trail.open_one(world):
            self.refresh()
        else:
            self._go_to(self._trail.tab)
