"""A court's part in what is done to its Figures from outside."""

from politik.core.actors import DEAD, PARTY_ID, Killing
from politik.core.announcing import log_leaving, log_return, log_shift
from politik.core.table import Table
from politik.core.ties import Tie, sentiment_word
from . import scores
from .house_rules import BANDS, band
from .matters import end_matter
from .state import Court, Fate
from .succession import fill_places, leave_play, remove_fallen

ARENA = "the court"


def mourn(court: Court, table: Table, victim: str) -> None:
    """The players gain by an enemy's death, and lose by an ally's."""
    sign = court.is_enemy(victim) - court.is_ally(victim)
    scores.shift(court, table, PARTY_ID, sign * court.rules.stakes)


def take_out(court: Court, table: Table, actor: str, fate: str) -> int:
    standing = court.figures[actor].base
    if fate == DEAD:
        mourn(court, table, actor)
    leave_play(court, table, actor, Fate("dead" if fate == DEAD else "retired"))
    log_leaving(table, actor, ARENA)
    fill_places(court, table, actor)
    return standing


def revive(court: Court, table: Table, actor: str) -> None:
    """A false ally's plot ended as they left. A secret feeling did not, so its mask stays on."""
    figure = court.figures[actor]
    figure.fate = None
    ties = table.world.ties.values()
    if not any(tie.secret and (tie.source, tie.target) == (actor, PARTY_ID) for tie in ties):
        figure.mask = None


def bring_back(court: Court, table: Table, actor: str, standing: int) -> None:
    figure = court.figures[actor]
    revive(court, table, actor)
    figure.base = standing or 1
    table.changed(actor, "Influence", 0, figure.base)
    log_return(table, actor, ARENA)


def shifts(court: Court, actor: str) -> bool:
    return actor == PARTY_ID or (actor in court.figures and court.figures[actor].active)


def shift(court: Court, table: Table, actor: str, steps: int, reason: str) -> None:
    log_shift(table, actor, scores.shift(court, table, actor, steps), "Influence", reason)
    remove_fallen(court, table, actor)


def feel(court: Court, table: Table, actor: str, tie: Tie) -> None:
    """A secret feeling goes behind a mask. One that is shown openly ends any pretence."""
    figure, word = court.figures[actor], sentiment_word(tie.sentiment)
    shown = figure.shown_sentiment
    for matter in [] if tie.secret else list(court.matters.values()):
        if matter.kind == "false ally" and matter.actors == (actor,):
            end_matter(court, table, matter)
    before = figure.sentiment
    if band(before) != word:
        scores.set_sentiment(court, table, actor, BANDS[word])
    figure.mask = shown if tie.secret and shown != figure.sentiment else None
    if figure.sentiment != before:
        table.log("The Sentiment of {0} follows.", actor, kind="feeling")


def unmask(court: Court, table: Table, actor: str) -> None:
    plots = (it.actors for it in court.matters.values() if it.kind == "false ally")
    if (actor,) not in plots:
        court.figures[actor].mask = None


def killing_of(court: Court, actor: str) -> Killing | None:
    if (figure := court.figures.get(actor)) and (fate := figure.fate) and fate.killer:
        return Killing(fate.killer, fate.killer_known, not fate.killer_known)
    return None
