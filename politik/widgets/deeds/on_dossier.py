"""A dossier's part in deeds: the control, who killed its actor, and their consequences."""

from collections.abc import Callable

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.killings import killing_of
from politik.display.dossier_facts import Facts
from politik.widgets.deeds.consequences import ConsequenceList
from politik.widgets.deeds.control import DeedFold
from politik.widgets.kit import Board, ScreenContext, View, When, cells, row, section


class DossierDeeds(View):
    """It stands under the name. The dossier places its `tools` and `consequences` itself."""

    def __init__(self, context: ScreenContext, actor: str, facts: Callable[[], Facts]) -> None:
        self.context, self._facts = context, facts
        folds = [] if context.for_players else [DeedFold(context, actor)]
        self.tools = tuple(row(fold.opener) for fold in folds)
        self.consequences = When(
            lambda: bool(facts().consequences),
            lambda: section("Consequences", ConsequenceList(context, lambda: facts().consequences)),
        )
        super().__init__(When(lambda: bool(facts().killed), self._killer), *folds)
        self.add_class("pk-unboxed")

    def _killer(self) -> Board:
        context = self.context
        actions = {
            "unmask": lambda name, _: context.campaign.reveal_killer(name),
            "mask": lambda name, _: context.campaign.reveal_killer(name, secret=True),
        }
        return Board(context, self._html, actions, True, lambda: read(context.camp).cast())

    def _html(self) -> Markup:
        facts, switch = self._facts(), Markup()
        if not self.context.for_players and (killing := killing_of(facts.world, facts.id)):
            action, words = (
                ("mask", "Make it a secret again")
                if killing.known
                else ("unmask", "Tell the world")
            )
            switch = cells.press(action, facts.id, words, words)
        return Markup('<div class="pk-note pk-warning">{} {}</div>').format(facts.killed, switch)
