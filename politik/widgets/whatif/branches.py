"""The Branches page: fork, open, compare, adopt and discard."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.display.html import render
from politik.display.side_by_side import SideBySide, branch_title
from politik.storage.records import MAIN
from politik.whatif.branches import existing, steps_missing_from
from politik.widgets.kit import Board, Chart, Form, Html, ScreenContext, View, fields, section, show
from politik.widgets.whatif.settings import show_if_a_choice, system_field


def other_branches(context: ScreenContext) -> dict[str, str]:
    """The name of every branch but the one on the context, by its title."""
    camp = context.campaign
    names = [name for name in (MAIN, *camp.branches) if name != camp.branch_name]
    return {"the real campaign" if name == MAIN else f"“{name}”": name for name in names}


class BranchesPage(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._system = system_field(context, calendar=False)
        self._system.widget.description = "Turn of"
        fork = Form(
            context,
            "Try something out",
            [
                fields.text("name", "What if…", "the Duke is killed", wide=True),
                fields.number("turn", "From turn", "now"),
                self._system,
            ],
            {"Start a branch": self._fork},
            about="A branch is a copy with the same dice. Change it and play it in the other tabs; "
            "the real campaign is untouched.",
        )
        #: The branch compared with the one on the context, and an action that waits for a yes.
        self._compared = MAIN if context.campaign.branch_name != MAIN else ""
        self._asked = ("", "")
        actions = {
            "open": lambda name, _: context.switch(context.campaign.branch(name)),
            "compare": lambda name, _: self._compare(name),
            "adopt": lambda name, _: self._ask("adopt", name),
            "discard": lambda name, _: self._ask("discard", name),
            "cancel": lambda *_: self._ask("", ""),
            "confirm": lambda *_: self._confirm(),
        }
        self.board = Board(context, self._list, actions)
        self._listing = section("Your branches", self.board)
        self._comparison = View(
            View(Html(lambda: self._sides()._html())).add_class("pk-section"),
            section("The standings in both", Chart(context, lambda: self._sides().plot())),
            section("The two webs", Chart(context, lambda: self._sides().webs())),
        )
        self._controls = View(fork, self._listing)
        super().__init__(self._controls, self._comparison)

    def refresh(self) -> None:
        self._asked = ("", "")
        comparing = self._compared in other_branches(self.context).values()
        self._controls.refresh()
        show_if_a_choice(self._system)
        show(self._listing, bool(self.context.campaign.branches))
        show(self._comparison, comparing)
        if comparing:
            self._comparison.refresh()

    def _fork(self, name: str, turn: int | None, system: str) -> None:
        camp = self.context.campaign
        if (taken := existing(read(camp).store, name)) in camp.branches:
            raise PolitikError(f'There is a branch "{taken}" already. Choose another name.')
        self.context.switch(camp.fork(name, turn, None if turn is None else system))

    def _compare(self, name: str) -> None:
        self._compared = name
        self.refresh()

    def _sides(self) -> SideBySide:
        """The real campaign comes first, from whichever side one looks."""
        this, other = self.context.campaign, self.context.campaign.branch(self._compared)
        return other.side_by_side(this) if self._compared == MAIN else this.side_by_side(other)

    def _ask(self, action: str, name: str) -> None:
        self._asked = action, name
        self.board.refresh()

    def _confirm(self) -> None:
        (action, name), real = self._asked, self.context.campaign.branch(MAIN)
        if action == "adopt":
            real.adopt(name, replace=True)
            self.context.switch(real)
            self.context.message.say(f"“{name}” is now the real campaign. Undo takes that back.")
        elif action == "discard":
            real.discard(name)

    def _question(self) -> str:
        action, name = self._asked
        if action != "adopt":
            return "Throw it away? This cannot be undone."
        real, other = (read(self.context.campaign.branch(each)) for each in (MAIN, name))
        lost = len(steps_missing_from(other, real))
        dropped = f" That drops {counted(lost, 'step')} played since the fork." if lost else ""
        return f"Make it the real campaign?{dropped} You can undo this."

    def _list(self) -> Markup:
        camp = self.context.campaign
        rows = [
            {"name": name, "title": branch_title(name), "day": camp.branch(name).day}
            for name in (MAIN, *camp.branches)
        ]
        return render(
            "branch_list.html",
            rows=rows,
            here=camp.branch_name,
            compared=self._compared,
            action=self._asked[0],
            asked=self._asked[1],
            question=self._question(),
        )
