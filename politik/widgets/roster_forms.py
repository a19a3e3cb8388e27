"""Forms that any system's roster page may use."""

from collections.abc import Callable
from typing import Any

from politik.campaign.handle import Handle
from politik.campaign.reading import read
from politik.widgets.kit import Form, ScreenContext, fields


def roll_form(
    context: ScreenContext, roll_cast: Callable[..., object], count: int, about: str
) -> Form:
    return Form(
        context,
        "Or roll some",
        [fields.number("count", "How many", value=count)],
        {"Roll a cast": lambda count: roll_cast(count, again=True)},
        about=about,
        echo=False,
    )


def rename_form(context: ScreenContext, handle: Handle[Any]) -> Form:
    return Form(
        context,
        "Rename",
        [
            fields.choice("name", "Old name", lambda: read(handle).names(fallen=True)),
            fields.text("new_name", "New name"),
        ],
        {"Rename": context.campaign.rename},
    )
