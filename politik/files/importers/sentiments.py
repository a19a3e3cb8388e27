"""From a file's numbers, signs and words to sentiments."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import AllowInfNan

from politik.core.arguments import checked
from politik.core.errors import PolitikError
from politik.core.names import fold, near_match
from politik.core.ties import Sentiment
from politik.core.voices import either
from politik.files.importers.advice import give_word
from politik.files.importers.cells import MINUS, Cell, number_in, text_of
from politik.files.importers.findings import Findings, at, quoted
from politik.files.importers.meanings import feeling_of, is_chosen

Scale = tuple[float, float]
Words = Mapping[str, int | str]


def _table(by_sentiment: Mapping[int, str]) -> dict[str, int]:
    return {word.strip(): it for it, words in by_sentiment.items() for word in words.split(",")}


#: Words that say how one stands toward another. A direction has one of them at a time.
STANCES = _table(
    {
        100: "ally, allies, allied, alliance, allied with, loyal, devoted, helpful, love, loves",
        50: "positive, friend, friends, friendly, friendship, like, likes, warm, cordial, trusts, "
        "supports, favorable, favourable, good",
        0: "neutral, indifferent, ambivalent, mixed",
        -50: "negative, rival, rivals, rivalry, unfriendly, dislike, dislikes, cold, tense, wary, "
        "suspicious, suspicion, distrusts, opposes, opposed, unfavorable, unfavourable, bad",
        -100: "enemy, enemies, enmity, hostile, foe, foes, nemesis, hate, hates, war, at war, feud",
    }
)
#: Words that say what two are to each other. They become the tie's label too.
BONDS = _table(
    {
        50: "family, kin, relative, parent, parents, father, mother, child, children, son, "
        "daughter, sibling, siblings, brother, sister, spouse, married, husband, wife, partner, "
        "lover, lovers, mentor, student, apprentice, patron, liege, vassal, suzerain",
    }
)
WORDS = STANCES | BONDS
NO_TIE = {"unknown", "none", "n/a", "na", "?", "x", "—", ".", "·", "no contact", "unmet", "self"}
_SIGNS = re.compile(r"\+{1,3}|-{1,3}")


@dataclass(frozen=True, slots=True)
class Value:
    """A cell that says how one actor feels, and where it is."""

    where: str
    cell: Cell


def vocabulary(words: Words | None) -> dict[str, int]:
    own = checked("words", dict[str, Sentiment] | None, words) or {}
    return WORDS | {word_key(word): sentiment for word, sentiment in own.items()}


def word_key(word: str) -> str:
    return fold(word.replace("_", " "))


def is_number_or_sign(cell: Cell) -> bool:
    return number_in(_without_legend(cell)) is not None or bool(
        _SIGNS.fullmatch(text_of(cell).translate(MINUS))
    )


def _without_legend(cell: Cell) -> Cell:
    """A legend's words often stand beside the number: "+2 (Friendly)"."""
    return re.sub(r"(?<=\d) ?(\([^\d()]*\)|%)$", "", cell) if isinstance(cell, str) else cell


def checked_scale(scale: object) -> Scale | None:
    if scale is None:
        return None
    end = Annotated[float, AllowInfNan(False)]
    pair = isinstance(scale, tuple | list) and len(scale) == 2
    low, high = checked("scale", tuple[end, end], scale) if pair else (0, 0)
    if low >= high:
        raise PolitikError(
            either(
                "scale= is the file's lowest and highest value, such as (-3, 3).",
                "“Scale” is the file's lowest and highest value, such as -3 to 3.",
            )
        )
    return low, high


