"""The Branches page: fork, open, compare, adopt and discard."""

from functools import partial

from markupsafe import Markup

from politik.campaign.clicks import click_title
from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import counted
from politik.display.html import render
from politik.display.reports import Report
from politik.display.side_by_side import SideBySide, branch_title
from politik.storage.records import MAIN
from politik.whatif.branches import existing, steps_missing_from
from politik.widgets.kit import (
    Board,
    Chart,
    Form,
    Html,
    Question,
    ScreenContext,
    View,
    fields,
    section,
    show,
)
from politik.widgets.whatif.settings import show_if_a_choice, system_field


def spoken_name(branch: str) -> str:
    return "the real campaign" if branch == MAIN else f"“{branch}”"


def other_branches(context: ScreenContext) -> dict[str, str]:
    """The name of every branch but the one on the context, by its title."""
    camp = context.campaign
    names = [name for name in (MAIN, *camp.branches) if name != camp.branch_name]
    return {spoken_name(name): name for name in names}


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
        #: The branch compared with the one on the context.
        self._compared = MAIN if context.campaign.branch_name != MAIN else ""
        self._question = Question(context, echo=True)
        actions = {
            "open": lambda name, _: context.switch(context.campaign.branch(name)),
            "compare": lambda name, _: self._compare(name),
            "adopt": lambda name, _: self._ask_to_adopt(name),
            "discard": lambda name, _: self._ask_to_discard(name),
        }
        self.board = Board(context, self._list, actions)
        self._listing = section("Your branches", self.board, self._question)
        self._comparison = View(
            View(Html(lambda: self._sides()._html())).add_class("pk-section"),
            section("The standings in both", Chart(context, lambda: self._sides().plot())),
            section("The two webs", Chart(context, lambda: self._sides().webs())),
        )
        self._controls = View(fork, self._listing)
        super().__init__(self._controls, self._comparison)

    def refresh(self) -> None:
        comparing = self._compared in other_branches(self.context).values()
        self._controls.refresh()
        show_if_a_choice(self._system)
        show(self._listing, bool(self.context.campaign.branches))
        show(self._comparison, comparing)
        if comparing:
            self._comparison.refresh()

    def _fork(self, name: str, turn: int | None, system: str) -> None:
        camp = self.context.campaign
        if not name:
            raise PolitikError("Name the branch first, under “What if…”.")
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

    def _played_only_on(self, name: str, other: str) -> str:
        """The steps that one branch has and another lacks, in words. Empty if there are none."""
        this, that = (read(self.context.campaign.branch(each)) for each in (name, other))
        if not (steps := steps_missing_from(that, this)):
            return ""
        last = click_title(this, steps[-1]).rstrip(".")
        return f"{counted(len(steps), 'step')} ({'the last: ' * (len(steps) > 1)}{last})"

    def _ask_to_adopt(self, name: str) -> None:
        lost = self._played_only_on(MAIN, name)
        if not lost and not self._played_only_on(name, MAIN):
            self._question.refresh()
            self.board.message.say(f"The real campaign already has all of “{name}”.")
            return
        dropped = f" That drops {lost} that the branch does not have." if lost else ""
        question = f"Make “{name}” the real campaign?{dropped} You can undo this."
        self._question.ask(question, "Yes, adopt", partial(self._adopt, name))

    def _adopt(self, name: str) -> Report:
        real = self.context.campaign.branch(MAIN)
        real.adopt(name, replace=True)
        self.context.switch(real)
        remark = f"“{name}” is now the real campaign. Undo takes that back."
        return Report(read(real), title="Adopted", remark=remark)

    def _ask_to_discard(self, name: str) -> None:
        lost = self._played_only_on(name, MAIN)
        loss = f"That loses {lost} for good." if lost else "It has nothing of its own."
        discard = partial(self.context.campaign.branch(MAIN).discard, name)
        self._question.ask(f"Throw “{name}” away? {loss}", "Yes, discard", discard)

    def _list(self) -> Markup:
        camp = self.context.campaign
        rows = [
            {"name": name, "title": branch_title(name), "date": camp.branch(name).date}
            for name in (MAIN, *camp.branches)
        ]
        return render(
            "branch_list.html",
            rows=rows,
            here=camp.branch_name,
            compared=self._compared,
        )
