"""The Consequences page: those that wait, those that are over, and the forms for them."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.aftermath import LEADERLESS
from politik.core.consequences import Consequence
from politik.display.html import renderer
from politik.widgets.deeds.change_form import ChangeForm
from politik.widgets.deeds.when_form import WhenForm
from politik.widgets.kit import Board, Html, ScreenContext, View, cells, columns, section, show

render = renderer(__package__)

BUILT_IN = (
    "Some need no setting up. The dead and the retired act in no system. A group that loses its "
    f"leader loses {-LEADERLESS}, and you are asked who leads it now. You are also asked who turns "
    "on a known killer, and who takes a destroyed group's places."
)


class ConsequencesPage(View):
    """While one is being changed, its form is all that the page shows."""

    def __init__(self, context: ScreenContext) -> None:
        self.context = context

        def those(still_open: bool) -> list[Consequence]:
            every = read(context.camp).world.consequences.values()
            return [each for each in every if each.is_open == still_open]

        def over() -> list[Consequence]:
            return sorted(those(False), key=lambda each: -(each.day or 0))

        waiting = ConsequenceList(context, lambda: those(True), "None waits.", self._change)
        lists = columns(
            section("Waiting", waiting),
            section("Fired, or over", ConsequenceList(context, over, "None yet.")),
        )
        self._usual = View(WhenForm(context), lists, Html(cells.soft(BUILT_IN)))
        super().__init__(self._usual)
        self._changing: Consequence | None = None
        if left := context.keeping.keep(self, "changing", lambda: self._changing):
            self._turn_to(left)
        self._place = context.keeping.place

    def _change(self, consequence: Consequence | None = None) -> None:
        # So that what is typed is found again after a switch, when the page builds the form.
        with self.context.keeping.at(self._place):
            self._turn_to(consequence)
        self.refresh()

    def _turn_to(self, consequence: Consequence | None) -> None:
        self._changing = consequence
        forms = [ChangeForm(self.context, consequence, self._change)] if consequence else []
        self.replace(self._usual, *forms)
        show(self._usual, not forms)


class ConsequenceList(Board):
    def __init__(
        self,
        context: ScreenContext,
        listed: Callable[[], Iterable[Consequence]],
        empty: str = "",
        on_change: Callable[[Consequence], None] | None = None,
    ) -> None:
        def html() -> Markup:
            world = read(context.camp).world
            shown = {"world": world, "empty": empty, "can_change": bool(on_change)}
            return render("consequences.html", consequences=listed(), **shown)

        actions: dict[str, Callable[[str, None], object]] = {
            "remove": lambda number, _: context.campaign.remove_consequence(int(number))
        }
        if on_change:
            actions["change"] = lambda key, _: on_change(read(context.camp).world.consequences[key])

        super().__init__(
            context,
            html,
            actions,
            things=lambda: {key: key for key in read(context.camp).world.consequences},
        )
