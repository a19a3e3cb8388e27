"""A list in a save that is parsed only when somebody looks at it."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from politik.core.errors import PolitikError
from politik.core.voices import either
from politik.storage.packing import unpacked

T = TypeVar("T")


class LazyList(Sequence[T]):
    """Most of a long campaign is never read again, and as objects it takes five times the room."""

    __slots__ = ("_items", "_reader", "_text")

    def __init__(self, text: memoryview, reader: TypeAdapter[tuple[T, ...]]) -> None:
        self._text = text
        self._reader = reader
        self._items: tuple[T, ...] | None = None

    def _read(self) -> tuple[T, ...]:
        if self._items is None:
            try:
                self._items = self._reader.validate_json(unpacked(self._text))
            except ValidationError as error:
                raise PolitikError(
                    "A step of this campaign cannot be read. "
                    + either("pk.recover(path, new_path)", "Recovering its file")
                    + " saves all that is intact in it."
                ) from error
        return self._items

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]

    def __iter__(self) -> Iterator[T]:
        return iter(self._read())

    def __len__(self) -> int:
        return len(self._read())

    def __bool__(self) -> bool:
        return len(self._text) > len(b"[]")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._read() == tuple(other)

    def __repr__(self) -> str:
        return repr(self._read())
