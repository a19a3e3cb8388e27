"""`politik app`, from an empty folder to a campaign that is there the next day."""

import sys
from contextlib import contextmanager

import politik as pk
from tests.browser.pages import Screen
from tests.browser.servers import free_port, printed_address, serving


@contextmanager
def app(page, home, *arguments):
    port = free_port()
    command = [sys.executable, "-m", "politik", "app", *arguments, "--no-browser", f"--port={port}"]
    with serving(command, port, home, home / "campaigns") as log:
        page.goto(printed_address(log))
        yield Screen(page)


def test_a_campaign_is_made_played_and_found_again_without_code(page, tmp_path):
    (tmp_path / "campaigns").mkdir()
    with app(page, tmp_path) as screen:
        screen.wait_for("No campaign is saved in this folder yet.")
        assert "import politik" not in screen.text()
        screen.fill("Name", "Ember")
        screen.click("Create")
        screen.fill("Roll up a cast for me", True)
        screen.click("Add system")
        screen.click("Play turn")
        screen.wait_for("Turn 2 is next.")
        screen.find(".js-plotly-plot .scatterlayer .trace").first.wait_for()

    with app(page, tmp_path, "Ember") as screen:
        screen.click("Wheel")
        screen.click("Play turn")
        screen.wait_for("Turn 3 is next.")
        # A reload starts another kernel, which takes up the file where the first left it.
        page.reload()
        screen.wait_for("Day 14")
        screen.click("Undo")
        screen.wait_for("Day 7")
        screen.screenshot(tmp_path / "app.png")
    assert pk.load(tmp_path / "campaigns" / "Ember.politik")["wheel"].turn == 1
