"""The web as it stood after each past turn, and what changed from one to the next."""

from dataclasses import dataclass, field

from politik.core.play import play_turn
from politik.core.table import Table
from politik.core.world import World
from politik.storage.reading import TimelineReader
from politik.storage.records import ROOT, Step
from politik.web.web import Pair, Web, feeling_text


@dataclass(frozen=True, slots=True)
class Stop:
    """A moment at which a turn was over, with all that the GM did before the next one."""

    title: str
    step: int
    #: For a moment inside a step that played many turns: the systems played since `step`.
    played: tuple[str, ...] = ()
    count: int = 0
    rerolls: int = 0


def stops_of(timeline: TimelineReader) -> list[Stop]:
    """From the start to the present. In a campaign with no system, each `advance` is a turn."""
    stops, title, before = [], "The start", ROOT
    for step in timeline.steps():
        if step.follows is None and (titles := _turns_in(step, timeline.world)):
            played = tuple(reading.system for reading in step.readings)
            for count, following in enumerate(titles):
                stops.append(Stop(title, before, played, count, step.rerolls))
                title = following
        before = step.id
    return [*stops, Stop(title, before)]


def _turns_in(step: Step, world: World) -> list[str]:
    if step.command == "advance" and step.readings:
        return [f"{reading.system}, turn {reading.turn + 1}" for reading in step.readings]
    if not step.readings and step.command != "advance":
        return []
    values = {tuple(path): value[0] for verb, path, *value in step.patch if verb == "set"}
    turns = [
        f"{path[1]}, turn {value}"
        for path, value in values.items()
        if len(path) == 3 and path[::2] == ("systems", "turn")
    ]
    return turns[-1:] or [
        world.date(value, brief=True) for path, value in values.items() if path == ("day",)
    ]


def world_at(timeline: TimelineReader, stop: Stop) -> World:
    world = timeline.store.moment(stop.step)[0]
    if stop.count:
        # A save holds only the end of an `advance`. The dice are keyed, so they fall as they did.
        world = world.copy()
        table = Table(world, timeline.store.header.seed, stop.rerolls)
        for system in stop.played[: stop.count]:
            play_turn(table, system)
    return world


@dataclass(frozen=True, slots=True)
class Changes:
    #: Each direction whose sentiment differs, before and after. None is no tie.
    ties: dict[Pair, tuple[int | None, int | None]] = field(default_factory=dict)
    #: For each actor whose main metric moved: its name, and its value before and after.
    power: dict[str, tuple[str, float, float]] = field(default_factory=dict)
    arrived: tuple[str, ...] = ()
    left: tuple[str, ...] = ()

    def sentences(self) -> list[str]:
        """The biggest swings first."""
        swings = sorted(
            self.ties.items(), key=lambda tie: -abs((tie[1][1] or 0) - (tie[1][0] or 0))
        )
        return [
            *(f"{name} enters." for name in self.arrived),
            *(f"{name} is out of play." for name in self.left),
            *(
                f"{source} toward {target}: {_feeling(old)} → {_feeling(new)}."
                for (source, target), (old, new) in swings
            ),
            *(
                f"{name}: {metric} {old:g} → {new:g}."
                for name, (metric, old, new) in self.power.items()
            ),
        ]


def _feeling(sentiment: int | None) -> str:
    return "no tie" if sentiment is None else feeling_text(sentiment)


def changes_between(before: Web, after: Web) -> Changes:
    """Actors go by their later names, so a rename is no change."""
    names = {node.id: name for name, node in after.actors.items()}
    renamed = {name: names.get(node.id, name) for name, node in before.actors.items()}
    earlier = {renamed[name]: node for name, node in before.actors.items()}
    old = {(renamed[a], renamed[b]): ties[0].sentiment for (a, b), ties in before.ties.items()}
    new = {pair: ties[0].sentiment for pair, ties in after.ties.items()}
    power = {}
    for name, node in after.actors.items():
        was = {each.system: each.value for each in earlier.get(name, node).standings}
        for each in node.standings:
            if was.get(each.system, each.value) != each.value:
                power[name] = (each.metric, was[each.system], each.value)
    in_play = {name for name, node in after.actors.items() if node.active}
    return Changes(
        {
            pair: (old.get(pair), new.get(pair))
            for pair in new | old
            if old.get(pair) != new.get(pair)
        },
        power,
        tuple(name for name in after.actors if name not in earlier),
        tuple(name for name, node in earlier.items() if node.active and name not in in_play),
    )
