"""What a forecast or a search for levers plays: which system, how far, and on what assumptions."""

from collections.abc import Iterable
from typing import Any

from politik.campaign.campaign import Campaign
from politik.campaign.handle import Handle
from politik.campaign.reading import read, scenario_of
from politik.core.errors import PolitikError
from politik.core.names import heading
from politik.core.policy import assumptions_of
from politik.whatif.replaying import Origin
from politik.whatif.running import default_runs
from politik.whatif.scenario import Scenario
from politik.widgets.house_rules import rule_fields
from politik.widgets.kit import Form, ScreenContext, View, fields, show


def system_field(context: ScreenContext, calendar: bool) -> fields.Field:
    """With `calendar`, a campaign of several systems is offered as a whole, which reads as None."""

    def options() -> dict[str, str]:
        camp = context.campaign
        mixed = calendar and sum(read(camp[name]).system.on_calendar for name in camp.systems) > 1
        whole = {"The whole calendar": ""} if mixed else {}
        return whole | {name: name for name in camp.systems}

    return fields.choice("system", "System", options)


def show_if_a_choice(field: fields.Field) -> None:
    show(field.widget, len(field.widget.options) != 1)


class Settings(View):
    """Its `fields` and `toggle` go in a page's form. It shows the assumptions and house rules."""

    def __init__(self, context: ScreenContext, calendar: bool) -> None:
        super().__init__()
        self.context = context
        self.system = system_field(context, calendar)
        self._ahead = fields.number("ahead", "Turns ahead")
        self.runs = fields.number("runs", "Futures")
        self.fields = [self._ahead, self.runs]
        self.toggle = fields.flag("more", "Change assumptions or house rules")
        self._forms: dict[str, tuple[Form, Form]] = {}
        self._place = context.keeping.place
        self._made_for: list[tuple[str, str]] = []
        for field in (self.system, self.toggle):
            field.widget.observe(lambda _: context.attempt(self.refresh), "value")

    def handles(self) -> list[Handle[Any]]:
        camp, chosen = self.context.campaign, self.system.value
        if chosen:
            return [camp[chosen]] if chosen in camp else []
        return [camp[name] for name in camp.systems if read(camp[name]).system.on_calendar]

    def refresh(self) -> None:
        show_if_a_choice(self.system)
        show(self, self.toggle.value)
        self._show_defaults()
        handles = self.handles()
        made_for = [(handle.name, read(handle).system.kind) for handle in handles]
        if made_for != self._made_for:
            self._made_for = made_for
            with self.context.keeping.at(self._place):
                self._forms = {it.name: self._make_forms(it, len(handles) > 1) for it in handles}
            self.replace(*(form for pair in self._forms.values() for form in pair))
        super().refresh()

    def _show_defaults(self) -> None:
        try:
            _, usual = self._scenario(self.context.campaign, None, {}, {})
        except PolitikError:
            return  # Asking for the forecast says why there can be none.
        word, ahead = usual.system(usual.schedule[0]).turn_word, len(usual.schedule)
        if usual.until is not None:
            word, ahead = "week", round((usual.until - usual.world.day) / 7)
        self._ahead.widget.description = f"{heading(word)}s ahead"
        self._ahead.widget.placeholder = str(ahead)
        if self.runs.widget.description == "Futures":
            self.runs.widget.placeholder = str(default_runs(usual))

    def _make_forms(self, handle: Handle[Any], named: bool) -> tuple[Form, Form]:
        of = f" in {handle.name}" if named else ""
        choices = [
            fields.choice(
                key, heading(each.about), {v: k for k, v in each.choices.items()}, wide=True
            )
            for key, each in assumptions_of(read(handle).system).items()
        ]
        for choice in choices:
            choice.widget.add_class("pk-half")  # Their labels are whole phrases.
        rules = rule_fields(handle)
        return Form(self.context, f"Assumed{of}", choices, {}), Form(
            self.context,
            f"House rules to try{of}",
            rules,
            {},
            about="A change here is tried, and not kept.",
            load=lambda: _values_of(handle, rules),
            keys=0,
        )

    def tried_rules(self) -> dict[str, dict[str, Any]]:
        changes = {name: rules.values() for name, (_, rules) in self._forms.items()}
        return {name: each for name, each in changes.items() if each}

    def scenario(self, camp: Campaign, trying_rules: bool = True) -> tuple[Origin, Scenario]:
        policy = {name: assumed.values() for name, (assumed, _) in self._forms.items()}
        rules = self.tried_rules() if trying_rules else {}
        if self._ahead.value is not None and self._ahead.value < 1:
            raise PolitikError(f"{self._ahead.widget.description} should be 1 or more.")
        return self._scenario(camp, self._ahead.value, policy, rules)

    def _scenario(
        self, camp: Campaign, ahead: int | None, policy: dict[str, Any], rules: dict[str, Any]
    ) -> tuple[Origin, Scenario]:
        if name := self.system.value:
            return scenario_of(camp[name], ahead, policy.get(name), rules.get(name))
        # A system with no turn in so short a time has nothing to assume.
        playing = scenario_of(camp, ahead, None, rules)[1].policies
        assumed = {name: policy[name] for name in playing if name in policy}
        return scenario_of(camp, ahead, assumed, rules)


def _values_of(handle: Handle[Any], wanted: Iterable[fields.Field]) -> dict[str, Any]:
    rules = handle.rules
    return {field.name: rules[field.name] for field in wanted}
