"""The week's board. Until the next step, each line can be changed, and the week is played anew."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.declarations import Row
from politik.core.names import fold
from politik.display.html import table_html
from politik.display.reports import Report
from politik.storage.records import Step
from politik.widgets.kit import Board, ScreenContext, calls, cells, present
from ..handle import InfluenceDice
from ..rules.odds import free_roll
from ..rules.state import Action, City
from ..rules.tables import ACTIVITIES, CONFLICT, DISCRETION, MASTERY, MUSTER, OPPRESSION

_ABSTAINS = "abstains"
_FORCED = "Discretion (forced)"
#: A success and a failure in brief, for the activities that score no points.
_RESULTS = {
    MUSTER: ("recruits", "deserters"),
    MASTERY: ("holds it", "loses it"),
    CONFLICT: ("inflicts casualties", "takes casualties"),
    OPPRESSION: ("holds it to a d4", "no effect"),
}


class WeekBoard(Board):
    def __init__(self, context: ScreenContext, handle: InfluenceDice) -> None:
        self._handle = handle
        actions = {"activity": self._set_activity, "target": self._aim, "outcome": self._call}
        super().__init__(context, self._html, actions)

    def _html(self) -> Markup:
        city = read(self._handle).state
        if step := calls.open_turn(self._handle):
            before = self._before(step)
            rows = [self._open_line(step, before, actor) for actor in before.active()]
            note = "Change any line, and the week is played again. The others keep their dice."
        else:
            rows = [self._line(actor, action) for actor, action in city.board.items()]
            note = ""
        empty = "Nobody acted." if self._handle.turn else "Play a week to fill the board."
        return table_html(rows, empty) + (cells.soft(note) if rows and note else "")

    def _line(self, actor: str, action: Action) -> Row:
        name_of, activity = read(self._handle).world.name_of, ACTIVITIES[action.activity]
        group = read(self._handle).state.matches().get(action.activity, []) if action.rolled else []
        return {
            "organization": name_of(actor),
            "activity": f"{action.activity} {activity.name}" if action.rolled else _FORCED,
            "target": name_of(action.target) if action.target else action.landmark,
            "outcome": calls.outcome_tag(action.success),
            "result": _result(action),
            "interacts_with": cells.together(
                *(cells.tag(name_of(other), "gold") for other in group if other != actor)
            ),
        }

    def _open_line(self, step: Step, before: City, actor: str) -> Row:
        """A line with controls, whose options are those that stood when the week began."""
        name, action = (
            read(self._handle).world.name_of(actor),
            read(self._handle).state.board.get(actor),
        )
        options = {str(n): f"{n} {ACTIVITIES[n].name}" for n in free_roll(before, actor)}
        if before.organizations[actor].forced_discretion:
            options = {str(DISCRETION): _FORCED}
        options[_ABSTAINS] = "Sits the week out"
        chosen = str(action.activity) if action else _ABSTAINS
        key = calls.line_key(step, actor)
        activity = cells.select("activity", key, f"Activity of {name}", options, chosen)
        if action is None:
            blank = dict.fromkeys(("target", "outcome", "result", "interacts_with"))
            return {"organization": name, "activity": activity, **blank}
        line = self._line(actor, action)
        if targets := self._targets(before, actor, action):
            called = calls.said_of(step, "targets", name) or ""
            aimed = next((it for it, title in targets.items() if fold(title) == fold(called)), "")
            by_chance = "Leave it to chance" if aimed else f"{line['target'] or 'None'} (by chance)"
            options = {"": by_chance, **targets}
            line["target"] = cells.select("target", key, f"Target of {name}", options, aimed)
        outcome = calls.outcome_select(step, actor, name, action.success)
        return line | {"activity": activity, "outcome": outcome}

    def _targets(self, before: City, actor: str, action: Action) -> dict[str, str]:
        if action.activity == MASTERY:
            return read(self._handle).things("landmark", before.landmarks)
        toward = ACTIVITIES[action.activity].toward
        legal = before.legal_targets(actor, toward) if toward else []
        return {other: read(self._handle).world.name_of(other) for other in legal}

    def _before(self, step: Step) -> City:
        world = read(self._handle).timeline.store.moment(step.parent)[0]
        city: City = world.systems[step.system].state
        return city

    def _set_activity(self, key: str, chosen: str) -> Report:
        step, actor, name = calls.line_to_amend(self._handle, key)
        absent = [each for each in step.arguments.get("abstain", ()) if fold(each) != fold(name)]
        rolls = (
            chosen != _ABSTAINS and not self._before(step).organizations[actor].forced_discretion
        )
        return self.context.campaign.amend(
            {name: [int(chosen)] if rolls else []},
            abstain=[*absent, name] if chosen == _ABSTAINS else absent,
            outcomes={name: None},
            targets={name: None},
        )

    def _aim(self, key: str, target: str) -> Report:
        step, actor, name = calls.line_to_amend(self._handle, key)
        action = read(self._handle).state.board.get(actor)
        targets = self._targets(self._before(step), actor, action) if action else {}
        aimed = present(targets, target) if target else None
        return self.context.campaign.amend(targets={name: aimed})

    def _call(self, key: str, outcome: str) -> Report:
        step, actor, name = calls.line_to_amend(self._handle, key)
        # A call adds or takes away dice, so faces typed after the activity would be misread.
        rolls = [roll for entry in step.entries for roll in entry.rolls if roll.roller == actor]
        kept = step.typed.get(actor, [])[: sum(roll.purpose == "activity" for roll in rolls)]
        return self.context.campaign.amend({name: kept}, outcomes={name: calls.as_call(outcome)})


def _result(action: Action) -> str:
    activity = ACTIVITIES[action.activity]
    if activity.track:
        return f"{'+' if action.success else '−'}{activity.points} {activity.track.title()}"
    if action.activity == MASTERY and not action.landmark:
        return "no landmark"
    won, lost = _RESULTS[action.activity]
    return won if action.success else lost
