"""The list of everyone: to sort, to add to, and to edit several at once."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.actors import Kind
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.names import fold, heading
from politik.core.people import fates_of, kinds_of, members_by_group
from politik.core.world import World
from politik.display.dossier_facts import KIND_WORDS
from politik.widgets.cast.parts import KINDS, name_link, render
from politik.widgets.cast.several import SeveralForm
from politik.widgets.kit import Board, Form, Picker, ScreenContext, View, When, fields, present, row
from politik.widgets.kit.board import Handler

PAGE = 50
#: With more columns than this, a description would squeeze the names.
ROOMY = 8


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    #: By actor's id. Those with none come last, whichever way it is sorted.
    values: dict[str, str] | dict[str, int | float]
    #: The system, of a standing.
    system: str = ""


class CastList(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self._ticked: set[str] = set()
        self._skipped = 0
        self._order = context.keeping.keep(self, "order", lambda: self._order) or ("name", False)
        self._words = fields.text("words", "Narrow the list", "a name, a group, a word", wide=True)
        self._kind = fields.choice("kind", "Of the kind", KINDS, "Any")
        self._system = fields.choice("system", "Playing in", lambda: context.camp.systems, "Any")
        pickers = [
            Picker(context, field, partial(self._turn_to, 0))
            for field in (self._words, self._kind, self._system)
        ]
        filters = row(
            *pickers[:2],
            When(lambda: bool(context.camp.systems), lambda: pickers[2]),
        ).add_class("pk-cast-filters")
        actions: dict[str, Handler] = {
            "sort": self._sort,
            "page": lambda step, _: self._turn_to(self._skipped + int(step) * PAGE),
            "star": lambda actor, _: self._star(actor, True),
            "unstar": lambda actor, _: self._star(actor, False),
            "tick": lambda actor, on: self._tick({actor}, on),
            "tick_all": lambda _, on: self._tick(
                set(self._listed()[1]) if on else self._ticked, on
            ),
        }
        self.board = Board(context, self._html, actions)
        self._several = When(
            lambda: bool(self._chosen()), lambda: SeveralForm(context, self._chosen)
        ).add_class("pk-several")
        adding = [] if context.for_players else [self._adding_form()]
        super().__init__(*adding, filters, self.board, self._several)

    def _chosen(self) -> dict[str, str]:
        """The names of those ticked, by id. Whoever the filters hide is left alone."""
        if not self._ticked:
            return {}
        name_of = read(self.context.camp).world.name_of
        return {key: name_of(key) for key in self._listed()[1] if key in self._ticked}

    def _star(self, actor: str, starred: bool) -> object:
        camp = self.context.camp
        return camp.edit_actor(present(read(camp).cast(), actor), starred=starred)

    def _tick(self, actors: set[str], on: bool) -> None:
        self._ticked = self._ticked | actors if on else self._ticked - actors
        self._turn_to(self._skipped)

    def _sort(self, column: str, _: None) -> None:
        """A standing goes from the highest down at first, and a second click turns it round."""
        again = column == self._order[0]
        self._order = column, not self._order[1] if again else "/" in column
        self._turn_to(0)

    def _turn_to(self, skipped: int) -> None:
        self._skipped = max(0, skipped)
        self.board.refresh()
        self._several.refresh()

    def _listed(self) -> tuple[dict[str, Column], list[str]]:
        timeline = read(self.context.camp)
        world, names = timeline.world, timeline.cast()
        columns = _columns(world, names, self._system.value)
        kinds, words = kinds_of(world), fold(self._words.value).split()
        instance = world.systems.get(self._system.value)
        playing = system_of(instance).members(instance.state) if instance else names

        def mentions_all(key: str) -> bool:
            actor, groups = world.actors[key], columns["groups"].values.get(key, "")
            aliases = " ".join(alias.text for alias in actor.aliases)
            text = f"{actor.name} {aliases} {actor.about} {groups}".casefold()
            return all(word in text for word in words)

        keys = [
            key
            for key in names
            if key in playing and self._kind.value in (None, kinds[key]) and mentions_all(key)
        ]
        column, falling = self._order
        values = columns.get(column, columns["name"]).values
        valued = sorted(
            (key for key in keys if key in values),
            key=lambda key: fold(it) if isinstance(it := values[key], str) else it,
            reverse=falling,
        )
        return columns, valued + [key for key in keys if key not in values]

    def _html(self) -> Markup:
        world = read(self.context.camp).world
        columns, keys = self._listed()
        self._skipped = min(self._skipped, max(len(keys) - 1, 0) // PAGE * PAGE)
        filled = {key: it for key, it in columns.items() if it.values}
        return render(
            "list.html",
            columns=filled,
            roomy=len(filled) <= ROOMY,
            keys=keys[self._skipped : self._skipped + PAGE],
            actors=world.actors,
            fates=fates_of(world),
            order=self._order,
            ticked=self._ticked,
            all_ticked=self._ticked.issuperset(keys),
            first=self._skipped + 1,
            total=len(keys),
            anyone=bool(columns["name"].values),
            editable=not self.context.for_players,
            name_link=name_link,
        )

    def _adding_form(self) -> Form:
        def add(name: str, kind: Kind, about: str, secret: bool) -> object:
            # Typing a secret actor's name again must not reveal them.
            if read(self.context.camp).world.lookup(name):
                raise PolitikError(f'"{name}" is in the campaign already.')
            return self.context.camp.add_actor(name, secret, again=True, kind=kind, about=about)

        typed = [
            fields.text("name", "Name"),
            fields.choice("kind", "Kind", KINDS),
            fields.text("about", "What anyone knows", "optional", wide=True),
            fields.flag("secret", "Secret actor"),
        ]
        return Form(self.context, "Add an actor", typed, {"Add actor": add})


def _columns(world: World, names: dict[str, str], only: str | None) -> dict[str, Column]:
    """With the standings of every system, or of `only` one."""
    groups: dict[str, list[str]] = {}
    for group, members in members_by_group(world).items():
        for key in members:
            groups.setdefault(key, []).append(names[group])
    columns = {
        "name": Column("Name", names),
        "kind": Column("Kind", {key: KIND_WORDS[it] for key, it in kinds_of(world).items()}),
        "groups": Column("Belongs to", {key: ", ".join(it) for key, it in groups.items()}),
    }
    for name, instance in world.systems.items():
        if only in (None, name):
            system = system_of(instance)
            rows = system.rows(instance.state, world)
            metrics = [it for it in system.metrics_of(instance.state) if not it.of_party]
            for metric in metrics:
                values = {
                    key: value
                    for key, it in rows.items()
                    if (value := it.get(metric.name)) is not None
                }
                columns[f"{name}/{metric.name}"] = Column(metric.title, values, heading(name))
    return columns
