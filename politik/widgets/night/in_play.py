"""The systems in play, and what they need of the GM."""

from collections.abc import Callable, Iterator
from typing import Any

from markupsafe import Markup

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.core.dates import system_title
from politik.core.names import counted
from politik.display.html import table_html
from politik.story.suggestions import suggester_for
from politik.widgets.decisions import DecisionsView
from politik.widgets.kit import Board, ScreenContext, View, cells, section
from politik.widgets.suggestions import SuggestedView

MOST_GAPS = 3


def is_playable(handle: Handle[Any]) -> bool:
    reader = read(handle)
    system, state = reader.system, reader.state
    return system.on_calendar and not (system.is_empty(state) or system.finished(state))


class InPlay(Board):
    def __init__(self, context: ScreenContext, open_system: Callable[[str], object]) -> None:
        actions = {
            "open": lambda name, _: open_system(name),
            "play": lambda name, _: context.campaign[name].play_turn(),
        }
        super().__init__(context, self._html, actions)

    def _html(self) -> Markup:
        camp, rows = self.context.camp, []
        for name in camp.systems:
            reader, playable = read(camp[name]), is_playable(camp[name])
            days = reader.instance.due - camp.day
            due = f"in {counted(days, 'day')}" if days > 0 else "now"
            rows.append(
                {
                    "system": system_title(reader.world, name, in_full=True),
                    "played": counted(camp[name].turn, reader.system.turn_word),
                    "next": due if playable else "",
                    "": cells.together(
                        cells.press("open", name, f"Open {name}", "Open"),
                        cells.press("play", name, f"Play {name}", "Play alone") if playable else "",
                    ),
                }
            )
        return table_html(rows, "No rule system is in play. Add one under Set up.")


def needs(context: ScreenContext, open_system: Callable[[str], object]) -> View:
    gaps = Board(context, lambda: _gaps(context), {"open": lambda name, _: open_system(name)})
    return section("Needs you", DecisionsView(context), gaps, SuggestedView(context))


def _gaps(context: ScreenContext) -> Markup:
    line = Markup('<div class="pk-entry"><div class="pk-step-tools">{}</div>{} {}</div>')
    camp, lines = context.camp, []
    world = read(camp).world
    for name in camp.systems:
        if gaps := list(_gaps_of(camp[name])):
            more = [f"And {len(gaps) - MOST_GAPS} more."] * (len(gaps) > MOST_GAPS)
            opener = cells.press("open", name, f"Open {name}", "Open")
            title = cells.soft(system_title(world, name))
            lines.append(line.format(opener, title, " ".join(gaps[:MOST_GAPS] + more)))
    waiting = lines or world.questions or suggester_for(read(camp)).offers.plans
    return Markup("").join(lines) if waiting else cells.soft("Nothing is waiting for you.")


def _gaps_of(handle: Handle[Any]) -> Iterator[str]:
    reader = read(handle)
    if reader.system.is_empty(reader.state):
        yield f"No {reader.system.member_word} yet."
        return
    notices = reader.system.notices(reader.state, reader.world, handle.turn)
    yield from (notice.text for notice in notices if notice.kind == "gap" and not notice.optional)
