"""The Consequences page: a form that makes one, those that wait, and those that are over."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.aftermath import LEADERLESS
from politik.core.consequences import Consequence
from politik.display.html import renderer
from politik.widgets.deeds.when_form import WhenForm
from politik.widgets.kit import Board, Html, ScreenContext, View, cells, columns, section

render = renderer(__package__)

BUILT_IN = (
    "Some need no setting up. The dead and the retired act in no system. A group that loses its "
    f"leader loses {-LEADERLESS}, and you are asked who leads it now. You are also asked who turns "
    "on a known killer, and who takes a destroyed group's places."
)


class ConsequencesPage(View):
    def __init__(self, context: ScreenContext) -> None:
        def those(still_open: bool) -> list[Consequence]:
            every = read(context.camp).world.consequences.values()
            return [each for each in every if each.is_open == still_open]

        def over() -> list[Consequence]:
            return sorted(those(False), key=lambda each: -(each.day or 0))

        lists = columns(
            section("Waiting", ConsequenceList(context, lambda: those(True), "None waits.")),
            section("Fired, or over", ConsequenceList(context, over, "None yet.")),
        )
        super().__init__(WhenForm(context), lists, Html(cells.soft(BUILT_IN)))


class ConsequenceList(Board):
    def __init__(
        self, context: ScreenContext, listed: Callable[[], Iterable[Consequence]], empty: str = ""
    ) -> None:
        def html() -> Markup:
            world = read(context.camp).world
            return render("consequences.html", consequences=listed(), world=world, empty=empty)

        super().__init__(
            context,
            html,
            {"remove": lambda number, _: context.campaign.remove_consequence(int(number))},
            things=lambda: {key: key for key in read(context.camp).world.consequences},
        )
