"""The page that the dashboard opens on: what needs the GM now."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.dates import days_until, time_until
from politik.core.names import counted, heading
from politik.display.html import table_html
from politik.widgets.dashboard.setup import save_form, system_form
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import (
    Board,
    Html,
    Message,
    ScreenContext,
    View,
    When,
    button,
    cells,
    columns,
    row,
    section,
    show,
)
from politik.widgets.recent import Recent
from politik.widgets.suggestions import SuggestedView

MOST_NOTICES = 12
MOST_HOOKS = 3


class NowPage(View):
    def __init__(self, context: ScreenContext, open_system: Callable[[str], object]) -> None:
        self.context = context
        message = Message()
        self._play = button("Play a week", lambda: context.attempt(self._play_on, message), True)
        actions = {
            "open": lambda name, _: open_system(name),
            "play": lambda name, _: context.campaign[name].play_turn(),
        }
        story = View(
            row(self._play, Html(self._waiting)).add_class("pk-centred"),
            message,
            DecisionsView(context),
            SuggestedView(context),
            Recent(context),
        )
        self._hooks = Html()
        self._ideas = section("Ideas from the web", self._hooks)
        self._of_systems = View(
            section("In play", Board(context, self._systems, actions)),
            section("Clocks and gaps", Html(self._notices)),
        )
        side = View(
            When(lambda: context.camp.path is None, lambda: save_form(context)),
            self._of_systems,
            self._ideas,
        )
        self._running = columns(story, side)
        start = When(
            lambda: not context.camp.systems,
            lambda: system_form(context, open_system, "Start with a rule system"),
        )
        super().__init__(self._running, start)

    def _on_calendar(self) -> list[Handle[Any]]:
        return [handle for handle in self._handles() if read(handle).system.on_calendar]

    def _play_on(self) -> object:
        """A lone system plays its own turn, whose dice can then be typed over."""
        due = self._on_calendar()
        return due[0].play_turn() if len(due) == 1 else self.context.campaign.advance(weeks=1)

    def _handles(self) -> list[Handle[Any]]:
        return [self.context.camp[name] for name in self.context.camp.systems]

    def refresh(self) -> None:
        camp = self.context.camp
        show(self._running, bool(camp.systems or read(camp).cast()))
        show(self._of_systems, bool(camp.systems))
        due = self._on_calendar()
        show(self._play, bool(due))
        word = read(due[0]).system.turn_word if len(due) == 1 else "week"
        self._play.description = self._play.tooltip = f"Play a {word}"
        hooks = list(camp.hooks()["text"][:MOST_HOOKS]) if camp.systems else []
        self._hooks.put(
            Markup("").join(map(Markup('<div class="pk-entry">{}</div>').format, hooks))
        )
        show(self._ideas, bool(hooks))
        super().refresh()

    def _waiting(self) -> str:
        waiting = len(read(self.context.camp).world.questions)
        return f"{counted(waiting, 'decision')} to make." if waiting else "Nothing to decide."

    def _systems(self) -> Markup:
        rows = []
        for handle in self._handles():
            name, system = handle.name, read(handle).system
            days = read(handle).instance.due - self.context.camp.day
            due = f"in {counted(days, 'day')}" if days > 0 else "now"
            cast, word = len(read(handle).names()), system.turn_word
            state = read(handle).state
            playable = system.on_calendar and not (system.is_empty(state) or system.finished(state))
            rows.append(
                {
                    "system": cells.together(
                        heading(name), "" if name == system.kind else cells.soft(system.title)
                    ),
                    "in play": cast,
                    "played": counted(handle.turn, word),
                    "next": due if playable else "",
                    "": cells.together(
                        cells.press("open", name, f"Open {name}", "Open"),
                        cells.press("play", name, f"Play {name}", "Play alone") if playable else "",
                    ),
                }
            )
        return table_html(rows)

    def _notices(self) -> Markup:
        """The clocks nearest to running out, then those without a date, then the gaps."""
        found = []
        for handle in self._handles():
            system, name = read(handle).system, heading(handle.name)
            if system.is_empty(read(handle).state):
                found.append(((True, False, 0), name, f"No {system.member_word} yet.", ""))
            for notice in system.notices(read(handle).state, read(handle).world, handle.turn):
                left, clock = notice.turns_left, (read(handle).world, read(handle).instance)
                urgency = notice.kind == "gap", left is None, days_until(*clock, left or 0)
                span = time_until(*clock, left or 0)
                wait = f"{span} left" if span else "" if left is None else "due now"
                found.append((urgency, name, notice.text, wait))
        found.sort(key=lambda each: each[0])
        line = Markup('<div class="pk-entry pk-event">{}</div>')
        lines = [
            line.format(cells.together(cells.soft(name), text, wait and cells.tag(wait, "gold")))
            for _, name, text, wait in found[:MOST_NOTICES]
        ]
        if more := len(found) - len(lines):
            lines.append(cells.soft(f"And {more} more, on each system's page."))
        return Markup("").join(lines) or cells.soft("No clock is running, and nobody is idle.")
