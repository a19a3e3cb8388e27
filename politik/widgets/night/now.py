"""The page that the dashboard opens on, and the two buttons that carry a campaign on."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.display.reports import Report
from politik.widgets.kit import Message, ScreenContext, Tabs, View, button, columns, row, section
from politik.widgets.night.brief import BriefView
from politik.widgets.night.in_play import InPlay, is_playable, needs
from politik.widgets.night.note_box import NoteBox
from politik.widgets.night.record import record_page
from politik.widgets.recent import Recent

BRIEF, RECORD, DICE = "Brief", "Record the night", "Dice"


class NowPage(Tabs):
    """`set_up` builds the forms that a new campaign needs, which stand beside the brief."""

    def __init__(
        self,
        context: ScreenContext,
        open_system: Callable[[str], object],
        set_up: Callable[[], widgets.Widget],
    ) -> None:
        self._message = Message()
        self._box = NoteBox(context)
        self._end = button(
            "End the night",
            partial(self._carry_on, self._box.end_night),
            tooltip="The players have gone home. The next brief will tell of this night",
        )
        self._next = button(
            "Next week",
            partial(self._carry_on, self._move_on),
            tooltip="Move the date on, and play every turn that falls due",
        )
        pages: dict[str, Callable[[], widgets.Widget]] = {
            BRIEF: lambda: View(
                columns(BriefView(context), View(needs(context, open_system), set_up()))
            ),
            RECORD: lambda: record_page(context, self._box),
            DICE: lambda: View(
                columns(Recent(context), section("In play", InPlay(context, open_system)))
            ),
        }
        super().__init__(context, pages)
        bar = row(self._bar.add_class("pk-spring"), self._end, self._next)
        self.children = bar.add_class("pk-centred"), self._message, self._body
        self.add_class("pk-now")

    def refresh(self) -> None:
        self._message.refresh()
        lone = self._lone_system()
        unweekly = lone and read(lone).instance.turn_days != 7 and read(lone).system.turn_word
        self._next.description = f"Next {unweekly or 'week'}"
        recording = self.selected == RECORD
        self._end.button_style = "primary" if recording else ""
        self._next.button_style = "" if recording else "primary"
        super().refresh()

    def _lone_system(self) -> Handle[Any] | None:
        """It plays its own turn, whose dice can then be typed over."""
        camp = self.context.campaign
        handles = [camp[name] for name in camp.systems if read(camp[name]).system.on_calendar]
        return handles[0] if len(handles) == 1 and is_playable(handles[0]) else None

    def _move_on(self) -> Report:
        lone = self._lone_system()
        return lone.play_turn() if lone else self.context.campaign.advance(weeks=1)

    def _carry_on(self, step: Callable[[], Report]) -> None:
        """What is still in the box belongs to the night, and so is kept first."""
        reports: list[Report] = []

        def act() -> None:
            reports.extend([*self._box.keep_notes(), step()])

        if not self.context.attempt(act, self._message):
            return
        self._box.empty()
        if self.selected == RECORD:
            self.context.attempt(partial(self.select, BRIEF))
        warnings = [*dict.fromkeys(it for report in reports for it in report._screen_warnings)]
        if said := " ".join([reports[-1]._screen_remark, *warnings]).strip():
            self._message.say(said, "warning" if warnings else "")
