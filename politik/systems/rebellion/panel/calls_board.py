"""The checks of the month just played, each of which the GM may call instead."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import Board, ScreenContext, calls, show
from ..handle import Rebellion


class CallsBoard(Board):
    def __init__(self, context: ScreenContext, handle: Rebellion) -> None:
        self._handle = handle
        super().__init__(context, self._html, {"outcome": self._call})
        self.add_class("pk-section")

    def _html(self) -> Markup:
        step, name_of = calls.open_turn(self._handle), read(self._handle).world.name_of
        checks = [entry for entry in step.entries if entry.outcome] if step else []
        show(self, bool(checks))
        if step is None:
            return Markup("")
        rows = [
            {
                "affiliation": name_of(actor),
                "power": " → ".join([str(entry.facts["power"]), *map(name_of, entry.actors[1:])]),
                "outcome": calls.outcome_select(
                    step, actor, name_of(actor), entry.outcome == "success"
                ),
            }
            for entry in checks
            for actor in entry.actors[:1]
        ]
        return Markup('<div class="pk-heading">Overrule the dice</div>') + table_html(rows)

    def _call(self, key: str, outcome: str) -> Report:
        *_, name = calls.line_to_amend(self._handle, key)
        return self.context.campaign.amend({name: []}, outcomes={name: calls.as_call(outcome)})
