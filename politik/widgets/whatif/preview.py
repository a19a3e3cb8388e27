"""The Preview page: the next turn as it will go, not kept."""

from politik.widgets.kit import Form, Html, ScreenContext, View, show
from politik.widgets.whatif.settings import show_if_a_choice, system_field


class PreviewPage(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._system = system_field(context, calendar=True)
        self._report = Html()
        self._frame = View(self._report).add_class("pk-section")
        form = Form(
            context,
            "What will the next turn bring?",
            [self._system],
            {"Preview the next turn": self._preview},
            about="A spoiler: it uses the campaign's real dice. Nothing is kept.",
        )
        super().__init__(form, self._frame)

    def refresh(self) -> None:
        super().refresh()
        show_if_a_choice(self._system)
        show(self._frame, False)

    def _preview(self, system: str | None) -> None:
        camp = self.context.campaign
        self._report.put((camp[system] if system else camp).preview()._html())
        show(self._frame, True)
