"""The fields that say how to read a file. They take what a report suggests, in either voice."""

import re

from politik.core.errors import PolitikError
from politik.files.importers.cells import MINUS
from politik.files.importers.sentiments import Scale
from politik.widgets.kit import fields


def scale_field() -> fields.Field:
    field = fields.text("scale", "Scale", "such as -3 to 3")
    field.parse = _scale
    return field


def _scale(typed: str) -> Scale | None:
    numbers = [float(it) for it in re.findall(r"(?<!\d)-?\d+(?:\.\d+)?", typed.translate(MINUS))]
    if len(numbers) == 1 and "±" in typed:
        return -numbers[0], numbers[0]
    if len(numbers) == 2 and numbers[0] < numbers[1]:
        return numbers[0], numbers[1]
    if typed.strip():
        raise PolitikError("“Scale” is the file's lowest and highest value, such as -3 to 3.")
    return None


def words_field() -> fields.Field:
    field = fields.text("words", "Words of your own", "owes: -25, sworn: 100", wide=True)
    field.parse = _words
    return field


def _words(typed: str) -> dict[str, str]:
    words = {}
    for pair in re.split(r"[,;]", re.sub(r'words=|[{}"“”]', "", typed)):
        parts = [part.strip() for part in re.split(r"[:=]", pair)]
        if len(parts) == 2 and all(parts):
            words[parts[0]] = parts[1].translate(MINUS)
        elif pair.strip():
            raise PolitikError(
                f'Write a word and its sentiment as owes: -25, not "{pair.strip()}".'
            )
    return words
