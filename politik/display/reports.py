"""What every command returns: an account of what happened."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from markupsafe import Markup

from politik.core.calendar import mid_sentence
from politik.core.contract import system_of
from politik.core.corrections import corrected
from politik.core.dates import system_title, turn_name
from politik.core.journal import with_names
from politik.core.names import heading
from politik.core.voices import Voice, either, for_cell, for_screen, said
from politik.core.world import World
from politik.display.decisions import Decisions, open_decisions
from politik.display.html import in_cell, render
from politik.display.lines import cause_of, in_chains, lines_of
from politik.storage.reading import TimelineReader
from politik.storage.records import Step

MOST_SHOWN = 200
_TITLES = {
    "decide": "Decided",
    "decide_all": "Decided for you",
    "add": "Add system",
    "when": "Add consequence",
}


class Report:
    """What a command did. It shows itself in a cell, and `print` gives it as plain text.

    It has a `title`, the `branch` it happened on, the journal's `text` for it, any `warnings`,
    and the `decisions` that it opened.
    """

    def __init__(
        self,
        timeline: TimelineReader,
        steps: Sequence[Step] = (),
        title: str = "",
        remark: str = "",
    ) -> None:
        world = _world_after(steps[-1], timeline) if steps else timeline.world
        self.title = title or (step_title(steps[-1], world) if steps else "Nothing changed")
        self.branch = timeline.name
        #: These two keep both voices.
        self._remark = remark
        self._warnings = [
            with_names(each, world.name_of) for step in steps for each in step.warnings
        ]
        self.decisions = Decisions()
        if steps:
            asked = timeline.store.document(steps[0].parent)["questions_asked"]
            self.decisions += [
                decision
                for decision in open_decisions(timeline, after=asked, world=world)
                if str(decision.id) in timeline.world.questions
            ]
        self._world = world
        marks = timeline.store.moment(timeline.branch.head)[0].marks
        self._entries = [
            (key, entry)
            for step in steps
            for position, written in enumerate(step.entries, start=1)
            if (entry := corrected(marks, key := f"{step.id}.{position}", written))
        ]

    @property
    def remark(self) -> str:
        """A word about the call itself, such as why it changed nothing."""
        return for_cell(self._remark)

    @remark.setter
    def remark(self, remark: str) -> None:
        self._remark = remark

    @property
    def warnings(self) -> list[str]:
        """What you should know, though the work was done."""
        return said(self._warnings, for_cell)

    @warnings.setter
    def warnings(self, warnings: Iterable[str]) -> None:
        self._warnings = list(warnings)

    @property
    def _screen_remark(self) -> str:
        return for_screen(self._remark)

    @property
    def _screen_warnings(self) -> list[str]:
        return said(self._warnings, for_screen)

    @property
    def text(self) -> str:
        """Its journal entries, one to a line, with their dice."""
        return "\n".join(entry.text(self._world.name_of) for _, entry in self._entries)

    def __repr__(self) -> str:
        title = self.title if self.branch == "main" else f"{self.title} (what if: {self.branch})"
        asked = [f"Decision {each.id}: {each.prompt}" for each in self.decisions]
        return "\n".join(filter(None, [title, self.remark, self.text, *self.warnings, *asked]))

    def _keep_only(self, system: str) -> None:
        """A system's own entries, with whatever follows from them and whatever led to them."""
        kept: set[str] = set()
        for key, entry in self._entries:
            if entry.system == system or cause_of(key, entry) in kept:
                kept.add(key)
        for key, entry in reversed(self._entries):
            if key in kept:
                kept.add(cause_of(key, entry))
        self._entries = [pair for pair in self._entries if pair[0] in kept]

    def _html(
        self, editable: str = "", decisions: bool = True, voice: Voice = for_screen
    ) -> Markup:
        """With `editable`, a control's key for the step, its dice can be typed over."""
        latest = self._entries[-MOST_SHOWN:]
        lines = in_chains(lines_of(self._world, latest), latest)
        hidden = len(self._entries) - len(lines)
        return render(
            "report.html",
            report=self,
            remark=voice(self._remark),
            warnings=said(self._warnings, voice),
            lines=lines,
            hidden=hidden,
            dated=len(
                {(line.system, line.turn) for line in lines if line.system and not line.depth}
            )
            > 1,
            editable="" if hidden else editable,
            decisions=self.decisions if decisions else [],
        )

    def _repr_html_(self) -> str:
        return in_cell(self._html(voice=for_cell))


def _world_after(step: Step, timeline: TimelineReader) -> World:
    """As the step left it, but with everyone under the name that they have now."""
    world, now = timeline.store.moment(step.id)[0], timeline.world.actors
    renamed = {
        key: replace(actor, name=now[key].name)
        for key, actor in world.actors.items()
        if key in now and now[key].name != actor.name
    }
    return replace(world, actors=world.actors | renamed) if renamed else world


def step_title(step: Step, world: World) -> str:
    if step.command == "advance":
        date = mid_sentence(world.date(brief=True))
        return f"{_passing(step.arguments.get('days', 0))}, to {date}"
    if step.command == "play_turn" and step.system in world.systems:
        instance = world.systems[step.system]
        turn = instance.turn - system_of(instance).counts_turn_last
        return f"{system_title(world, step.system)}, {turn_name(world, step.system, turn)}"
    return _TITLES.get(step.command, heading(step.command))


def _passing(days: int) -> str:
    number, unit = (days // 7, "week") if days and not days % 7 else (days, "day")
    return f"A {unit} passes" if number == 1 else f"{number} {unit}s pass"


def report_of(timeline: TimelineReader, step: Step | None, repeated: bool = False) -> Report:
    if step and repeated:
        remark = either(
            "This call was made before, so nothing changed. again=True makes it anew.",
            "This was done before, so nothing changed.",
        )
        return Report(timeline, [step], "Already done", remark)
    return Report(timeline, [step] if step else [])
