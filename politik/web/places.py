"""Keeping actors where the GM last saw them, or pinned them.

Places are view settings of the store: saved, shared by all branches, and no steps. Each viewer has
their own, for the whole web and for each system's, so that nobody's picture is arranged by a
secret that they do not know.
"""

import json
from dataclasses import dataclass
from math import dist
from typing import Any
from zlib import crc32

from politik.core.viewers import GM_VIEW, PARTY_VIEW, Viewer
from politik.storage.reading import TimelineReader
from politik.storage.records import Setting
from politik.storage.store import Store
from politik.web.groups import homes_of
from politik.web.layout import Point, elbow_room, lay_out, make_room
from politik.web.web import Web

#: Until a turn is played, a web that has grown by this factor is still being set up.
SET_UP_GROWTH = 1.5


@dataclass(frozen=True, slots=True)
class SavedPlaces:
    store: Store
    viewer: Viewer = GM_VIEW
    system: str | None = None
    #: Goes up with every turn and every day. Their passing never moves anyone.
    turns: int = 0

    def places(self, web: Web) -> dict[str, Point]:
        """A place for every actor. Only those who need one are given a new one."""
        pins, seats = self._read("pin"), self._read("seat")
        tied, homes = web.attached(), _homes(web)
        kept = {}
        for name, node in web.actors.items():
            seat = seats.get(node.id)
            # One who joins a group moves beside it.
            if seat and name in homes and seat.get("home") != homes[name]:
                seat = None
            seat = pins.get(node.id) or seat
            # One who sat aside for want of a tie joins the others if it comes before a turn does.
            if seat and not (name in tied and seat.get("untied_at") == self.turns):
                kept[name] = (seat["x"], seat["y"])
        arranged = self._read("arranged").get("")
        growing = (
            arranged is not None
            and arranged["turns"] == self.turns
            and _size(web) > SET_UP_GROWTH * arranged["pairs"]
        )
        if growing or arranged is None or 2 * len(kept) < len(web.actors):
            places = self._afresh(web)
            self.store.remember(*self._arrangement(web, places))
            return places
        new = make_room(web, kept)
        self.store.remember(*self._seats(web, new))
        return kept | new

    def peek(self, web: Web) -> dict[str, Point]:
        """Places for a web of the past. Those who have since gone are not remembered."""
        seats = self._read("seat") | self._read("pin")
        kept = self._by_name(web, seats)
        return kept | make_room(web, kept)

    def pins(self, web: Web) -> dict[str, Point]:
        return self._by_name(web, self._read("pin"))

    def pin(self, actor: str, x: float, y: float) -> None:
        self.store.write(self._setting("pin", actor, {"x": round(x, 4), "y": round(y, 4)}))

    def unpin(self, actor: str | None = None) -> None:
        """Free one actor, or all. They stay where they are until the web is arranged anew."""
        settings, seats = [], self._read("seat")
        for key, place in self._read("pin").items():
            if actor in (None, key):
                seat = seats.get(key, {}) | place | {"untied_at": None}
                settings += [self._setting("pin", key, None), self._setting("seat", key, seat)]
        self.store.write(*settings)

    def arrange(self, web: Web) -> None:
        """Lay everyone out for the ties as they are now, but for the pinned."""
        self.store.write(*self._arrangement(web, self._afresh(web)))

    def _afresh(self, web: Web) -> dict[str, Point]:
        pins, room = self.pins(web), elbow_room(len(web.actors))
        kept = pins | {
            name: place
            for name, place in lay_out(web).items()
            if name not in pins and all(dist(place, pin) > room / 2 for pin in pins.values())
        }
        return kept | make_room(web, kept)

    def _arrangement(self, web: Web, places: dict[str, Point]) -> list[Setting]:
        ids = {node.id for node in web.actors.values()}
        return [
            self._setting("arranged", "", {"turns": self.turns, "pairs": _size(web)}),
            *(self._setting("seat", key, None) for key in self._read("seat") if key not in ids),
            *self._seats(web, places),
        ]

    def _seats(self, web: Web, places: dict[str, Point]) -> list[Setting]:
        tied, homes = web.attached(), _homes(web)
        return [
            self._setting(
                "seat",
                web.actors[name].id,
                {"x": x, "y": y}
                | ({} if name in tied else {"untied_at": self.turns})
                | ({"home": homes[name]} if name in homes else {}),
            )
            for name, (x, y) in places.items()
        ]

    def _by_name(self, web: Web, seats: dict[str, Any]) -> dict[str, Point]:
        return {
            name: (seat["x"], seat["y"])
            for name, node in web.actors.items()
            if (seat := seats.get(node.id))
        }

    def _prefix(self, kind: str) -> str:
        return f"{_shelf(self.viewer)}{json.dumps(self.system)}:{kind}:"

    def _setting(self, kind: str, actor: str, value: object) -> Setting:
        return Setting("setting", self._prefix(kind) + actor, value)

    def _read(self, kind: str) -> dict[str, Any]:
        prefix = self._prefix(kind)
        return {
            key.removeprefix(prefix): value
            for key, value in self.store.settings.items()
            if key.startswith(prefix)
        }


def _size(web: Web) -> int:
    return len(web.pairs()) + len(web.links)


def _homes(web: Web) -> dict[str, int]:
    """A number for each member's group. Its id would tell its name, were it hidden later."""
    return {name: crc32(web.actors[group].id.encode()) for name, group in homes_of(web).items()}


def places_of(
    timeline: TimelineReader, system: str | None = None, home: Store | None = None
) -> SavedPlaces:
    """The places of a timeline's web. `home` is the real store, if a view's places should last."""
    world = timeline.world
    turns = world.day + sum(instance.turn for instance in world.systems.values())
    return SavedPlaces(home or timeline.store, timeline.viewer, system, turns)


def _shelf(viewer: Viewer) -> str:
    return f"web:{'players' if viewer == PARTY_VIEW else viewer.actor}:"


def players_places(store: Store, viewer: Viewer, actors: set[str]) -> list[Setting]:
    """The settings that a players' view takes with it: their own places, for actors they know."""
    known = {"", *actors}
    return [
        Setting("setting", key, value)
        for key, value in store.settings.items()
        if key.startswith(_shelf(viewer)) and key.rpartition(":")[2] in known
    ]
