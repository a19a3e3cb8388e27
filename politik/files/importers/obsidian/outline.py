"""A note's text line by line, each with what it stands under and whether that is secret."""

import re
from dataclasses import dataclass, field
from operator import attrgetter

from markdown_it import MarkdownIt
from markdown_it.token import Token

from politik.files.importers.obsidian.marks import TAG, marks_tag, marks_title
from politik.files.importers.obsidian.wikilinks import as_wikilinks, slug, unmarked

# Only blocks are parsed. Obsidian's tables and indents are laxer than the standard's, and a rule
# under a line of text must not end a secret section, so those are left as lines.
_BLOCKS = MarkdownIt("zero").enable(["blockquote", "fence", "heading", "list"]).disable("inline")
_SIGN = (
    r"(?:%%|<!--)[ /^#-]{{0,4}}(?:\w{{1,20}}[ :_-]{{1,3}})?(?:{})(?:[ :_-]\w{{1,20}})? ?(?:%%|-->)"
)
_HIDING = re.compile(
    r"^(?P<fence>```+|~~~+)(?!ad-)[^\n`]*\n.*?(?:^ {0,3}(?P=fence)|\Z)"
    rf"|{_SIGN.format('begin|start')}(?P<fenced>.*?)(?:{_SIGN.format('end|stop')}|\Z)"
    r"|%% ?\^(?!end)[^%\n]{0,80}%%(?P<scoped>.*?)(?:%% ?\^end ?%%|\Z)"
    r"|(?:%%|<!--) ?(?:(?:begin|start) )?(?:secrets?|[gd]m(?:[ -]only)?) ?(?:%%|-->)\n"
    r"(?P<opened>.*?)(?:(?:%%|<!--) ?(?:/|end)[^\n]*|\Z)"
    r"|%%(?P<comment>.*?)(?:%%|\Z)"
    r"|<!--(?P<html>.*?)(?:-->|\Z)"
    r"|\|\|(?P<spoiler>[^|\s][^\n]{0,500}?)\|\|"
    r"|^:::+ ?(?:secret|gm|dm|spoiler|hidden|private)[^\n]*(?P<block>.*?)(?:^:::+ *$|\Z)"
    r"|(?P<element><(?:details|secret|spoiler|gm|dm)\b[^<>]{0,300}>"
    r"|<\w+ [^<>]{0,300}\b(?:secret|gm|dm|spoiler|hidden|private|display: ?none)[^<>]{0,300}>)",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
_MAY_HIDE = re.compile(r"%%|<[!a-zA-Z]|\|\||:::")
#: Plugins keep their queries and bookkeeping in comments. Such a comment is no part of the GM's.
_PLUGINS = re.compile(
    r"(?:%%|<!--) ?(?:dataview_publisher|begin (?:waypoint|landmark)|querytoserialize|"
    r"serializedquery|zoottelkeeper|kanban:|markdownlint|prettier-)",
    re.IGNORECASE,
)
_CALLOUT = re.compile(r"\[!([^\[\]]*)\][+-]?(.*)")
_LABEL = re.compile(r"(\*\*|__)[^*\[]{1,60}\1:?|[^:\[|]{1,40}:[*_]{0,2}")
_KEY = re.compile(r"[^:\[]{1,40}(?=:)|(?:\*\*|\(|\[(?!\[))[^*()\[\]]{1,40}(?=\*\*|\)|\])")
_RULE = re.compile(r"(?:[-=*_] ?){3,}")
#: The depth of a line such as "**Allies**", which is below that of every heading.
_LABELLED = 7
_MOST_FENCES = 3
_IS_SECRET = attrgetter("secret")


@dataclass(frozen=True, slots=True)
class Heading:
    depth: int
    text: str
    secret: bool


@dataclass(slots=True)
class Line:
    number: int
    #: Without the signs of its list, quotation or comment.
    text: str
    #: The headings, callouts and items of lists that it stands under, the outermost first.
    under: tuple[Heading, ...]
    secret: bool
    #: "heading", "item", "quoted" or "prose".
    role: str
    #: True for the first line of a paragraph.
    opens: bool = True


@dataclass(slots=True)
class Outline:
    lines: list[Line] = field(default_factory=list)
    title: str = ""
    #: The text's lines with every comment and spoiler cut out.
    shown: list[str] = field(default_factory=list)
    #: Each code block's language and content.
    code: list[tuple[str, str]] = field(default_factory=list)
    has_secrets: bool = False


def outline_of(text: str, stem: str) -> Outline:
    opened, shown, hidden = _uncover(text)
    outline = Outline(shown=shown.split("\n"), has_secrets=bool(hidden))
    _Walk(outline, hidden, stem).read(opened, 0)
    outline.has_secrets |= any(line.secret for line in outline.lines)
    return outline


def _uncover(text: str) -> tuple[str, str, set[int]]:
    """The text with its comments opened, the text without them, and the lines that have any."""
    opened, shown, hidden, done, line = [], [], set[int](), 0, 0
    at = 0 if _MAY_HIDE.search(text) else len(text)
    while found := _HIDING.search(text, at):
        start, at = found.span()
        if found["fence"]:
            continue
        if found["element"]:
            at = _end_of_element(text, found)
            inner = text[found.end() : at]
        else:
            inner = found[found.lastgroup or 0]
        line += text.count("\n", done, start)
        breaks = text.count("\n", start, at)
        if _PLUGINS.match(found[0]) and found[0].endswith(("%%", "-->")):
            inner = ""
        else:
            hidden.update(range(line, line + breaks + 1))
        lead = "\n" * text.count("\n", start, max(text.find(inner, start, at), start))
        kept = lead + inner.strip(" ")
        opened += [text[done:start], kept + "\n" * (breaks - kept.count("\n"))]
        shown += [text[done:start], "\n" * breaks]
        done, line = at, line + breaks
    return "".join([*opened, text[done:]]), "".join([*shown, text[done:]]), hidden


def _end_of_element(text: str, start: re.Match[str]) -> int:
    name, depth = re.split(r"\W", start[0])[1], 0
    if name.lower() == "img":
        return start.end()
    for tag in re.compile(rf"<(/?){name}\b[^<>]*>", re.IGNORECASE).finditer(text, start.start()):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return len(text)


class _Walk:
    def __init__(self, outline: Outline, hidden: set[int], stem: str) -> None:
        self.outline, self.hidden, self.stem = outline, hidden, stem
        self.under: tuple[Heading, ...] = ()
        #: For each open quotation or item: its role, and what stood above it.
        self.open: list[tuple[str, tuple[Heading, ...]]] = []

    def read(self, text: str, offset: int, fences: int = 0) -> None:
        tokens = _BLOCKS.parse(text)
        for position, token in enumerate(tokens):
            first = offset + (token.map[0] if token.map else 0)
            if token.type in ("blockquote_open", "list_item_open"):
                self.open.append(("item" if token.tag == "li" else "quoted", self.under))
            elif token.type in ("blockquote_close", "list_item_close"):
                self.under = self.open.pop()[1]
            elif token.type == "fence":
                self._fence(token, first, fences)
            elif token.type == "inline" and tokens[position - 1].type == "heading_open":
                self._heading(first, int(tokens[position - 1].tag[1]), token.content)
            elif token.type == "inline":
                self._paragraph(first, token.content, tokens[position - 2].type)

    def _fence(self, token: Token, number: int, fences: int) -> None:
        language = token.info.strip()
        title = "".join(re.findall(r"^title:(.*)", token.content, re.MULTILINE)[:1])
        secret = marks_title(f"{language} {title}")
        if (secret or language.startswith("ad-")) and fences < _MOST_FENCES:
            self.open.append(("quoted", self.under))
            self._push(0, title or language.removeprefix("ad-"), secret)
            self.read(token.content, number + 1, fences + 1)
            self.under = self.open.pop()[1]
        else:
            self.outline.code.append((language, token.content))

    def _heading(self, number: int, depth: int, text: str) -> None:
        text, outline = as_wikilinks(text), self.outline
        is_title = slug(unmarked(text)) == slug(self.stem)
        if depth == 1 and not outline.title and number not in self.hidden and not self._secret():
            outline.title = text
        self._close(depth, secrets_too=number not in self.hidden)
        # A comment may hold a heading of its own, which then ends with the comment.
        commented = number in self.hidden and not outline.shown[number].strip()
        secret = (marks_title(text) and not is_title) or (number in self.hidden and not commented)
        self._add(number, text, "heading", secret)
        self._push(depth, "" if is_title else text, secret)

    def _close(self, depth: int, secrets_too: bool = True) -> None:
        floor = len(self.open[-1][1]) if self.open else 0
        while len(self.under) > floor and self.under[-1].depth >= depth:
            if self.under[-1].secret and not secrets_too:
                break
            self.under = self.under[:-1]

    def _paragraph(self, first: int, content: str, before: str) -> None:
        lines = [line.strip() for line in content.split("\n")]
        role = self.open[-1][0] if self.open else "prose"
        secret = "#" in content and any(map(marks_tag, TAG.findall(content)))
        if role == "prose":
            self._close(_LABELLED, secrets_too=False)
        for position, text in enumerate(map(as_wikilinks, lines)):
            number, following = first + position, "".join(lines[position + 1 : position + 2])
            if _RULE.fullmatch(text):
                continue
            if role == "quoted" and (callout := _CALLOUT.match(text)):
                self._add(number, callout[2], "heading", marks_title(text[2:]))
                self._push(0, callout[2] or callout[1], marks_title(text[2:]))
            elif role != "item" and (_LABEL.fullmatch(text) or _is_underlined(text, following)):
                self._close(_LABELLED, secrets_too=False)
                self._add(number, text, "heading", marks_title(text))
                self._push(_LABELLED, text, marks_title(text))
            else:
                # "Secret: he drowned the heir" hides the rest of its paragraph.
                secret = secret or bool((key := _KEY.match(text)) and marks_title(key[0]))
                starts = role == "item" and not position and before == "list_item_open"
                self._add(number, text, role, secret, opens=not position)
                if starts:
                    hides = (
                        secret or number in self.hidden or (len(text) < 80 and marks_title(text))
                    )
                    self._push(0, text, hides)
        if secret and lines[-1].endswith(":") and not self._secret():
            self._push(_LABELLED, "", True)

    def _push(self, depth: int, text: str, secret: bool) -> None:
        self.under += (Heading(depth, text, secret and not self._secret()),)

    def _secret(self) -> bool:
        return any(map(_IS_SECRET, self.under))

    def _add(self, number: int, text: str, role: str, secret: bool, opens: bool = True) -> None:
        secret = secret or number in self.hidden or self._secret()
        self.outline.lines.append(Line(number, text, self.under, secret, role, opens))


def _is_underlined(text: str, following: str) -> bool:
    ruled = bool(_RULE.fullmatch(following))
    return ruled and len(text.split()) <= 4 and not re.search(r"[:.|#]|\[\[", text)
