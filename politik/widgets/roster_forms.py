"""Forms that any system's roster page may use."""

from collections.abc import Callable

from politik.campaign.handle import Handle
from politik.widgets.kit import Desk, Form, fields


def roll_form(desk: Desk, roll_cast: Callable[..., object], count: int, about: str) -> Form:
    return Form(
        desk,
        "Or roll some",
        [fields.number("count", "How many", value=count)],
        {"Roll a cast": lambda count: roll_cast(count, again=True)},
        about=about,
        echo=False,
    )


def rename_form(desk: Desk, handle: Handle) -> Form:
    return Form(
        desk,
        "Rename",
        [
            fields.choice("name", "Old name", lambda: handle._names(fallen=True)),
            fields.text("new_name", "New name"),
        ],
        {"Rename": desk.campaign.rename},
    )
