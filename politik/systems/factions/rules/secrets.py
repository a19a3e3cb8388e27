"""A Faction Game's secrets: its Agendas, news and Timelines."""

from collections.abc import Iterator

from politik.core.declarations import Secret, Switch, Topic
from politik.core.journal import Entry
from politik.core.world import World
from .agendas import reveal_agenda
from .news import news_id, reveal_news
from .phrasing import agenda_id, sentence
from .reveals import motivation_id, reveal_motivation
from .state import Game
from .timelines import reveal_timeline

AGENDAS, TIMELINES, NEWS = Topic("Agendas"), Topic("Timelines"), Topic("News", "background")
MOTIVATIONS = Topic("Motivations", "background")


def secrets(game: Game, world: World, system: str) -> Iterator[Secret]:
    for key, faction in game.factions.items():
        if (agenda := faction.agenda) and faction.active:
            name = world.name_of(key)
            text, switch = f"{sentence(name, agenda)}.", Switch(reveal_agenda, {"faction": name})
            yield Secret(
                agenda_id(system, key, agenda.number),
                text,
                (key,),
                not agenda.secret,
                switch,
                topic=AGENDAS,
            )
        if faction.motivation and (faction.active or faction.motivation_known):
            name = world.name_of(key)
            yield Secret(
                motivation_id(system, key),
                f"What drives {name}: {faction.motivation.rstrip('.')}.",
                (key,),
                faction.motivation_known,
                Switch(reveal_motivation, {"faction": name}),
                topic=MOTIVATIONS,
            )
    for each in game.timelines:
        key = world.identity(f"{system}/timeline", each.title)
        text, switch = (
            f"There is a Timeline, “{each.title}”.",
            Switch(reveal_timeline, {"title": each.title}),
        )
        yield Secret(key, text, each.figures, not each.secret, switch, topic=TIMELINES)
    for number, item in game.news.items():
        about, switch = (
            (item.faction,) if item.faction else (),
            Switch(reveal_news, {"number": number}),
        )
        text = f"There is news: {item.text}"
        yield Secret(
            news_id(system, number), text, about, item.seen, switch, hearsay=True, topic=NEWS
        )


def told_by(game: Game, entry: Entry) -> str:
    facts = entry.facts
    if "agenda" in facts:
        return agenda_id(entry.system, entry.actors[0], int(str(facts["agenda"])))
    if entry.kind == "timeline":
        return World().identity(f"{entry.system}/timeline", str(facts["title"]))
    if entry.kind == "news":
        for number, item in game.news.items():
            if item.text == facts["text"]:
                return news_id(entry.system, number)
    return ""