@dataclass(slots=True)
class Gauge:
    """Reads all the values of one file together, since their scale shows only in all of them."""

    findings: Findings
    scale: Scale | None
    words: dict[str, int]
    decimal_comma: bool = False
    #: True in a matrix, where a dash or a 0 may only fill a gap.
    fillers: bool = False
    #: True if the numbers are known to have signs, though none may be negative.
    signed: bool = False

    def read(self, values: Sequence[Value]) -> list[int | None]:
        """A sentiment for each value, or None where it says that there is no tie."""
        numbers = [self._number(value) for value in values]
        texts = [word_key(text_of(value.cell)).translate(MINUS) for value in values]
        signs = {text for text in texts if _SIGNS.fullmatch(text)}
        others = any(it not in signs and it not in NO_TIE and it != "0" for it in texts)
        if self.fillers and others and not any("+" in sign for sign in signs):
            signs = set()
        found = [number for number in numbers if number is not None]
        self.signed |= bool(signs) or any(text.startswith("+") for text in texts)
        scale = self.scale or self._infer(found)
        gap = self.fillers and not self.scale and (set(found) <= {-1, 0, 1} or not self.signed)
        if gap := gap and 0 in found and not signs:
            self.findings.assumed.append("0 is no tie.")
        if self.scale and found:
            self.findings.read.append(f"The scale is {_span(scale)}: worst enemy to best ally.")
        # Every word is offered for correction before any is refused.
        meant = {
            text: feeling_of(self.findings, text, self.words.get(text), value.where)
            for value, number, text in zip(values, numbers, texts, strict=True)
            if number is None
            and not _SIGNS.fullmatch(text)
            and (text in self.words or text not in NO_TIE)
        }
        self._refuse_unknown([it for it, text in zip(values, texts, strict=True) if text in meant])
        longest = max(map(len, signs), default=1)
        sentiments: list[int | None] = []
        for value, number, text in zip(values, numbers, texts, strict=True):
            if number is not None:
                sentiments.append(None if gap and number == 0 else _on(scale, number, value))
            elif text in signs:
                sentiments.append(round(100 * len(text) / longest) * (1 if "+" in text else -1))
            elif text in meant and is_chosen(self.findings, text):
                sentiments.append(meant[text])
            else:
                sentiments.append(self.words.get(text))
        meanings = {
            text: "no tie" if sentiment is None else sentiment
            for text, number, sentiment in zip(texts, numbers, sentiments, strict=True)
            if number is None
        }
        if meanings:
            self.findings.assumed.append(describe(meanings))
        return sentiments

    def _number(self, value: Value) -> float | None:
        if isinstance(value.cell, str) and word_key(value.cell) in self.words:
            return None
        with at(value.where):
            return number_in(_without_legend(value.cell), self.decimal_comma)

    def _refuse_unknown(self, worded: list[Value]) -> None:
        """All at once, so that the GM need not import again for each."""
        unknown: dict[str, Value] = {}
        for value in worded:
            text = word_key(text_of(value.cell)).translate(MINUS)
            if text not in self.words and not is_chosen(self.findings, text):
                unknown.setdefault(text, value)
        if not unknown:
            return
        near = near_match(next(iter(unknown)), self.words)
        written, *others = (text_of(it.cell)[:60] for it in unknown.values())
        raise PolitikError(
            f'{next(iter(unknown.values())).where}: "{written}" is not a number, a sign or a known '
            + "word. "
            + (f'Did you mean "{near}"? ' if near else "")
            + (
                f"Nor {'is' if len(others) == 1 else 'are'} {quoted(others, 40)}. "
                if others
                else ""
            )
            + f"To say what {'each' if others else 'it'} means, {give_word(written, -50)}."
        )

    def _infer(self, numbers: Sequence[float]) -> Scale:
        largest = max(map(abs, numbers), default=0)
        self.signed |= any(number < 0 for number in numbers)
        if not largest:
            return -100, 100
        if not self.signed:
            self.findings.doubts.append(
                f"{self.findings.source} has no signs, so every tie was read as friendly, with its "
                f"weight as its strength: the largest, {largest:g}, is 100. If low values are "
                "hostile, "
                + either(
                    "give the scale, such as scale=(1, 5).", "fill in “Scale”, such as 1 to 5."
                )
            )
            return -largest, largest
        end = math.ceil(largest) if largest <= 5 else 10 if largest <= 10 else max(largest, 100)
        said = f"The scale was taken to be {_span((-end, end))} (±{end:g})."
        if end in (1, 100):
            self.findings.assumed.append(said)
        else:
            how = either("give scale=(lowest, highest)", "fill in “Scale”")
            self.findings.doubts.append(f"{said} If it is another, {how}.")
        return -end, end


def describe(meanings: Mapping[str, object]) -> str:
    return "; ".join(f'"{word}" is {meaning}' for word, meaning in meanings.items()) + "."


def _span(scale: Scale) -> str:
    return f"{scale[0]:g} to {scale[1]:g}"


def _on(scale: Scale, number: float, value: Value) -> int:
    low, high = scale
    if not low <= number <= high:
        raise PolitikError(f"{value.where}: {number} is outside the scale, {_span(scale)}.")
    middle = 0 if low < 0 < high else (low + high) / 2
    share = (number - middle) / (high - middle if number > middle else middle - low)
    # However faint a tie is, it keeps its sign.
    return round(100 * share) or (share > 0) - (share < 0)
