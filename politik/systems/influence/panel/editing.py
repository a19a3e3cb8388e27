"""Forms for organizations, landmarks and the size ladder."""

from functools import partial

from markupsafe import Markup

from politik.campaign.reading import read
from politik.display.html import table_html
from politik.display.reports import Report
from politik.widgets.kit import (
    Board,
    Form,
    Html,
    ScreenContext,
    View,
    cells,
    columns,
    fields,
    fields_of,
    present,
    section,
)
from politik.widgets.roster_forms import add_form, edit_form, rename_form, roll_form
from ..handle import InfluenceDice
from ..rules.tables import DICE, TIERS
from .standings import standings_html

_DICE = {f"d{sides}": sides for sides in DICE}


def organizations_page(context: ScreenContext, handle: InfluenceDice) -> View:
    asked = fields_of(
        handle.add_organization,
        ("influence_points", "wealth_points"),
        name="a group, or a powerful person",
        influence="",
        wealth="as its influence",
        members="usual",
    )
    add = add_form(
        context,
        handle,
        asked,
        hint=lambda influence, **_: cells.soft(f"A d{influence} is {TIERS[influence]}."),
    )
    roll = roll_form(context, handle.roll_cast, 6, "With invented names, over the five tiers.")
    listing = section("Organizations", Html(lambda: standings_html(handle, in_full=True)))
    changing = View(edit_form(context, handle), rename_form(context, handle))
    return View(listing, columns(View(add, roll), changing))


def landmarks_page(context: ScreenContext, handle: InfluenceDice) -> View:
    def landmarks() -> dict[str, str]:
        return read(handle).things("landmark", read(handle).state.landmarks)

    def give(name: str, holder: str) -> Report:
        return handle.give_landmark(
            name, present(read(handle).members(), holder) if holder else None
        )

    def listing() -> Markup:
        held, holders = read(handle).state.landmarks, {"": "Nobody", **read(handle).members()}
        rows = [
            {
                "landmark": cells.box("rename", key, f"Name of {name}", name),
                "held_by": cells.select(
                    "give", key, f"Holder of {name}", holders, held[name] or ""
                ),
                "": cells.press("remove", key, f"Remove {name}", "Remove"),
            }
            for key, name in landmarks().items()
        ]
        return table_html(rows, "No landmark yet. Until you add some, Mastery invents them.")

    board = Board(
        context,
        listing,
        {
            "rename": handle.rename_landmark,
            "give": give,
            "remove": lambda name, _: handle.remove_landmark(name),
        },
        things=landmarks,
    )
    add = Form(
        context,
        "Add a landmark",
        [
            fields.text("name", "Landmark", "a bridge, a market, a shrine", wide=True),
            fields.thing("holder", "Held by", read(handle).members, blank="Nobody"),
        ],
        {"Add landmark": partial(handle.add_landmark, again=True)},
    )
    about = "Mastery wins a free one. It takes a rival's only if you aim it there."
    return View(columns(section("Landmarks", board, about=about), add))


def size_ladder_form(context: ScreenContext, handle: InfluenceDice) -> Form:
    rungs = list(_DICE)[1:]

    def load() -> dict[str, int]:
        return dict(zip(rungs, read(handle).state.rules.size_ladder, strict=True))

    def save(**changes: int) -> Report:
        return handle.set_rules(size_ladder=list((load() | changes).values()))

    return Form(
        context,
        "The Size Die",
        [fields.number(die, f"{die} from") for die in rungs],
        {"Save ladder": save},
        about="The members needed for each die. These numbers are politik's own.",
        load=load,
        keys=0,
    )
