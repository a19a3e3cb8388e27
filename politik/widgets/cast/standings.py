"""An actor's standing and plans in each system, with controls made from its declarations."""

import json
from typing import Any, Literal, get_args, get_origin

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.arguments import label_of
from politik.core.commands import command_of
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.names import heading
from politik.display.dossier_facts import Part, parts_of
from politik.display.html import cell_text
from politik.widgets.cast.subject import Subject
from politik.widgets.kit import Board, cells, show
from politik.widgets.kit.declared_fields import option_words, plain_type


class Standings(Board):
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        super().__init__(subject.context, self._html, {"edit": self._edit, "plan": self._rewrite})

    def refresh(self) -> None:
        super().refresh()
        show(self, bool(self._subject.facts.parts))

    def _html(self) -> Markup:
        return self._subject.render("standings.html", cells_of=self._cells, key=_key)

    def _editable(self, name: str) -> dict[str, Any]:
        """The annotations of all that a system's `edit` can change about this actor."""
        instance = read(self.context.camp).world.systems[name]
        system = system_of(instance)
        if self._subject.editable and self._subject.id in system.members(instance.state):
            return dict(system.editable(instance.state).annotations)
        return {}

    def _cells(self, part: Part) -> list[tuple[str, str, bool]]:
        """Each column's label, its control or its text, and whether it is prose."""
        editable = self._editable(part.system)
        made: list[tuple[str, str, bool]] = []
        for column, value in part.row.items():
            if column in editable:
                label = label_of(column, editable[column])
                plain = plain_type(editable[column])
                control = _control(_key(part.system, column), label, plain, value)
                is_prose = plain not in (int, float, bool) and get_origin(plain) is not Literal
                made.append((label, control, is_prose))
            elif value is not False and (text := cell_text(value)):
                made.append((heading(column), text, len(text) > 16))
        return sorted(made, key=lambda cell: cell[2])

    def _part(self, system: str) -> Part:
        for part in parts_of(read(self.context.camp).world, self._subject.id):
            if part.system == system:
                return part
        raise PolitikError(f"{self._subject.name} is no longer in {system}, so nothing was done.")

    def _edit(self, key: str, value: str | bool) -> object:
        system, column = json.loads(key)
        self._part(system)
        return self.context.camp[system].edit(self._subject.name, **{column: value})

    def _rewrite(self, key: str, typed: str) -> object:
        system, which = json.loads(key)
        plan = next((it for it in self._part(system).plans if it.id == which), None)
        if plan is None or plan.rewrite is None:
            raise PolitikError("That plan has gone, so nothing was done.")
        command = command_of(plan.rewrite.rule)
        given = {**plan.rewrite.which, plan.rewrite.argument: typed}
        run = getattr(self.context.camp[system], command.name)
        return run(**given, again=True) if command.setup else run(**given)


def _key(*parts: str) -> str:
    return json.dumps(parts)


def _control(key: str, label: str, plain: Any, value: object) -> Markup:
    if plain is bool:
        return cells.tick("edit", key, label, bool(value))
    text = cell_text(value) if not isinstance(value, float) else f"{value:.10g}"
    if get_origin(plain) is Literal:
        options = {str(each): option_words(each) for each in get_args(plain)}
        unlisted = {} if text in options else {text: heading(text)}
        return cells.select("edit", key, label, unlisted | options, text)
    return cells.box("edit", key, label, text)
