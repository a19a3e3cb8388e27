"""Differences between JSON documents. Documents are never changed, so they share their parts."""

from collections.abc import Iterable
from typing import Any

Document = dict[str, Any]
#: ["set", path, value], ["drop", path] or ["append", path, values].
Edit = list[Any]
Patch = list[Edit]


def difference(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Patch:
    if old is new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        kept = [key for key in old if key in new]
        # Order is roster order, so a reordered mapping is stored whole.
        if kept == list(new)[: len(kept)]:
            patch: Patch = [["drop", [*path, key]] for key in old if key not in new]
            for key, value in new.items():
                if key not in old:
                    patch.append(["set", [*path, key], value])
                elif old[key] is not value:
                    patch += difference(old[key], value, (*path, key))
            # Each edit repeats its path, so a flat mapping that changed much is shorter whole.
            few = len(patch) <= 1 + len(new) // 4
            if few or any(isinstance(value, dict | list) for value in new.values()):
                return patch
    elif isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        patch = []
        for index, before in enumerate(old):
            patch += difference(before, new[index], (*path, index))
        if len(new) > len(old):
            patch.append(["append", list(path), new[len(old) :]])
        return patch
    elif old == new and type(old) is type(new):
        return []
    return [["set", list(path), new]]


def patched(document: Document, patch: Iterable[Edit]) -> Document:
    """A new document. Only the containers on an edit's path are copied."""
    top: dict[str, Any] = {"": document}
    # Holding the copies keeps their ids from being reused.
    copies: dict[int, Any] = {}
    for verb, path, *value in patch:
        parents: list[Any] = ["", *path]
        last = parents.pop()
        node: Any = top
        for key in parents:
            if id(node[key]) not in copies:
                node[key] = node[key].copy()
                copies[id(node[key])] = node[key]
            node = node[key]
        if verb == "set":
            node[last] = value[0]
        elif verb == "drop":
            del node[last]
        else:
            node[last] = node[last] + value[0]
    result: Document = top[""]
    return result
