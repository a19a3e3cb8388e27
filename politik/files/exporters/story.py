"""The brief, and the campaign so far, as pages."""

from collections.abc import Iterable

from politik.files.exporters.document import Item, Listing, Section
from politik.storage.reading import TimelineReader
from politik.story.brief import Paragraph
from politik.story.chapters import chapters_of


def brief_section(paragraphs: list[Paragraph]) -> Section:
    headline = next((each for each in paragraphs if each.part == "headline"), None)
    rest = (each for each in paragraphs if each is not headline)
    title, under = (headline.lead, headline.text) if headline else ("Tonight", "")
    return Section(title, [_listing([Paragraph("", "", under), *rest])], own_page=True)


def _listing(paragraphs: Iterable[Paragraph]) -> Listing:
    items = [Item(it.text, it.lead, question=it.question) for it in paragraphs if it.text]
    return Listing("", items, "brief")


def story_sections(timeline: TimelineReader) -> list[Section]:
    return [
        Section(chapter.title, [_listing(chapter.paragraphs)], chapter.date)
        for chapter in chapters_of(timeline)
    ]
