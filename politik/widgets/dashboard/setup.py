"""The Set up page: systems, the calendar and the save file."""

from collections.abc import Callable
from typing import Any

from politik.campaign.handle import HANDLES
from politik.core.contract import SYSTEMS
from politik.core.errors import PolitikError
from politik.files.exporters.destinations import safe_stem
from politik.storage.opening import FileTaken
from politik.widgets.dashboard.calendar import calendar_form
from politik.widgets.kit import Form, ScreenContext, View, When, columns, fields
from politik.widgets.suggestions import tables_form

SUFFIX = ".politik"


def setup_page(context: ScreenContext, open_system: Callable[[str], object]) -> View:
    systems = View(system_form(context, open_system), _removal_form(context), save_form(context))
    return View(
        columns(systems, View(_advance_form(context), calendar_form(context))), tables_form(context)
    )


def first_steps(context: ScreenContext, open_system: Callable[[str], object]) -> View:
    """What a new campaign lacks. One that is under way with no system is left in peace."""
    return View(
        When(
            lambda: not (context.camp.systems or context.camp.day),
            lambda: system_form(context, open_system, "Start with a rule system"),
        ),
        When(lambda: context.camp.path is None, lambda: save_form(context)),
    )


def system_form(
    context: ScreenContext, open_system: Callable[[str], object], title: str = "Add a rule system"
) -> Form:
    def kinds() -> dict[str, str]:
        return {system.title: kind for kind, system in SYSTEMS.items()}

    def add(kind: str, name: str, rolled: bool) -> None:
        handle: Any = context.campaign.add(HANDLES[kind], name or None, again=True)
        if rolled and hasattr(handle, "roll_cast"):
            handle.roll_cast(again=True)
        # The system's page is new, or was last seen empty.
        open_system(handle.name)

    return Form(
        context,
        title,
        [
            fields.choice("kind", "Rules", kinds),
            fields.text("name", "Call it", "optional"),
            fields.flag("rolled", "Roll up a cast for me"),
        ],
        {"Add system": add},
        about="Fill it by hand, from a sheet on the Import tab, or with a rolled cast. "
        "To play with no system, go to the Cast tab.",
        hint=lambda kind, **_: (HANDLES[kind].__doc__ or "").partition("\n")[0],
    )


def _removal_form(context: ScreenContext) -> Form:
    return Form(
        context,
        "Stop playing a system",
        [fields.choice("name", "System", lambda: context.campaign.systems), fields.reason()],
        {"Remove system": context.campaign.remove_system},
        about="Its actors and its chronicle stay, and Undo brings it back.",
    )


def _advance_form(context: ScreenContext) -> Form:
    def advance(weeks: int | None, days: int | None) -> object:
        if not (weeks or days):
            raise PolitikError("Fill in “Weeks” or “Days” first.")
        return context.campaign.advance(weeks or 0, days or 0)

    return Form(
        context,
        "Move the date on",
        [fields.number("weeks", "Weeks", "0"), fields.number("days", "Days", "0")],
        {"Advance": advance},
        about="Every turn that falls due is played, in date order.",
    )


def save_form(context: ScreenContext) -> Form:
    camp = context.campaign
    usual = safe_stem(camp.name) + SUFFIX

    def save(file: str) -> object:
        name = file or usual
        try:
            return camp.save(name if name.lower().endswith(SUFFIX) else name + SUFFIX)
        except FileTaken:
            raise PolitikError(f"{name} holds something else. Choose another name.") from None

    return Form(
        context,
        "Save to a file",
        [fields.text("file", "File name", usual, wide=True)],
        {"Save": save},
        hint=lambda file: (
            f"Every step is saved to {camp.path}. Give another name to move on to a copy."
            if camp.path
            else "This campaign is not saved yet. Save it once, and it saves itself at every step."
        ),
    )
