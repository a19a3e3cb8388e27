"""Suggestions on screen: texts to take with a click, those taken for the GM, and their tables."""

from collections.abc import Callable, Sequence
from hashlib import blake2b

from markupsafe import Markup

from politik.campaign.reading import read
from politik.core.blanks import Blank
from politik.core.errors import PolitikError
from politik.core.suggestion_commands import still_suggested
from politik.core.suggestion_lines import SLOTS, tables_of
from politik.core.world import World
from politik.display.html import render
from politik.story.suggestions import suggester_for
from politik.widgets.kit import Board, Form, OnRequest, ScreenContext, cells, fields, show
from politik.widgets.kit.board import Handler

MOST_LISTED = 60


def offer(action: str, key: str, texts: Sequence[str]) -> Markup:
    """A button for each text. Its key ends in a digest, so a click takes only what the GM read."""
    button = Markup('<button type="button" data-action="{}" data-key="{}">{}</button>')
    buttons = (button.format(action, f"{key}:{_digest(text)}", text) for text in texts)
    return Markup('<div class="pk-offers">{}</div>').format(Markup("").join(buttons))


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()


def taking(offered: Callable[[str], Sequence[str]], take: Callable[[str, str], object]) -> Handler:
    """The action behind an `offer`: `take(key, text)`, while the text is still `offered(key)`."""

    def act(pressed: str, value: None) -> object:
        key, _, digest = pressed.rpartition(":")
        if not (text := next((it for it in offered(key) if _digest(it) == digest), "")):
            raise PolitikError("That suggestion is no longer on offer, so nothing was done.")
        return take(key, text)

    return act


def texts_for(context: ScreenContext, system: str, blank: Blank) -> tuple[str, ...]:
    return suggester_for(read(context.campaign)).texts_for(system, blank)


def mark_on(world: World, text: str) -> Markup:
    marked = any(mark.text == text for mark in world.suggested.values())
    return cells.tag("suggested") if marked else Markup("")


class Offers(Board):
    """Three texts for whatever `chosen()` gives the id of. Hidden while there are none."""

    def __init__(
        self,
        context: ScreenContext,
        lead: Callable[[str], str],
        chosen: Callable[[], str | None],
        offered: Callable[[str], Sequence[str]],
        take: Callable[[str, str], object],
    ) -> None:
        def content() -> Markup:
            key = chosen()
            texts = offered(key) if key else ()
            show(self, bool(texts))
            return cells.soft(lead(key)) + offer("take", key, texts) if key and texts else Markup()

        super().__init__(context, content, {"take": taking(offered, take)})


class SuggestedView(Board):
    """What `decide_all` wrote, latest first, folded away. Hidden while there is none."""

    def __init__(self, context: ScreenContext, system: str | None = None) -> None:
        self._system = system
        super().__init__(context, self._html, {"reword": self._reword})

    def _html(self) -> Markup:
        world = read(self.context.camp).world
        marks = world.suggested
        listed = [
            (number, written)
            for number, written in still_suggested(world).items()
            if self._system in (None, marks[number].system)
        ]
        listed.sort(key=lambda each: -marks[each[0]].day)
        show(self, bool(listed))
        return render("suggested.html", listed=listed[:MOST_LISTED], name_of=world.name_of)

    def _reword(self, number: str, text: str) -> object:
        return self.context.campaign.reword(int(number), text)


def tables_form(context: ScreenContext) -> OnRequest:
    camp = context.campaign

    def save(name: str, lines: str | None = None) -> object:
        typed = None if lines is None else [it for it in lines.splitlines() if it.strip()]
        if typed == []:
            raise PolitikError("Write at least one line, or press “Restore the original”.")
        return camp.edit_suggestions(name, typed)

    def hint(name: str, **_: object) -> Markup:
        table = tables_of(read(camp).world)[name]
        return render("suggestion_slots.html", table=table, slots={**table.slots, **SLOTS})

    def form() -> Form:
        return Form(
            context,
            "The tables that suggestions come from",
            [
                fields.choice("name", "Table", lambda: list(tables_of(read(camp).world))),
                fields.paragraph("lines", "One suggestion to a line", rows=14),
            ],
            {
                "Save the table": save,
                "Restore the original": lambda name, **_: camp.edit_suggestions(name, []),
            },
            load=lambda name: {"lines": "\n".join(camp.suggestion_tables()[name])},
            hint=hint,
        )

    return OnRequest(context, "Edit the tables that suggestions come from", form)
