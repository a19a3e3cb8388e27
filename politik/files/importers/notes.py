"""One Obsidian note: its properties, its text, and the links in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

import yaml
from frontmatter.default_handlers import YAMLHandler

from politik.core.errors import PolitikError, voiced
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
_KEY_LINE = re.compile(r"^[ \t]*(?:([\w -]+):|-)(.*)$", re.MULTILINE)


@dataclass
class Note:
    path: str
    text: str = ""
    properties: dict[str, Cell] = field(default_factory=dict)
    #: True if it has properties that could not be read.
    damaged: bool = False
    #: Its properties as they are nested: each a cell, or a list or a dict of the same.
    front: dict[str, Any] = field(default_factory=dict)
    #: The line of its file on which its text starts.
    first_line: int = 1
    #: The limit that its properties are past, if any.
    refusal: PolitikError | None = None

    @cached_property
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
    """Whatever is wrong with it is reported, and refuses nothing."""
    try:
        whole = decode(file).replace("\r\n", "\n").replace("\r", "\n")
    except PolitikError as error:
        findings.left_out.append(voiced(error))
        return Note(file.name, front={"secret": True}, damaged=True, refusal=error)
    text = whole.strip("\ufeff\n \t")
    note, front = Note(file.name, text), text
    if _FRONT_MATTER.detect(text):
        try:
            front, note.text = _FRONT_MATTER.split(text)
            _read_properties(note, front)
        except PolitikError as error:
            note.refusal = error
            _give_up(findings, note, front, voiced(error))
        except (ValueError, yaml.YAMLError) as error:
            mark = getattr(error, "problem_mark", None)
            cause = f"are not valid YAML at line {mark.line + 1}" if mark else "are never closed"
            advice = 'A link there needs quotes: "[[x]]".'
            _give_up(findings, note, front, f"{note.path}: its properties {cause}. {advice}")
    elif strayed := _STRAYED.search(text[:2000]):
        line = text.count("\n", 0, strayed.start()) + 1
        cause = f"its front matter starts on line {line}, under other text. Move it to the top."
        _give_up(findings, note, strayed[0], f"{note.path}: {cause}")
        note.text = text[: strayed.start()] + text[strayed.end() :]
    note.text = note.text.strip()
    note.first_line += whole.count("\n", 0, max(whole.rfind(note.text), 0))
    if "politik" in note.properties:
        for key, value in _INLINE.findall(note.text):
            _add(note, key.strip(), as_cell(value))
    return note


def _give_up(findings: Findings, note: Note, front: str, cause: str) -> None:
    note.damaged, note.properties = True, {}
    # Whatever else is lost, a secret stays one, and a tag still says what the note is.
    key = ""
    for named, value in _KEY_LINE.findall(front):
        key = named.strip() or key
        items = (it.strip(" \"'") for it in value.strip(" []").split(","))
        if "[[" not in value:
            note.front.setdefault(key, []).extend(filter(None, items))
    links = [link for link in LINK.findall(front) if not is_attachment(link)]
    lost = f"Its properties, with {len(links)} links," if links else "Its properties"
    findings.doubts.append(f"{cause} {lost} were not read.")


def is_attachment(link: str) -> bool:
    return bool(re.search(r"\.(png|jpe?g|gif|svg|webp|avif|bmp|pdf|mp[34]|canvas)$", link.lower()))


def _read_properties(note: Note, front: str) -> None:
    root = _composed(note.path, front)
    if isinstance(root, yaml.MappingNode):
        note.front = _tree(root)
        for key, cell in _pairs(root):
            _add(note, key, cell)
    elif root is not None:
        note.text = f"{front}\n{note.text}"


def tree_of(path: str, text: str) -> Any:
    return _tree(root) if (root := _composed(path, text)) else ""


def _composed(path: str, text: str) -> yaml.Node | None:
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        check_nesting(path, depth)
        if isinstance(event, yaml.AliasEvent):
            raise PolitikError(
                f"{path} uses a YAML alias, *{event.anchor}. Write the value out, or in quotes."
            )
    # Nodes, not values: loading would make False of a faction called No, and 65 of hex 0101.
    root: yaml.Node | None = yaml.compose(text, _LOADER)
    return root


def _tree(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        tree: dict[str, Any] = {}
        for key, value in ((text_of(_cell(k)).strip(), _tree(it)) for k, it in node.value):
            tree[key] = [tree[key], value] if key in tree else value
        return tree
    if isinstance(node, yaml.SequenceNode) and not _is_bare_link(node):
        return [_tree(each) for each in node.value]
    return text_of(cell) if isinstance(cell := _cell(node), tuple) else cell


def _is_bare_link(node: yaml.Node) -> bool:
    """To YAML, a link without quotes is a list in a list."""
    flows = isinstance(node, yaml.SequenceNode) and node.flow_style
    return bool(flows and len(node.value) == 1 and isinstance(node.value[0], yaml.SequenceNode))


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
    if _is_bare_link(node):
        inner = _cell(node.value[0])
        return inner if "[[" in text_of(inner) else f"[[{text_of(inner)}]]"
    return tuple(item for each in node.value for item in values_in(_cell(each))) or ""


def _add(note: Note, key: str, cell: Cell) -> None:
    if key and cell != "":
        earlier = note.properties.get(key)
        note.properties[key] = cell if earlier is None else (*values_in(earlier), *values_in(cell))
