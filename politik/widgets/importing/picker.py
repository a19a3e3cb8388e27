"""Choosing a file, or a folder of notes, on the GM's own computer."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from politik.core.errors import PolitikError
from politik.files.importers.limits import MOST_BYTES, Upload, check_size


class Picker(anywidget.AnyWidget):
    """Unlike ipywidgets' own, it takes a folder, and refuses a large file before sending it."""

    _esm = Path(__file__).with_name("picker.js").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    chosen = traitlets.Unicode().tag(sync=True)
    folders = traitlets.Bool(False).tag(sync=True)
    most = traitlets.Int(MOST_BYTES).tag(sync=True)

    def __init__(self, label: str, on_choice: Callable[[], object]) -> None:
        super().__init__(label=label)
        self._on_choice = on_choice
        self._arrived = bytearray()
        self._said: Mapping[str, Any] = {}
        self.on_msg(self.receive)

    def receive(self, _: object, content: Mapping[str, Any], buffers: Sequence[bytes]) -> None:
        if "at" in content:
            self._arrived[content["at"] :] = buffers[0]
        else:
            self._said, self.chosen = content, content["name"]
            self._on_choice()

    def clear(self) -> None:
        self._arrived, self._said, self.chosen = bytearray(), {}, ""

    def file(self) -> Upload | None:
        """What was chosen. A folder comes as a zip."""
        if not self._said:
            return None
        if self._said.get("unreadable"):
            raise PolitikError(f"The browser could not read {self.chosen}. Choose it again.")
        sizes, paths = self._said["sizes"], self._said.get("paths")
        check_size(self.chosen, sum(sizes))
        if paths is None:
            return Upload(self.chosen, bytes(self._arrived[: sizes[0]]))
        packed, notes = io.BytesIO(), io.BytesIO(self._arrived)
        with zipfile.ZipFile(packed, "w") as archive:
            for path, size in zip(paths, sizes, strict=True):
                archive.writestr(path, notes.read(size))
        return Upload(self.chosen, packed.getvalue())
