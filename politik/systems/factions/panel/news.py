"""The News page: what there is to find, where, and whether the players have found it."""

from functools import partial

from markupsafe import Markup

from politik.campaign.reading import read
from politik.widgets.kit import (
    Board,
    Form,
    ScreenContext,
    View,
    fields,
    fields_of,
    present,
    row,
    section,
)
from politik.widgets.suggestions import Offers, texts_for
from ..handle import FactionGame
from ..rules.blanks import news_blank
from ..rules.listings import news_at
from . import render


class NewsPage(View):
    def __init__(self, context: ScreenContext, handle: FactionGame) -> None:
        self._handle = handle
        self._places = fields.text(
            "places", "Where the players are going", "places, with commas between", wide=True
        )
        self._unseen = fields.flag("unseen", "Unseen only")
        actions = {
            "text": lambda number, text: handle.edit_news(int(number), text=text),
            "place": lambda number, place: handle.edit_news(int(number), place=place),
            "seen": lambda number, seen: handle.edit_news(int(number), seen=seen),
            "remove": lambda number, _: handle.remove_news(int(number)),
        }
        board = Board(context, self._html, actions)
        for field in (self._places, self._unseen):
            field.widget.observe(lambda _: context.attempt(board.refresh), "value")
        behind = fields.thing(
            "faction", "Behind it", partial(read(handle).members, True), "(nobody)"
        )
        asked = fields_of(
            handle.add_news,
            text="a changed room, or what an NPC does",
            place="the Faction's, if blank",
            faction=behind,
        )
        add = Form(context, "Add news", asked, {"Add news": partial(handle.add_news, again=True)})

        def offered(key: str) -> tuple[str, ...]:
            present(read(handle).members(fallen=True), key)
            blank = news_blank(read(handle).state, read(handle).world, key)
            return texts_for(context, handle.name, blank)

        def take(key: str, text: str) -> object:
            return handle.add_news(text, faction=read(handle).world.name_of(key), again=True)

        offers = Offers(
            context,
            lambda key: f"Click one to add it, with {read(handle).world.name_of(key)} behind it:",
            lambda: behind.chosen_id() or next(iter(read(handle).members()), None),
            offered,
            take,
        )
        behind.widget.observe(lambda _: context.attempt(offers.refresh), "value")
        about = (
            "Each roll leaves a draft. Rewrite it as something the players could notice. "
            "Once it is seen they learn its words and its place, but not who is behind it."
        )
        filters = row(self._places.widget, self._unseen.widget)
        super().__init__(section("News of the Week", filters, board, about=about), add, offers)

    def _html(self) -> Markup:
        places = [place for place in self._places.value.split(",") if place.strip()]
        reader = read(self._handle)
        rows = news_at(reader.state, reader.world, places, False if self._unseen.value else None)
        return render("news.html", rows=rows[::-1], filtered=places or self._unseen.value)
