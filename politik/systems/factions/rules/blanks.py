"""Where a Faction Game wants a text, and the texts that it holds."""

from collections.abc import Iterator
from dataclasses import replace

from politik.core.blanks import Blank
from politik.core.decisions import Question
from politik.core.declarations import Rewrite, Written
from politik.core.names import quotable
from politik.core.suggestion_lines import renamed_in
from politik.core.table import Table
from politik.core.world import World
from . import agenda_lines, story_lines
from .aftermath import explain
from .agendas import set_agenda
from .news import edit_news
from .phrasing import PARTS, parts_of
from .state import Faction, Game

LABELS = {"objective": "Wants", "obstacle": "However", "scheme": "Therefore"}


def idle(game: Game) -> list[str]:
    mortals = [] if game.concealed else game.mortals()
    return [key for key in mortals if game.factions[key].agenda is None]


def give_plan(game: Game, table: Table, key: str, text: str) -> None:
    name = table.name_of(key)
    parts = parts_of(text, name)
    set_agenda(game, table, name, parts["objective"] or text, parts["obstacle"], parts["scheme"])


def _traits(faction: Faction) -> tuple[str, ...]:
    return (faction.theme, *faction.traits)


def agenda_blank(game: Game, world: World, key: str) -> Blank:
    faction = game.factions[key]
    words = {"place": faction.place, "motive": quotable(faction.motivation, world.name_of(key))}
    return Blank(agenda_lines.AGENDAS, key, words, traits=(*_traits(faction), faction.motivation))


def _as_noticed(game: Game, world: World, key: str) -> dict[str, str]:
    faction = game.factions[key]
    named = faction.active and not world.actors[key].secret
    return {"self": world.name_of(key) * named, "place": faction.place}


def news_blank(game: Game, world: World, key: str) -> Blank:
    words = _as_noticed(game, world, key)
    return Blank(story_lines.NEWS, key, words, traits=_traits(game.factions[key]))


def story_blank(game: Game, world: World, key: str, part: str) -> Blank:
    """For the "why" or the "fallout" of a Faction's last roll."""
    faction = game.factions[key]
    assert faction.result
    table = story_lines.OF_A_ROLL[part, faction.result.verdict]
    traits = (*_traits(faction), faction.result.objective)
    return Blank(table, key, _as_noticed(game, world, key), traits=traits)


def story_asked(game: Game, world: World, question: Question) -> Blank:
    return story_blank(game, world, question.actors[0], question.kind)


def texts(game: Game, world: World) -> Iterator[Written]:
    # The news of a last roll is listed as its fallout, since rewording that rewords both.
    for number, item in game.news.items():
        result = game.factions[item.faction].result if item.faction else None
        if not (result and result.fallout == item.text):
            rewrite = Rewrite(edit_news, "text", {"number": int(number)})
            yield Written(item.faction or "", "News", item.text, rewrite)
    for key, faction in game.factions.items():
        which = {"faction": world.name_of(key)}
        for part in ("why", "fallout"):
            if text := getattr(faction.result, part, ""):
                yield Written(key, part.capitalize(), text, Rewrite(explain, part, which))
        for part, label in LABELS.items():
            if text := getattr(faction.agenda, part, ""):
                yield Written(key, label, text, Rewrite(set_agenda, part, which | {"reword": True}))


def follow_rename(game: Game, table: Table, actor: str, old_name: str) -> None:
    def renamed(text: str) -> str:
        # The rules put an objective after a colon, in a draft of news and in a status quo.
        lead, colon, objective = text.removesuffix(".").partition(": ")
        if (new := renamed_in(table.world, objective, actor, old_name)) != objective:
            return text.replace(lead + colon + objective, lead + colon + new)
        return renamed_in(table.world, text, actor, old_name)

    for key, faction in game.factions.items():
        faction.status_quo = renamed(faction.status_quo)
        if agenda := faction.agenda:
            if (objective := renamed(agenda.objective)) != agenda.objective:
                table.note_rename(f"aim/{key}", agenda.objective, objective)
            for part in PARTS:
                setattr(agenda, part, renamed(getattr(agenda, part)))
        if result := faction.result:
            told = map(renamed, (result.objective, result.why, result.fallout))
            objective, why, fallout = told
            faction.result = replace(result, objective=objective, why=why, fallout=fallout)
    game.news = {number: replace(it, text=renamed(it.text)) for number, it in game.news.items()}
