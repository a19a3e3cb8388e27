"""All that hooks and the brief read: the cast, the recent news, and what is coming."""

from dataclasses import dataclass
from functools import cached_property

from politik.core.contract import system_of
from politik.core.dates import days_until
from politik.core.declarations import Prospect
from politik.storage.reading import TimelineReader
from politik.story.beats import Beat, last_stretch, recent_beats
from politik.story.cast import Cast
from politik.story.news import News, news_of

#: News has half its pull after so many days, and after so many game nights.
HALF_LIFE_DAYS, HALF_LIFE_NIGHTS = 10, 1.5


@dataclass(frozen=True, slots=True)
class Coming:
    prospect: Prospect
    #: Until it is settled, if that is known.
    days: int | None
    #: From 0 to 1: how much it matters, how likely it is, and how soon.
    size: float


class Situation:
    def __init__(self, timeline: TimelineReader) -> None:
        self.world = timeline.world
        self.for_players = timeline.viewer.is_player
        self.cast = Cast(self.world)
        self.beats = recent_beats(timeline)
        self.stretch = last_stretch(self.beats, self.world.day)
        self.news = news_of(self.cast, self.beats)
        #: It moves on with the calendar, or with each night where there is none.
        self.week = max(self.world.day // 7, self.world.nights)
        self._told_now = {beat.key for beat in (*self.stretch.record, *self.stretch.after)}
        self._nights_since: dict[str, int] = {}
        nights = 0
        for beat in reversed(self.beats):
            self._nights_since[beat.key] = nights
            nights += beat.part == "night"

    def nights_after(self, beat: Beat) -> int:
        """How many game nights have been marked since."""
        return self._nights_since[beat.key]

    def freshness(self, news: News) -> float:
        """1 for today's. What the players did last night is as fresh as the turn that followed."""
        days, nights = self.world.day - news.day, self.nights_after(news.beat)
        if not news.beat.in_turn:
            days, nights = max(0, days - 7), max(0, nights - 1)
        return float(0.5 ** max(days / HALF_LIFE_DAYS, nights / HALF_LIFE_NIGHTS))

    def is_new(self, news: News) -> bool:
        """True if it is from the last night or since."""
        return news.beat.key in self._told_now

    def of_sort(self, *sorts: str) -> list[News]:
        """The latest first."""
        return [each for each in reversed(self.news) if each.sort in sorts]

    @cached_property
    def coming(self) -> list[Coming]:
        """The greatest first."""
        found = []
        for instance in self.world.systems.values():
            system = system_of(instance)
            for each in system.prospects(instance.state, self.world, instance.turn):
                dated = each.turns is not None and system.on_calendar
                days = days_until(self.world, instance, each.turns or 0) if dated else None
                soon = 1 if days is None else 0.5 ** (max(0, days - 7) / 28)
                likely = 1 if each.chance is None else float(each.chance) ** 0.5
                stature = self.cast.stature(each.actor) if each.actor else 0.8
                found.append(Coming(each, days, each.weight * soon * likely * (0.5 + stature / 2)))
        return sorted(found, key=lambda each: -each.size)
