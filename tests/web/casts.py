"""Small campaigns for the tests of the web."""

from itertools import combinations

import politik as pk
from politik.widgets.header import Header
from politik.widgets.kit import ScreenContext
from politik.widgets.kit.screen import Screen
from politik.widgets.web import WebTab


def campaign_of(*ties, mutual=True, alone=()):
    camp = pk.Campaign("Test", seed=1)
    for name in [*(name for tie in ties for name in tie[:2]), *alone]:
        camp.add_actor(name)
    for tie in ties:
        camp.relate(*tie, mutual=mutual)
    return camp


def two_houses():
    """Ada, Bo and Cy against Xan, Yara and Zed."""
    return campaign_of(
        ("Ada", "Bo", 100, "sworn"),
        ("Bo", "Cy", 50),
        ("Ada", "Cy", 50),
        ("Xan", "Yara", 100, "sworn"),
        ("Yara", "Zed", 50),
        ("Xan", "Zed", 25),
        ("Ada", "Xan", -100, "old feud"),
        ("Bo", "Yara", -50),
    )


def with_a_guild():
    """Ada leads the Guild, Bo is in it, and Cy owes Zed."""
    camp = two_houses()
    camp.add_actor("Guild", kind="group")
    camp.link("Ada", "leads", "Guild")
    camp.link("Bo", "member of", "Guild")
    camp.link("Cy", "owes", "Zed")
    return camp


def two_camps():
    """Six Reds and six Blues. Each is a friend of their own, and a foe of three of the others."""
    reds, blues = ([f"{side} {number}" for number in range(6)] for side in ("Red", "Blue"))
    friends = [(*pair, 75) for side in (reds, blues) for pair in combinations(side, 2)]
    foes = [(reds[n], blues[(n + step) % 6], -50) for n in range(6) for step in range(3)]
    return campaign_of(*friends, *foes)


def web_screen(camp):
    context = ScreenContext(camp)
    return Screen(context, lambda: (Header(context), WebTab(context)))


def trace(figure, name):
    return next(each for each in figure.data if each.name == name)


def places(figure):
    actors = trace(figure, "actors")
    return dict(zip(actors.customdata, zip(actors.x, actors.y, strict=True), strict=True))
