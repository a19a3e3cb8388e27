"""Small campaigns for the tests of the web."""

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


def web_screen(camp):
    context = ScreenContext(camp)
    return Screen(context, lambda: (Header(context), WebTab(context)))


def trace(figure, name):
    return next(each for each in figure.data if each.name == name)


def places(figure):
    actors = trace(figure, "actors")
    return dict(zip(actors.customdata, zip(actors.x, actors.y, strict=True), strict=True))
