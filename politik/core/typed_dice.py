"""The faces that a GM rolled at the table and typed in."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral

from politik.core.actors import GM, GM_ID
from politik.core.arguments import plain_value
from politik.core.errors import PolitikError
from politik.core.expectations import shown
from politik.core.journal import Roll
from politik.core.names import fold, near_match
from politik.core.voices import argument, either
from politik.core.world import World

Faces = Sequence[int | None]
Rolls = Faces | Mapping[str, Faces] | None

MOST_FACES = 10_000
ROLLS = argument("rolls", "Your own dice")


class TypedDice:
    """Hands out the GM's faces in order, and refuses any that are impossible or left over.

    `earlier` are the rolls of the step being amended. A face typed there serves the same roller
    and purpose again, gives way to a new one, and is dropped with a note if it has no use now.
    """

    def __init__(self, rolls: Rolls = None, earlier: Iterable[Roll] = ()) -> None:
        self._in_order: deque[int | None] = deque()
        self._by_name: dict[str, deque[int | None]] = {}
        self._inherited: dict[tuple[str, str], deque[int | None]] = {}
        for roll in earlier:
            self._inherited.setdefault((roll.roller, roll.purpose), deque()).extend(
                face if place in roll.typed else None for place, face in enumerate(roll.faces)
            )
        #: Faces typed in an earlier step, for a throw that waited until this one.
        self.put_by: dict[tuple[str, str], list[int]] = {}
        self._spelling: dict[str, str] = {}
        self._dropped: dict[str, list[int]] = {}
        #: Every die thrown, by roller's id: the typed face, or None.
        self._used: dict[str, list[int | None]] = {}
        rolls = plain_value(rolls)
        if isinstance(rolls, Mapping):
            for name, faces in rolls.items():
                if fold(str(name)) in self._by_name:
                    raise PolitikError(f'{ROLLS} names "{name}" twice.')
                self._spelling[fold(str(name))] = str(name)
                self._by_name[fold(str(name))] = _checked(faces)
        elif rolls is not None:
            self._in_order = _checked(rolls)
            self._inherited = {}

    def take(self, world: World, roller: str, purpose: str, sides: int) -> int | None:
        fresh = self._own_faces(world, roller) if self._by_name else None
        inherited = self._inherited.get((roller, purpose))
        source = fresh if fresh is not None else inherited or self._in_order
        face = source.popleft() if source else None
        if face == 0 and sides == 100:
            face = 100  # Percentile dice show 00.
        if face is not None and not 1 <= face <= sides:
            if source is not inherited:
                raise PolitikError(
                    f"A d{sides} cannot show {face} ({world.name_of(roller)}, {purpose}). "
                    "Give each die's own face, not a total."
                )
            self._dropped.setdefault(roller, []).append(face)
            face = None
        if waiting := self.put_by.get((roller, purpose)):
            kept = waiting.pop(0)
            face = face or kept
        self._used.setdefault(roller, []).append(face)
        return face

    def ahead(self, world: World, roller: str) -> int:
        faces = self._own_faces(world, roller) or self._in_order
        return max((at for at, face in enumerate(faces, 1) if face is not None), default=0)

    def _own_faces(self, world: World, roller: str) -> deque[int | None] | None:
        for name, faces in self._by_name.items():
            if _roller_named(world, name) == roller:
                return faces
        return None

    def finish(self, world: World) -> list[str]:
        """Refuse faces that were not used, and return notes on inherited ones that were dropped."""
        if left := _given(self._in_order):
            thrown = sum(map(len, self._used.values()))
            dice = "1 die" if thrown == 1 else f"{thrown} dice"
            raise PolitikError(f"Unused faces in {ROLLS}: {_faces(left)}. The rules rolled {dice}.")
        for name, faces in self._by_name.items():
            self._refuse_unused(world, self._spelling[name], _given(faces))
        for (roller, _), faces in self._inherited.items():
            if self._own_faces(world, roller) is None:
                self._dropped.setdefault(roller, []).extend(_given(faces))
        return [
            f"The faces {_faces(faces)} typed earlier for {world.name_of(roller)} are no longer "
            "needed, and were dropped."
            for roller, faces in self._dropped.items()
            if faces and (roller == GM_ID or roller in world.actors)
        ]

    def _refuse_unused(self, world: World, name: str, left: list[int]) -> None:
        if _roller_named(world, name) is None:
            near = near_match(name, [GM, *(actor.name for actor in world.cast().values())])
            hint = f' Did you mean "{near}"?' if near else ""
            raise PolitikError(f'{ROLLS} names "{name}", who is no actor.{hint}')
        if left:
            rollers = ", ".join(
                f"{world.name_of(roller)} ({len(faces)})" for roller, faces in self._used.items()
            )
            raise PolitikError(
                f"Unused faces for {name}: {_faces(left)}. "
                f"Dice were rolled by: {rollers or 'nobody'}."
            )

    def typed(self) -> dict[str, list[int | None]]:
        return {roller: faces for roller, faces in self._used.items() if any(faces)}


def _roller_named(world: World, name: str) -> str | None:
    return GM_ID if fold(name) == fold(GM) else world.lookup(name)


def _faces(faces: list[int]) -> str:
    return either(str(faces), " ".join(map(str, faces)))


def _given(faces: Iterable[int | None]) -> list[int]:
    return [face for face in faces if face is not None]


def _checked(faces: object) -> deque[int | None]:
    if isinstance(faces, str) or not isinstance(faces, Iterable):
        raise PolitikError(
            f"{ROLLS} takes a list of faces, such as "
            + either(f"[3, 5], not {shown(faces)}.", "3 5.")
        )
    checked: deque[int | None] = deque()
    for face in faces:
        if face is not None and (isinstance(face, bool) or not isinstance(face, Integral)):
            raise PolitikError(f"A die's face is a whole number{either(f', not {shown(face)}')}.")
        checked.append(None if face is None else int(face))
        if len(checked) > MOST_FACES:
            raise PolitikError(f"{ROLLS} takes at most {MOST_FACES:,} faces.")
    return checked
