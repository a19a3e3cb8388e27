"""The campaign's own commands on ties."""

from dataclasses import replace

from politik.core.actors import PARTY_ID
from politik.core.arguments import Name, Text
from politik.core.commands import command
from politik.core.contract import system_of
from politik.core.errors import PolitikError
from politik.core.in_force import alongside, not_in_force
from politik.core.names import fold
from politik.core.people import is_place, systems_of
from politik.core.table import Table
from politik.core.ties import Sentiment, Tie, prevailing, sentiment_word
from politik.core.voices import either
from politik.core.world import World


def _pair(world: World, source: str, target: str) -> tuple[str, str]:
    first, second = world.find_or_party(source), world.find_or_party(target)
    if first == second:
        raise PolitikError(f"{world.name_of(first)} cannot have a tie to themselves.")
    return first, second


def feeling_pairs(world: World, source: str, target: str, mutual: bool) -> list[tuple[str, str]]:
    """Who is to feel something about whom, by id."""
    first, second = _pair(world, source, target)
    pairs = [(first, second), (second, first)][: 2 if mutual else 1]
    for feeler, _ in pairs:
        if is_place(world, feeler):
            raise PolitikError(f"{world.name_of(feeler)} is a place, and has no feelings.")
    return pairs


@command(setup=True)
def relate(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    sentiment: Sentiment,
    label: Text = "",
    mutual: bool = False,
    secret: bool = False,
    reason: Text = "",
) -> None:
    """Set how one actor feels about another: -100 to 100, or a word such as "ally"."""
    pairs = feeling_pairs(world, source, target, mutual)
    changed = False
    for pair in pairs:
        tie = Tie(*pair, sentiment, label, secret)
        if before := world.ties.get(tie.key):
            tie = replace(before, sentiment=sentiment, label=label)
        if before != tie:
            world.ties[tie.key] = tie
            changed = True
            if before:
                table.changed(tie.source, "sentiment", before.sentiment, sentiment)
        _warn_unless_in_force(table, tie)
    if changed:
        table.log(
            ("{0} and {1}, toward each other" if mutual else "{0} toward {1}")
            + (": {word} ({points}), {label}." if label else ": {word} ({points})."),
            *pairs[0],
            kind="tie",
            reason=reason,
            word=sentiment_word(sentiment),
            points=sentiment,
            label=label,
        )


def _ties_between(
    world: World, source: str, target: str, label: str | None, mutual: bool, secret: bool | None
) -> list[Tie]:
    first, second = _pair(world, source, target)
    pairs = [(first, second), (second, first)][: 2 if mutual else 1]
    found = [
        tie
        for tie in world.ties.values()
        if (tie.source, tie.target) in pairs
        and (label is None or fold(label) == fold(tie.label))
        and secret in (None, tie.secret)
    ]
    if not found:
        sort = {None: "", True: "secret ", False: "public "}[secret]
        labelled = f' labelled "{label}"' if label else ""
        raise PolitikError(
            f"{world.name_of(first)} has no {sort}tie{labelled} to {world.name_of(second)}."
        )
    return found


@command()
def unrelate(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    label: Text | None = None,
    mutual: bool = False,
    secret: bool | None = None,
    reason: Text = "",
) -> None:
    """Remove one actor's ties to another: all of them, or those with a label or secrecy."""
    for tie in _ties_between(world, source, target, label, mutual, secret):
        del world.ties[tie.key]
        table.log("{0}'s tie to {1} is removed.", tie.source, tie.target, kind="tie", reason=reason)


@command()
def reveal_tie(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    label: Text | None = None,
    mutual: bool = False,
    secret: bool = False,
    reason: Text = "",
) -> None:
    """Make a secret tie known to the players. `secret=True` hides a public one."""
    for tie in _ties_between(world, source, target, label, mutual, secret=not secret):
        pair, identity = (tie.source, tie.target), world.identity(tie.scope, tie.label)
        new = replace(tie, secret=secret, unmasked=False)
        if not secret:
            # The truth does not give way to a pretence by becoming known.
            public = [each for each in alongside(world, tie) if not each.secret]
            new = replace(new, unmasked=prevailing([*public, new]) is not new)
        _put_in_place(world, tie, new)
        table.log(
            "How {0} stands toward {1} "
            + ("is a secret." if secret else "comes to light: {word}."),
            *pair,
            public=not secret,
            kind="tie",
            reason=reason,
            tells=identity,
            word=tie.label or sentiment_word(tie.sentiment),
        )
        if not mutual and replace(tie, source=tie.target, target=tie.source).key in world.ties:
            table.warn(
                f"How {world.name_of(tie.target)} stands toward {world.name_of(tie.source)} is "
                f"still {'known to the players' if secret else 'secret'}."
                + either(" For both ways at once, add mutual=True.", "")
            )
        if not secret:
            _unmask(table, new)
            _warn_unless_in_force(table, new)


def _unmask(table: Table, tie: Tie) -> None:
    for name in systems_of(table.world, tie.source) if tie.target == PARTY_ID else ():
        state = table.open(name)
        system_of(table.instance).unmask(state, table, tie.source)
        table.leave()


def _warn_unless_in_force(table: Table, tie: Tie) -> None:
    for warning in not_in_force(table.world, tie):
        table.warn(warning)


@command()
def edit_tie(
    world: World,
    table: Table,
    source: Name,
    target: Name,
    label: Text | None = None,
    secret: bool | None = None,
    reason: Text = "",
    *,
    sentiment: Sentiment | None = None,
    new_label: Text | None = None,
) -> None:
    """Give a tie another `sentiment` or a `new_label`. `label` and `secret` say which tie."""
    old, *others = _ties_between(world, source, target, label, False, secret)
    if others:
        raise PolitikError(f"{source} has several ties to {target}. Give a label or a secrecy.")
    new = replace(
        old,
        sentiment=old.sentiment if sentiment is None else sentiment,
        label=old.label if new_label is None else new_label,
    )
    if new != old:
        _put_in_place(world, old, new)
        world.note_rename(old.scope, old.label, new.label)
        table.changed(old.source, "sentiment", old.sentiment, new.sentiment)
        table.changed(old.source, "label", old.label, new.label)
        table.log("{0}'s tie to {1} is edited.", old.source, old.target, kind="tie", reason=reason)
        if new.sentiment != old.sentiment:
            _warn_unless_in_force(table, new)


def _put_in_place(world: World, old: Tie, new: Tie) -> None:
    """A tie's label and secrecy are part of its key, so a change may meet another tie."""
    if new.key != old.key:
        if other := world.ties.get(new.key):
            raise PolitikError(
                f"{world.name_of(old.source)} already has a {'secret' if new.secret else 'public'} "
                f"tie ({other.sentiment:+}) to {world.name_of(old.target)} with that label, which "
                "would be lost. Remove or relabel one of the two first."
            )
        del world.ties[old.key]
    world.ties[new.key] = new
