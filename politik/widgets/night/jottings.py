"""Reading what a GM has typed or pasted: its separate notes, and the names that are new."""

import re
from collections.abc import Iterable

from politik.core.actors import GM
from politik.core.name_finder import WORD, NameFinder
from politik.core.names import fold
from politik.core.world import World

_BULLET = re.compile(r"(?:[-*•–]|#+|\d{1,2}[.)])(?:\s+|$)")
#: A line that a mail program has broken is at least this long.
WRAPPED = 50
LONGEST_NEW_NAME = 4
_PARTICLES = ("of", "de", "di", "da", "del", "della", "van", "von", "al")
#: A capital at the start of a sentence does not make a name of these.
_OPENERS = re.compile(
    r"a|about|after|again|all|also|an|and|another|any|anyone|as|ask|at|back|because|before|big"
    r"|both|but|by|did|do|during|each|even|every|everyone|few|first|for|from|good|had|has|have"
    r"|he|her|here|his|how|i|if|in|is|it|its|just|last|later|many|maybe|me|meanwhile|more|most"
    r"|much|my|need|never|next|night|no|nobody|none|not|note|notes|nothing|now|of|on|once|one"
    r"|only|or|our|out|over|party|perhaps|players|recap|remember|she|since|so|some|someone"
    r"|something|soon|still|that|the|their|then|there|these|they|this|those|three|to|today"
    r"|todo|tomorrow|tonight|two|under|until|up|was|we|were|what|when|where|which|while|who"
    r"|why|will|with|yes|yet|you|\w{2,}ed|\w{3,}ing|\w{4,}ly"
)


def notes_in(typed: str) -> list[str]:
    """A note to a line, less its bullet. A line that was broken in mid-sentence is mended."""
    notes: list[str] = []
    before = ""
    for line in map(str.strip, typed.splitlines()):
        if len(before) >= WRAPPED and before[-1] not in '.!?…"”)' and line[:1].islower():
            notes[-1] += f" {line}"
        elif text := line[bullet.end() :] if (bullet := _BULLET.match(line)) else line:
            notes.append(text)
        before = line if notes else ""
    return notes


def new_names(world: World, notes: Iterable[str]) -> list[str]:
    """Words with capitals that stand for no actor or month."""
    finder, found = NameFinder(world.actors), dict[str, str]()
    months = world.calendar.months if world.calendar else ()
    for note in notes:
        for known in finder.names_in(note):
            note = note[: known.start] + "|" * (known.end - known.start) + note[known.end :]
        for name in _capitalised(note):
            if len(name) > 2 and name not in months and not name.isupper():
                found.setdefault(fold(name), name)
    return [name for name in found.values() if not world.lookup(name) and name != GM]


def _capitalised(text: str) -> list[str]:
    runs: list[list[re.Match[str]]] = []
    end = -1
    for word in WORD.finditer(text):
        gap = text[end : word.start()] if end >= 0 else "."
        joins = gap in (" ", "-", "'", "’")
        opens = not text[: word.start()].rstrip(" \"“'‘(")[-1:].strip(".!?:")
        if word[0][0].isupper() and word[0] != "I":
            if opens and _OPENERS.fullmatch(word[0].casefold()):
                continue
            runs += [[]] * (not joins)
        elif not (joins and word[0] in _PARTICLES):
            continue
        runs[-1].append(word)
        end = word.end()
    for run in runs:
        while run[-1][0] in _PARTICLES:
            run.pop()
    return [text[it[0].start() : it[-1].end()] for it in runs if len(it) <= LONGEST_NEW_NAME]


def short_for(world: World, name: str) -> str | None:
    """The one actor whose name has these words in it, as "Duke Orrin" has "Orrin"."""
    words = {*fold(name).split()}
    fits = [key for key, it in world.cast().items() if words < {*fold(it.name).split()}]
    return fits[0] if len(fits) == 1 else None
