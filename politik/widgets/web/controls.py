"""The controls around the web: its filters, and the slider that replays it."""

from collections.abc import Callable

from politik.campaign.reading import read
from politik.web.filters import Filter, labels_in
from politik.web.replay import Stop, stops_of
from politik.web.web import Web
from politik.widgets.kit import Html, ScreenContext, View, button, fields, lazy, row, show
from politik.widgets.kit.keeping import enter_again, entries_in

STRENGTHS = {"25 or more": 25, "50 or more": 50, "75 or more": 75, "100": 100}


class Filters(View):
    def __init__(
        self, context: ScreenContext, web: Callable[[], Web], on_change: Callable[[], object]
    ) -> None:
        self.context, self._web, self._on_change = context, web, on_change
        self._settling = False
        self.fields = {
            field.name: field
            for field in [
                fields.choice("system", "System", lambda: context.camp.systems, "All"),
                fields.choice("label", "Tie label", lambda: labels_in(web()), "Any"),
                fields.choice("strength", "Strength", STRENGTHS, "Any"),
                fields.thing("around", "Circle of", lambda: read(context.camp).cast(), "Everyone"),
                fields.flag("everyone", "Minor actors"),
            ]
        }
        self._left = context.keeping.keep(self, "filters", lambda: entries_in(self.fields.values()))
        for field in self.fields.values():
            field.widget.observe(self._changed, "value")
        super().__init__(row(*(field.widget for field in self.fields.values())))

    @property
    def value(self) -> Filter:
        values = {name: field.value for name, field in self.fields.items()}
        return Filter(**{name: value for name, value in values.items() if value})

    def refresh(self) -> None:
        self._settling = True
        try:
            for field in self.fields.values():
                field.refresh()
            left, self._left = self._left, None
            enter_again(self.fields.values(), left)
        finally:
            self._settling = False
        actors = self._web().actors.values()
        show(self.fields["system"].widget, bool(self.context.camp.systems))
        show(self.fields["everyone"].widget, any(node.minor for node in actors))

    def _changed(self, _: object) -> None:
        if not self._settling:
            self.context.attempt(self._on_change)


class Replay(View):
    """A notch for the start and for each turn, and a last one for the present, unmarked."""

    def __init__(self, context: ScreenContext, on_change: Callable[[], object]) -> None:
        self.context, self._on_change = context, on_change
        self._stops: list[Stop] = []
        self._settling = False
        self.slider = lazy.IntSlider(description="Replay", readout=False, max=0)
        self.slider.continuous_update = False
        self.slider.observe(self._changed, "value")
        self._title = Html().add_class("pk-web-moment")
        back = button("‹", lambda: self._move(-1), tooltip="A turn earlier", repeats=True)
        on = button("›", lambda: self._move(1), tooltip="A turn later", repeats=True)
        controls = row(self.slider.add_class("pk-spring"), back, on, self._title)
        super().__init__(controls.add_class("pk-centred"))

    @property
    def turns_ago(self) -> int | None:
        ago: int = len(self._stops) - 1 - self.slider.value
        return ago if ago >= 0 else None

    @property
    def title(self) -> str:
        return "Now" if self.turns_ago is None else self._stops[self.slider.value].title

    def refresh(self) -> None:
        stops = stops_of(read(self.context.camp))
        # Any step brings the GM back to the present, where its effect can be seen.
        if stops != self._stops:
            self._stops, self._settling = stops, True
            self.slider.max = len(stops)
            self.slider.value = len(stops)
            self._settling = False
        self._title.put(self.title)
        show(self, len(stops) > 1)

    def _move(self, notches: int) -> None:
        self.slider.value += notches

    def _changed(self, _: object) -> None:
        if not self._settling:
            self.context.attempt(self._on_change)
