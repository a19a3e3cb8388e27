"""Imports that wait until they are needed, so that politik starts quickly.

    with deferred():
        import pandas as pd
        from politik.files.importers import kanka

Each name stands for a whole module, which is loaded when something is first read from it. A file
that uses one in annotations needs `from __future__ import annotations`.
"""

import builtins
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from threading import RLock, get_ident
from types import SimpleNamespace
from typing import Any

_ONE_AT_A_TIME = RLock()
_loaded = cache(import_module)


class DeferredModule:
    # Not importlib's LazyLoader, which would put a half-made module where every library finds it.
    __slots__ = ("_module_name",)

    def __init__(self, name: str) -> None:
        self._module_name = name

    def __getattr__(self, name: str) -> Any:
        return getattr(_loaded(self._module_name), name)

    def __repr__(self) -> str:
        return f"<deferred module {self._module_name!r}>"


@contextmanager
def deferred() -> Iterator[None]:
    """Holds only `import module` and `from package import module`, with or without `as`."""
    thread = get_ident()

    def stand_in(
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        # Only an import statement gives None or a tuple of names. Python's own calls give a list.
        if get_ident() != thread or isinstance(fromlist, list) or not globals:
            return usual(name, globals, locals, fromlist or (), level)
        if fromlist:
            package = resolve_name("." * level + name, globals["__package__"])
            return SimpleNamespace(**{it: DeferredModule(f"{package}.{it}") for it in fromlist})
        if "." in name:
            raise ImportError(f"To defer {name}, import it with `from`.")
        return DeferredModule(name)

    with _ONE_AT_A_TIME:
        usual, builtins.__import__ = builtins.__import__, stand_in
        try:
            yield
        finally:
            builtins.__import__ = usual
