"""How to have a file read otherwise: by an argument in a cell, or a control of the Import tab."""

from politik.core.names import heading, listed
from politik.core.voices import either

BOTH_WAYS = f"For both ways, {either('give mutual=True', 'tick “Mutual”')}."
GIVE_TAG = either('give tag="..."', "fill in “Tag”")


def give_word(word: str, sentiment: int) -> str:
    return either(
        f'give words={{"{word}": {sentiment}}}',
        f"type “{word}: {sentiment}” in “Words of your own”",
    )


def map_columns(fields: dict[str, str]) -> str:
    """`fields` says what each heading should be read as."""
    pairs = ", ".join(f'"{column}": "{field}"' for column, field in fields.items())
    choices = listed(f'{heading(field)} for "{column}"' for column, field in fields.items())
    return either(f"give columns={{{pairs}}}", f"under “Columns”, choose {choices}")
