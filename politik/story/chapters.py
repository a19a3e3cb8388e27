"""The campaign so far, night by night."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from politik.core.calendar import mid_sentence
from politik.storage.reading import TimelineReader
from politik.story.beats import Beat, beats_of, is_play, record_start
from politik.story.brief import Paragraph
from politik.story.cast import Cast
from politik.story.narration import narrated
from politik.story.news import news_of
from politik.story.nights import night_told
from politik.story.prose import capital
from politik.story.recap import greatest, interest

#: Where no night was marked for longer than this, the story goes by stretches of so many days.
LONGEST_STRETCH = 28
MOST_NEWS, MOST_NIGHT_WORDS = 8, 20_000


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    date: str
    paragraphs: list[Paragraph]


def chapters_of(timeline: TimelineReader) -> list[Chapter]:
    teller = _Teller(timeline)
    beats = beats_of(timeline, timeline.entries())
    # Before the first turn or night, links and reveals are the setting up.
    begun = next((at for at, it in enumerate(beats) if not it.at_table), len(beats))
    beats = [it for at, it in enumerate(beats) if at >= begun or is_play(it)]
    chapters: list[Chapter] = []
    start = number = 0
    for end, beat in enumerate(beats):
        if beat.part == "night":
            first, number = record_start(beats, end), number + 1
            chapters += teller.night(number, beats[start:first], beats[first:end], beat)
            start = end + 1
    return [*chapters, *teller.stretches(beats[start:], "Since then" if number else "So far")]


class _Teller:
    def __init__(self, timeline: TimelineReader) -> None:
        self.world = timeline.world
        self.cast = Cast(self.world)
        self.for_players = timeline.viewer.is_player

    def night(
        self, number: int, before: list[Beat], record: list[Beat], mark: Beat
    ) -> Iterator[Chapter]:
        day = mark.entry.day
        earlier = [beat for beat in before if beat.entry.day <= day - LONGEST_STRETCH]
        yield from self.stretches(earlier)
        lately = self._paragraphs(before[len(earlier) :], "Beforehand.")
        played = Paragraph("last time", "At the table.", self._record(record))
        title = mark.entry.sentence(self.world.name_of).partition(": ")[2] or f"Night {number}"
        paragraphs = [each for each in (*lately, played) if each.text]
        quiet = [Paragraph("last time", "", "Nothing is recorded of this night.")]
        yield Chapter(title, self.world.date(day), paragraphs or quiet)

    def stretches(self, beats: list[Beat], title: str = "") -> Iterator[Chapter]:
        """`title` is for a lone stretch. Otherwise each goes by its days."""
        groups = [
            [*it] for _, it in groupby(beats, lambda it: (it.entry.day - 1) // LONGEST_STRETCH)
        ]
        lone = bool(title and beats) and beats[-1].entry.day - beats[0].entry.day < LONGEST_STRETCH
        for group in [beats] if lone else groups:
            first, last = (
                self.world.date(it.entry.day, brief=True) for it in (group[0], group[-1])
            )
            days = first if first == last else f"{first} to {mid_sentence(last)}"
            if paragraphs := [each for each in self._paragraphs(group, "") if each.text]:
                yield Chapter(title if lone else capital(days), days * lone, paragraphs)

    def _paragraphs(self, beats: list[Beat], lead: str) -> Iterator[Paragraph]:
        cast, news = self.cast, news_of(self.cast, (beat for beat in beats if not beat.at_table))
        for part, title, secret in (
            ("meanwhile", lead, False),
            ("secret", "Behind the screen.", True),
        ):
            among = (each for each in news if (each.secret or each.other_secret) == secret)
            chosen = greatest(among, lambda it: interest(cast, it), MOST_NEWS - 4 * secret)
            yield Paragraph(part, title, narrated(cast, chosen, self.for_players))
        between = [beat for beat in beats if beat.at_table]
        yield Paragraph("last time", "Also." if news else lead, self._record(between))

    def _record(self, beats: list[Beat]) -> str:
        news = news_of(self.cast, beats)
        return night_told(self.cast, beats, news, self.for_players, MOST_NIGHT_WORDS)
