"""Each organization's dice, and its way to the season's thresholds."""

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.declarations import Row
from politik.display.html import table_html
from politik.widgets.kit import cells
from ..handle import InfluenceDice
from ..rules.state import Organization
from ..rules.tables import TRACKS, Track


def standings_html(handle: InfluenceDice, in_full: bool = False) -> Markup:
    """`in_full` adds landmarks and the dissolved."""
    city = read(handle).state
    rows = []
    for actor, each in (city.organizations if in_full else city.active()).items():
        name = read(handle).world.name_of(actor)
        row: Row = {
            "organization": cells.together(name, *_marks(each)),
            **{track: _track(name, each, track, city.rules.threshold) for track in TRACKS},
            "members": cells.together(
                f"{each.members:,}", cells.soft(f"d{city.rules.size_die(each.members)}")
            ),
            "active": each.active,
        }
        rows.append(row | ({"landmarks": city.held_by(actor)} if in_full else {}))
    return table_html(rows, "No organization yet.")


def reckoning_html(handle: InfluenceDice) -> Markup:
    """How the last season ended, until the next one's first week is played."""
    city = read(handle).state
    if city.week or city.season == 1:
        return Markup("")
    timeline = read(handle).timeline
    for step in timeline.store.story(timeline.branch.head):
        told = [
            entry.sentence(read(handle).world.name_of)
            for entry in step.entries
            if (entry.system, entry.turn, entry.kind) == (handle.name, handle.turn, "season")
        ]
        if told:
            return Markup('<div class="pk-note"><b>{}</b> {}</div>').format(
                told[0], " ".join(told[1:]) or "No die moves."
            )
    return Markup("")


def _marks(organization: Organization) -> list[Markup]:
    marks = {
        "oppressed": organization.oppressed,
        "Discretion only": organization.forced_discretion,
        "dissolved": not organization.active,
    }
    return [cells.tag(words, "bad") for words, holds in marks.items() if holds]


def _track(name: str, organization: Organization, track: Track, threshold: int) -> Markup:
    points: int = getattr(organization, f"{track}_points")
    shown = f"{points:+d}" if points else "0"
    label = f"{name}: {shown} {track.title()} points of ±{threshold}"
    return Markup('<span class="pk-unbroken"><span class="pk-sides">d{}</span>{}</span>').format(
        getattr(organization, track), cells.gauge(points / threshold, shown, label)
    )
