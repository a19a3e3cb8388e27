"""How GMs mark what the players must not know."""

import re
from dataclasses import dataclass
from functools import lru_cache

from politik.core.names import fold
from politik.files.importers.cells import NO, NOBODY, SECRECY, YES
from politik.files.importers.headings import word_list
from politik.files.importers.obsidian.wikilinks import WIKILINK, words_of

_GM = r"gms?|dms?|mj|game ?masters?|dungeon ?masters?"
_REFEREE = rf"{_GM}|(?:keeper|referee|storyteller|judge|warden|narrator|director|st)s?"
_HIDDEN = (
    r"secrets?|secretly|hidden|private|spoilers?|unrevealed|undiscovered|classified|confidential|"
    r"covert(?:ly)?|clandestine|undercover|redacted|(?:gm|dm)only|geheim\w*|secret[oae]s?|segret[oi]|"
    rf"(?:{_REFEREE}) (?:only|eyes|notes?|info\w*|section)|behind the (?:screen|scenes|curtain)|"
    r"(?:not|never) (?:yet )?(?:for|known|revealed|public|shared?|shown?|reveal|read)|"
    r"unknown to|unbeknownst|no players|(?:dont|doesnt|do not|does not) (?:yet )?know|"
    r"players? (?:keep|stay) out|true (?:identity|name|nature|allegiance|loyalty|motives?|goals?)|"
    r"real (?:identity|name|allegiance|loyalty)"
)
_IN_A_TITLE = re.compile(rf"\b(?:{_HIDDEN}|{_GM}|truth|twists?|reveals?)\b")
_IN_A_REMARK = re.compile(rf"\b(?:{_HIDDEN}|{_GM}|spy|spies|mole|infiltrat\w+|double agent)\b")
#: Text with such a word is never taken for what anyone knows.
_GIVES_AWAY = re.compile(
    r"\b(?:actually|really|in (?:truth|fact|reality)|disguised?|posing|poses)\b"
)
_TAG = re.compile(
    rf"(?:secrets?|hidden|private|spoilers?|unrevealed|undiscovered|classified|{_GM}|"
    rf"(?:{_REFEREE}) ?(?:only|eyes only|eyes|secrets?|notes?|info)|no ?publish|not for players)"
)
# The sign comes before the look behind it, so that the search can skip to each one.
TAG = re.compile(r"#(?<![^\s,]#)([^\W\d][\w/-]*)")
_PUBLIC_TITLE = re.compile(
    r"(?:public(?: (?:description|knowledge|info|information|notes|face|summary))?|"
    r"common knowledge|what (?:anyone|everyone|the party|the players|players|the pcs) knows?|"
    r"player (?:facing|visible|knowledge|info|information|summary|description|blurb)(?: \w+)?|"
    r"for (?:the )?players|known to (?:the )?(?:players|party)|read aloud)"
)

_PLAYERS_PART = re.compile(
    r"public|players? ?(?:view|facing|safe|visible|wiki|vault)|for (?:the )?players"
)

_HIDES = word_list(
    "secret, hidden, private, hide, gm only, dm only, gmonly, dmonly, gm secret, dm secret, "
    "unrevealed, classified, secrecy, hide from players, hidden from players, keeper only"
)
_SHOWS = word_list(
    "public, revealed, known, visible, discovered, introduced, known to players, known to party, "
    "known by players, known to pcs, player known, players know, party knows, player visible, "
    "visible to players, revealed to players, show to players, player facing, player safe, "
    "player view, player access"
)
_LEVELS = word_list("visibility, audience, visible to, secrecy level, privacy")
#: These hide with a yes, a no, or a word of secrecy, and are otherwise about something else.
_MAY_HIDE = word_list("gm, dm, draft, spoiler, spoilers")
_MAY_SHOW = word_list("publish, published, dg publish, share, shared")
_MAY_BE_LEVELS = word_list("status, access, permission, permissions, knowledge, reveal status")
_OPEN = word_list("player, party, pcs, revealed, shared, discovered, player safe, player facing")
_CONDITION = re.compile(r"^(?:yes|no|until|after|before|from|for now|only|except|part\w*|not)\b")
SHORTEST_SENTENCE = 4


@lru_cache(maxsize=65536)
def marks_title(text: str) -> bool:
    """For a folder, a heading, a callout or a key: whether all that is under it is secret."""
    return bool(_IN_A_TITLE.search(words_of(WIKILINK.sub("", text)))) or _has_sign(text)


@lru_cache(maxsize=4096)
def marks_remark(text: str) -> bool:
    """Whether what is said beside a name makes it a secret."""
    words = " ".join(
        re.findall(r"[^\W_]+", fold(WIKILINK.sub("", text).replace("'", "").replace("’", "")))
    )
    return bool(_IN_A_REMARK.search(words)) or _has_sign(text)


def gives_away(text: str) -> bool:
    return marks_remark(text) or bool(_GIVES_AWAY.search(fold(text)))


def _has_sign(text: str) -> bool:
    return any(sign in text for sign in "🔒🔐🤫") or any(map(marks_tag, TAG.findall(text)))


@lru_cache(maxsize=4096)
def marks_tag(tag: str) -> bool:
    return any(_TAG.fullmatch(words_of(part)) for part in tag.split("/"))


@lru_cache(maxsize=4096)
def is_public_title(text: str) -> bool:
    return bool(_PUBLIC_TITLE.fullmatch(words_of(text)))


def is_for_players(folder: str) -> bool:
    return bool(_PLAYERS_PART.fullmatch(words_of(folder)))


@dataclass(frozen=True, slots=True)
class Mark:
    """What a property says of its own note or record. None is a mark that hides nobody."""

    secret: bool | None
    understood: bool = True


@lru_cache(maxsize=4096)
def is_mark_key(key: str) -> bool:
    return words_of(key).removeprefix("is ") in (*_HIDES, *_SHOWS, *_LEVELS)


def is_showing_key(key: str) -> bool:
    """Whether the players see a thing only if this says so."""
    return words_of(key).removeprefix("is ") in (*_SHOWS, "visible to")


@lru_cache(maxsize=4096)
def mark_in(key: str, value: str) -> Mark | None:
    """None if this is no mark. One that cannot be understood is secret."""
    name, said = words_of(key).removeprefix("is "), fold(value).strip("\"'#. ")
    sure = is_mark_key(key)
    if not (sure or name in (*_MAY_HIDE, *_MAY_SHOW, *_MAY_BE_LEVELS)):
        return None
    answer = True if said in YES or said == "✅" else False if said in NO or said == "❌" else None
    if answer is not None and name not in (*_LEVELS, *_MAY_BE_LEVELS):
        secret = answer == (name in (*_HIDES, *_MAY_HIDE))
        return Mark(secret) if sure or secret else None
    if SECRECY.get(said) or any(marks_tag(it) for it in said.split(",")):
        return Mark(True)
    if not sure or not said or (said in NOBODY and name in _HIDES and said != "?"):
        return None
    if said in SECRECY or words_of(said) in _OPEN:
        return Mark(False)
    # Under Secret, a sentence is what the actor hides.
    told = name == "secret" and len(said.split()) >= SHORTEST_SENTENCE
    return Mark(None if told and not _CONDITION.match(said) else True, understood=False)
