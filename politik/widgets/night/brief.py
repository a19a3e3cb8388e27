"""The brief on screen, to print or to copy. On the players' screen it is their recap."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.contract import system_of
from politik.core.viewers import PARTY_VIEW, Viewer
from politik.core.world import World
from politik.display.brief import Brief
from politik.files.exporters import html
from politik.files.exporters.packet import brief_of
from politik.widgets.kit import Board, Message, ScreenContext, View, button, lazy, row

#: A longer journal takes so long to censor that a click would be kept waiting behind it.
MOST_ACTOR_TURNS_AHEAD = 4000
_BY_HAND = Markup(
    'This browser would not copy it, so here it is.<textarea class="pk-to-copy" readonly '
    'rows="8" aria-label="The recap">{}</textarea>'
)


class Handover(lazy.AnyWidget):
    """Takes {"print": page} or {"copy": text}, and answers the second with {"copied": bool}."""

    _esm = Path(__file__).with_name("handover.js").read_text(encoding="utf-8")


class BriefView(View):
    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.handover = Handover(classes="pk-unseen")
        self.handover.on_msg(self._answered)
        self._message = Message()
        self._chat = ""
        actions = {
            "used": lambda hook, _: context.campaign.dismiss_hook(hook, used=True),
            "dismiss": lambda hook, _: context.campaign.dismiss_hook(hook),
        }
        copy = "Copy for chat" if context.for_players else "Copy the players' recap"
        tools = row(
            button("Print", partial(context.attempt, self._print, self._message)),
            button(copy, partial(context.attempt, self._copy, self._message)),
        )
        page = Board(context, self._html, {} if context.for_players else actions)
        super().__init__(tools.add_class("pk-brief-tools"), self._message, page, self.handover)
        self.add_class("pk-brief-view")

    def _html(self) -> Markup:
        return self._brief(self.context.viewer)._html(hook_buttons=not self.context.for_players)

    def _brief(self, viewer: Viewer) -> Brief:
        context = self.context
        return context.made_once(("brief", viewer), lambda: context.seen_by(viewer).brief())

    def _recap(self) -> Brief:
        return self._brief(self.context.viewer if self.context.for_players else PARTY_VIEW)

    def prepare_one(self) -> bool:
        """The players' recap, to show or to copy. It is one thing, so nothing is left after it."""
        if _actor_turns(read(self.context.campaign).world) <= MOST_ACTOR_TURNS_AHEAD:
            # If it fails, it will say so when it is asked for.
            with suppress(Exception):
                self._recap()
        return False

    def _print(self) -> None:
        self.handover.send({"print": html.page(brief_of(read(self.context.chronicled)))})

    def _copy(self) -> None:
        """A chat is the players', so the GM's own brief never goes to the clipboard."""
        self._chat = self._recap().chat
        self.handover.send({"copy": self._chat})

    def _answered(self, _: object, content: Mapping[str, Any], __: object) -> None:
        if content["copied"]:
            safe = "" if self.context.for_players else " It holds none of your secrets."
            self._message.say(f"The recap is copied, ready to paste into a chat.{safe}")
        else:
            self._message.say(_BY_HAND.format(self._chat), "warning")


def _actor_turns(world: World) -> int:
    return sum(
        instance.turn * member.active
        for instance in world.systems.values()
        for member in system_of(instance).members(instance.state).values()
    )
