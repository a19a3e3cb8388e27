"""One Obsidian note: its properties, its text, and the links in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

import yaml
from frontmatter.default_handlers import YAMLHandler

from politik.core.errors import PolitikError
from politik.core.names import fold
from politik.files.importers.cells import Cell, as_cell, detail_in, line_of, text_of
from politik.files.importers.findings import Findings
from politik.files.importers.headings import heading_key
from politik.files.importers.limits import Upload, check_nesting, decode

LINK = re.compile(r"\[\[([^\[\]|#^]*)[^\[\]]*?\]\]")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FRONT_MATTER = YAMLHandler()
_STRAYED = re.compile(r"^---[ \t]*\n[\w ]+:.*?^---[ \t]*$", re.MULTILINE | re.DOTALL)
#: Dataview's way to write a property in the text, as in "Ally:: [[Kay]]".
_INLINE = re.compile(r"^[>*\- \t]{0,8}(\w[\w ]{0,40})\*{0,2}::[ \t]*(\S.*)$", re.MULTILINE)
_MARKED_SECRET = re.compile(
    r"^(secret|private|hidden): *(true|yes)\b"
    r"|^(visibility:|tags?:.*?| *-) *[\"'#]*"
    r"(secret|hidden|private|[gd]m[- ]only)[\"']*(?=[,\]]| *$)",
    re.MULTILINE | re.IGNORECASE,
)


@dataclass(slots=True)
class Note:
    path: str
    text: str = ""
    properties: dict[str, Cell] = field(default_factory=dict)
    #: True if it has properties that could not be read.
    damaged: bool = False

    @property
    def stem(self) -> str:
        return line_of(as_cell(PurePosixPath(self.path).stem))

    @property
    def folders(self) -> list[str]:
        return [heading_key(part) for part in PurePosixPath(self.path).parts[:-1]]

    def get(self, *keys: str) -> list[str]:
        """The values under any of these keys."""
        found = (cell for key, cell in self.properties.items() if heading_key(key) in keys)
        return [item for cell in found for item in values_in(cell)]

    @property
    def tags(self) -> set[str]:
        """Its tags and its type, and each part of a nested tag."""
        written = " ".join(self.get("tags", "tag", "type", "category", "notetype", "fileclass"))
        written += " " + " ".join(re.findall(r"(?<!\S)#([\w/-]+)", self.text))
        whole = set(re.findall(r"[\w/-]+", fold(written)))
        return whole | {part for tag in whole for part in tag.split("/")}

    def where(self, key: str) -> str:
        return f'{self.path}, property "{key}"'


def values_in(cell: Cell) -> list[str]:
    return list(cell) if isinstance(cell, tuple) else [text_of(cell)] if cell != "" else []


def read_note(findings: Findings, file: Upload) -> Note:
    text = decode(file).replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\n \t")
    note = Note(file.name, text)
    if _FRONT_MATTER.detect(text):
        try:
            front, note.text = _FRONT_MATTER.split(text)
            _read_properties(note, front)
        except (ValueError, yaml.YAMLError) as error:
            mark = getattr(error, "problem_mark", None)
            cause = f"are not valid YAML at line {mark.line + 1}" if mark else "are never closed"
            _give_up(
                findings, note, text, f'its properties {cause}. A link there needs quotes: "[[x]]"'
            )
    elif strayed := _STRAYED.search(text[:2000]):
        line = text.count("\n", 0, strayed.start()) + 1
        cause = f"its front matter starts on line {line}, under other text. Move it to the top"
        _give_up(findings, note, strayed[0], cause)
        note.text = text[: strayed.start()] + text[strayed.end() :]
    for key, value in _INLINE.findall(note.text):
        _add(note, key.strip(), as_cell(value))
    note.text = note.text.strip()
    return note


def _give_up(findings: Findings, note: Note, front: str, cause: str) -> None:
    note.damaged = True
    # Whatever else is lost, a secret stays one.
    note.properties = {"secret": True} if _MARKED_SECRET.search(front) else {}
    links = [link for link in LINK.findall(front) if not is_attachment(link)]
    lost = f"Its properties, with {len(links)} links," if links else "Its properties"
    findings.doubts.append(f"{note.path}: {cause}. {lost} were not read.")


def is_attachment(link: str) -> bool:
    return bool(re.search(r"\.(png|jpe?g|gif|svg|webp|avif|bmp|pdf|mp[34]|canvas)$", link.lower()))


def _read_properties(note: Note, front: str) -> None:
    depth = 0
    for event in yaml.parse(front, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        check_nesting(note.path, depth)
        if isinstance(event, yaml.AliasEvent):
            raise PolitikError(
                f"{note.path} uses a YAML alias, *{event.anchor}. Write the value out in full."
            )
    # Nodes, not values: loading would make False of a faction called No, and 65 of hex 0101.
    root = yaml.compose(front, _LOADER)
    if isinstance(root, yaml.MappingNode):
        for key, cell in _pairs(root):
            _add(note, key, cell)
    elif root is not None:
        note.text = f"{front}\n{note.text}"


def _pairs(mapping: yaml.MappingNode) -> Iterator[tuple[str, Cell]]:
    for key, value in mapping.value:
        if isinstance(value, yaml.MappingNode):
            yield from _pairs(value)
        else:
            yield text_of(_cell(key)).strip(), _cell(value)


def _cell(node: yaml.Node) -> Cell:
    if isinstance(node, yaml.ScalarNode):
        kind = node.tag.rsplit(":", 1)[-1]
        if kind == "float" and re.fullmatch(r"-?\d+\.\d+(e[+-]\d\d?)?", node.value):
            return as_cell(float(node.value))
        return "" if kind == "null" else node.value if kind == "str" else detail_in(node.value)
    if isinstance(node, yaml.MappingNode):
        return ", ".join(f"{key}: {text_of(cell)}" for key, cell in _pairs(node))
    # To YAML, a link without quotes is a list in a list.
    if node.flow_style and len(node.value) == 1 and isinstance(node.value[0], yaml.SequenceNode):  # type: ignore[attr-defined]
        inner = _cell(node.value[0])
        return inner if "[[" in text_of(inner) else f"[[{text_of(inner)}]]"
    return tuple(item for each in node.value for item in values_in(_cell(each))) or ""


def _add(note: Note, key: str, cell: Cell) -> None:
    if key and cell != "":
        earlier = note.properties.get(key)
        note.properties[key] = cell if earlier is None else (*values_in(earlier), *values_in(cell))
