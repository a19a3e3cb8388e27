"""The browser asks for pages ahead by itself, and shows none of them until it is opened."""

import time

from tests.browser.pages import BRIEF_PATIENCE

SECRET = "Tam the Lamplighter"


def wait_until_built(lab, title):
    deadline = time.monotonic() + BRIEF_PATIENCE
    while lab.python(f"{title!r} in screen.tabs._ahead") != "True":
        assert time.monotonic() < deadline, f"{title} was never built ahead."
        lab.page.wait_for_timeout(200)


def test_pages_are_ready_before_they_are_opened_in_either_view(lab):
    lab.open('import politik as pk\nscreen = pk.dashboard(pk.example("succession"))\nscreen')
    wait_until_built(lab, "What if")
    assert lab.page.locator(".pk-web").count() == 0
    lab.click("Web")
    lab.wait_for(SECRET, within=".pk-chart")
    lab.click("Players' view")
    wait_until_built(lab, "Chronicle")
    lab.click("Web")
    lab.wait_for("Queen Ysolde", within=".pk-chart")
    assert SECRET not in lab.page.content()
