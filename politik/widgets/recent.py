"""What happened lately, with the last step's dice open to be typed over."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import GM, GM_ID
from politik.core.campaign_commands import CAMPAIGN_COMMANDS
from politik.core.errors import PolitikError
from politik.display.reports import Report
from politik.storage.records import Step
from politik.widgets.kit import Board, ScreenContext, cells
from politik.widgets.kit.calls import step_to_amend, turn_key

MOST_STEPS = 5
#: How far back to look for a system's last turn.
MOST_SEARCHED = 200
TURNS = ("play_turn", "advance")


class Recent(Board):
    """The steps since the last turn of one system, or of any, latest first."""

    def __init__(self, context: ScreenContext, system: str | None = None) -> None:
        self._system = system
        super().__init__(
            context,
            self._html,
            {"die": self._type_over, "reroll": self._reroll},
        )

    def _steps(self) -> list[Step]:
        timeline = read(self.context.camp)
        found: list[Step] = []
        for _, step in zip(
            range(MOST_SEARCHED), timeline.store.story(timeline.branch.head), strict=False
        ):
            entries = [each for each in step.entries if self._system in (None, each.system)]
            if not entries or (step.fingerprint and not timeline.world.day):
                continue
            # Another system's turn may have reached this one, through a consequence.
            if step.command in TURNS and not all(each.because for each in entries):
                return [*found, step]
            if len(found) < MOST_STEPS:
                found.append(step)
        return found

    def _html(self) -> Markup:
        timeline = read(self.context.camp)
        parts = []
        for step in self._steps():
            latest = step.id == timeline.branch.head != timeline.branch.base
            # A step of many commands, such as an import, cannot be played again.
            latest = latest and bool(step.system or step.command in CAMPAIGN_COMMANDS)
            rolled = latest and any(entry.rolls for entry in step.entries)
            report = Report(timeline, [step])
            if step.command not in TURNS:
                # Its entries speak for themselves.
                report.title = ""
            # A deed or a new date reaches every system, and a system's page tells its own part.
            if in_part := self._system not in (None, step.system):
                report._keep_only(self._system or "")
            editable = (
                turn_key(step) if rolled and not in_part and step.command != "advance" else ""
            )
            tools = _tools(step, bool(editable)) if rolled else ""
            story = report._html(editable, decisions=False)
            parts.append(Markup('<div class="pk-step">{}{}</div>').format(tools, story))
        return Markup("").join(parts) or Markup(
            '<div class="pk-empty">What happens will be told here, with every die.</div>'
        )

    def _reroll(self, key: str, _: None) -> None:
        step_to_amend(read(self.context.campaign), key)
        self.context.campaign.reroll()

    def _type_over(self, key: str, typed: str) -> None:
        if not typed.strip().isdecimal():
            raise PolitikError(f'A die\'s face is a whole number, not "{typed}".')
        drawn_for, place, roller = key.split(":", 2)
        position, campaign = int(place), self.context.campaign
        step = step_to_amend(read(campaign), drawn_for)
        before = step.typed.get(GM_ID if roller == GM else read(campaign).world.find(roller), [])
        faces = [*[*before, *[None] * position][:position], int(typed)]
        try:
            campaign.amend({roller: faces + before[position + 1 :]})
        except PolitikError:
            # The new face may lead elsewhere, where the faces typed after it have no use.
            campaign.amend({roller: faces})


def _tools(step: Step, editable: bool) -> Markup:
    reroll = cells.press("reroll", turn_key(step), "Reroll", "Reroll")
    advice = "Type over any die, or" if editable else ""
    return Markup('<div class="pk-step-tools pk-soft">{} {}</div>').format(advice, reroll)
