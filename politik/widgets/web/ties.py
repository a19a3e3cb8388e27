"""Ties as rows of controls, for the web's card and for a dossier."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from politik.campaign.campaign import Campaign
from politik.campaign.reading import read
from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.core.ties import BY_GM, Tie
from politik.core.world import World
from politik.display.html import renderer
from politik.web.web import Web, feeling_text
from politik.widgets.kit import ScreenContext
from politik.widgets.kit.board import Handler

#: The sentiments that a list offers.
FEELINGS = (100, 75, 50, 25, 0, -25, -50, -75, -100)
FEELING_WORDS = {feeling_text(each): each for each in FEELINGS}

render = renderer(__package__)


def tie_rows(
    context: ScreenContext, web: Web, editable: bool, ties: Sequence[Tie], arrow: str
) -> Markup:
    """The ties of one direction. A board that shows them takes `tie_actions`."""
    timeline = read(context.camp)

    def by_ids(tie: Tie) -> Tie:
        return replace(tie, source=web.actors[tie.source].id, target=web.actors[tie.target].id)

    return render(
        "ties.html",
        ties=ties,
        arrow=arrow,
        editable=editable,
        tie_key=lambda tie: _key_of(timeline.world, by_ids(tie)),
        both_ways=lambda tie: _made_both_ways(timeline.world, by_ids(tie)),
        belief=_belief(web, ties[0]) if ties and not timeline.viewer.is_player else "",
        feeling=feeling_text,
        feelings=FEELINGS,
        by_gm=BY_GM,
    )


def tie_actions(context: ScreenContext) -> dict[str, Handler]:
    actions: dict[str, Callable[[Campaign, Tie, Any], object]] = {
        "sentiment": lambda camp, tie, chosen: camp.edit_tie(*_which(camp, tie), sentiment=chosen),
        "label": lambda camp, tie, typed: camp.edit_tie(*_which(camp, tie), new_label=typed),
        "secrecy": lambda camp, tie, _: camp.reveal_tie(
            *_which(camp, tie)[:3], _made_both_ways(read(camp).world, tie), not tie.secret
        ),
        "remove": lambda camp, tie, _: camp.unrelate(*_which(camp, tie)[:3], secret=tie.secret),
    }
    return {name: partial(_on_tie, context, action) for name, action in actions.items()}


def add_tie(
    camp: Campaign, source: str, target: str, sentiment: int, label: str, mutual: bool, secret: bool
) -> object:
    """As `relate`, but it never overwrites a tie."""
    world = read(camp).world
    ends = world.lookup(source), world.lookup(target)
    for tie in world.ties.values():
        if (tie.source, tie.target) == ends or (mutual and (tie.target, tie.source) == ends):
            same = (fold(tie.label), tie.secret) == (fold(label), secret)
            if same and tie.sentiment != sentiment:
                raise PolitikError(
                    f"{world.name_of(tie.source)} toward {world.name_of(tie.target)} is "
                    f"{feeling_text(tie.sentiment)} already. "
                    "Change that tie, or give this one another “Label”."
                )
    return camp.relate(source, target, sentiment, label, mutual, secret, again=True)


def _on_tie(context: ScreenContext, action: Callable[..., object], key: str, value: Any) -> object:
    world = read(context.camp).world
    for tie in world.ties.values():
        if key.startswith(tie.scope) and _key_of(world, tie) == key:
            return action(context.camp, tie, value)
    raise PolitikError("That tie has gone or changed, so nothing was done.")


def _which(camp: Campaign, tie: Tie) -> tuple[str, str, str, bool]:
    name_of = read(camp).world.name_of
    return name_of(tie.source), name_of(tie.target), tie.label, tie.secret


def _key_of(world: World, tie: Tie) -> str:
    return f"{world.identity(tie.scope, tie.label)} {tie.secret}"


def _made_both_ways(world: World, tie: Tie) -> bool:
    """Two secrets that only share a label are two secrets, so the feeling must match too."""
    back = world.ties.get(replace(tie, source=tie.target, target=tie.source).key)
    return back is not None and (back.sentiment, back.label) == (tie.sentiment, tie.label)


def _belief(web: Web, tie: Tie) -> str:
    """What the players see in this direction, if it is not the truth."""
    pair = tie.source, tie.target
    unknown = any(web.actors[name].secret for name in pair)
    seen = None if unknown else web.shown_sentiment(*pair)
    if seen == web.sentiment(*pair):
        return ""
    return f"The players see {'no tie' if seen is None else feeling_text(seen)}."
