"""Commands: the rules that a GM can call, each declared once, where it is written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import TypeVar

Rule = TypeVar("Rule", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Command:
    """`run(state, table, **arguments)`. Its annotations and docstring are those that a GM sees."""

    run: Callable[..., object]
    #: Steps are saved under it, so it never changes.
    name: str
    #: It takes `again=`, and is no step when it is repeated with the same arguments.
    setup: bool = False
    #: It takes `rolls=`, the GM's own dice.
    rolls: bool = False
    #: `rolls` and `again` stand before this argument, or else last. Later ones never move them.
    before: str = ""
    #: Its keyword-only arguments are things to change, which stay as they are if left out.
    edits: bool = False
    #: Arguments that rule on what an actor does, by name, each with the fact that says what it did.
    calls: Mapping[str, str] = field(default_factory=dict, hash=False)
    #: Arguments that politik works out, and that do not tell one set-up call from another.
    unkeyed: tuple[str, ...] = ()

    @property
    def reveals(self) -> bool:
        """If so it takes `secret`, and a GM can give it `to=`; see `core.audiences`."""
        return self.name.startswith("reveal_")


_DECLARED: dict[Callable[..., object], Command] = {}


def command(
    name: str = "",
    setup: bool = False,
    rolls: bool = False,
    before: str = "",
    edits: bool = False,
    calls: Mapping[str, str] | None = None,
    unkeyed: tuple[str, ...] = (),
) -> Callable[[Rule], Rule]:
    """Declare a rule to be a command. It stays a plain function, which other rules may call."""

    def declare(rule: Rule) -> Rule:
        _DECLARED[rule] = Command(
            rule, name or rule.__name__, setup, rolls, before, edits, calls or {}, unkeyed
        )
        return rule

    return declare


def command_of(rule: Callable[..., object]) -> Command:
    return _DECLARED[rule]


def commands_in(*modules: ModuleType) -> dict[str, Command]:
    names = {module.__name__ for module in modules}
    return {each.name: each for rule, each in _DECLARED.items() if rule.__module__ in names}
