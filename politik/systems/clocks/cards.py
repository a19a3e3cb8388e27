"""Clocks as cards with faces, for a cell, the panel and the players' page."""

from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from politik.core.happenings import FILLS, Happening
from politik.display.html import renderer
from politik.plots.clock_face import clock_face
from politik.storage.reading import SystemReader
from .rules import listings
from .rules.state import City, Clock

STYLE_SHEET = Path(__file__).with_name("clocks.css")
FACE_SIZE = 92

render = renderer(__package__)


@dataclass(frozen=True, slots=True)
class Card:
    key: str
    title: str
    clock: Clock
    face: Markup
    #: Its owner and its pace.
    facts: list[str]
    outlook: str
    stopped: bool
    #: What the GM's consequences will do when it fills.
    follows: list[str]


def cards_html(reader: SystemReader[City], controls: bool = False) -> Markup:
    """With `controls`, for a `Board`. A card keeps its place, so none moves under the pointer."""
    city, world, for_players = reader.state, reader.world, reader.timeline.viewer.is_player
    cards = []
    for key, title in reader.things("clock", city.clocks).items():
        clock = city.clocks[title]
        marks = {each.at: each.text for each in clock.portents}
        face = clock_face(clock.filled, clock.segments, FACE_SIZE, marks, "segment" * controls, key)
        pace = "" if for_players else listings.pace_words(city, clock)
        facts = [listings.owner_name(world, clock), pace]
        outlook = listings.outlook(city, clock) if clock.runs(world) else ""
        stopped = clock.stopped(world) and not clock.full
        follows = [
            each.effects_text(world.name_of)
            for each in world.consequences.values()
            if each.status == "waiting" and each.is_set_off_by(Happening(FILLS, title))
        ]
        shown = [*filter(None, facts)]
        cards.append(Card(key, title, clock, face, shown, outlook, stopped, follows))
    return render("cards.html", cards=cards, controls=controls, for_players=for_players)
