"""`politik app`, from an empty folder to a campaign that is there the next day."""

from contextlib import contextmanager

from playwright.sync_api import expect

import politik as pk
from politik.cli import MOST_PAGES_LOADING
from tests.browser.pages import Screen
from tests.browser.servers import app_kernels, fetch, free_port, politik_app, wait_until


@contextmanager
def app(page, home, *arguments):
    with politik_app(home, *arguments) as address:
        page.goto(address)
        yield Screen(page)


def test_a_campaign_is_made_played_and_found_again_without_code(page, tmp_path):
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


def test_reloads_keep_an_unsaved_example_and_leave_no_kernels_behind(page, tmp_path):
    with app(page, tmp_path) as screen:
        screen.click("Try succession")
        screen.click("Next week")
        screen.wait_for("Day 7", ".pk-header")
        for _ in range(3):
            (before,) = app_kernels(tmp_path)
            page.reload()
            screen.wait_for("Day 7", ".pk-header")
            screen.wait_for("not saved", ".pk-header")
            before.wait(20)

        screen.click("Close")
        screen.wait_for("would be lost")
        page.screenshot(path=tmp_path / "closing.png")
        screen.fill("Save as", "Ours")
        screen.click("Save and close")
        screen.click("Open Ours.politik")
        screen.wait_for("saved in Ours.politik")


def test_pages_that_never_finish_loading_leave_few_kernels(tmp_path):
    with politik_app(tmp_path) as address:
        for _ in range(MOST_PAGES_LOADING + 1):
            assert "widget-view" in fetch(address)
        assert len(app_kernels(tmp_path)) == MOST_PAGES_LOADING


def test_a_stopped_app_says_so_and_comes_back(page, browser, tmp_path):
    screen, port = Screen(page), free_port()
    with politik_app(tmp_path, port=port) as address:
        page.goto(address)
        screen.fill("Name", "Ember")
        screen.click("Create")
        screen.wait_for("saved in Ember.politik")
        # What is typed waits for the kernel, and Reload must not wait with it.
        screen.fill("Call it", "court")
        app_kernels(tmp_path)[0].kill()
        screen.wait_for("This page has stopped working.")
        screen.wait_until_gone("saved in")
        screen.click("Reload")
        screen.wait_for("saved in Ember.politik")
    screen.wait_for("politik has stopped.")
    screen.wait_until_gone("saved in")
    page.screenshot(path=tmp_path / "stopped.png")
    with politik_app(tmp_path, port=port):
        screen.wait_for("saved in Ember.politik")
        with browser.new_context() as stranger:
            assert "widget-view" not in stranger.request.get(address).text()


def test_a_players_view_in_a_second_tab_follows_the_gm(page, tmp_path):
    with app(page, tmp_path) as gm:
        gm.click("Try succession")
        gm.wait_for("not saved")
        page.wait_for_url("**campaign=*draft*")
        players = Screen(page.context.new_page())
        players.page.goto(page.url)
        players.click("Players' view")
        players.wait_for("the players' view")
        gm.click("Next week")
        players.wait_for("Day 7", ".pk-header")
        players.page.reload()
        players.wait_for("the players' view")
        gm.click("Undo")
        players.wait_for("Day 0", ".pk-header")
        players.page.close(run_before_unload=True)
        wait_until(lambda: len(app_kernels(tmp_path)) == 1)


def scroll_down(screen):
    screen.page.set_viewport_size({"width": 1280, "height": 500})
    screen.find(".pk-screen").last.evaluate("screen => screen.scrollIntoView({block: 'end'})")
    expect(screen.control("Now")).not_to_be_in_viewport()


def test_the_app_keeps_its_header_in_view_and_follows_a_dark_browser(page, tmp_path):
    page.emulate_media(color_scheme="dark")
    with app(page, tmp_path) as screen:
        screen.click("Try succession")
        screen.click("Web")
        screen.find(".js-plotly-plot .scatterlayer .trace").first.wait_for()
        page.screenshot(path=tmp_path / "dark.png")
        scroll_down(screen)
        expect(screen.control("Undo")).to_be_in_viewport(ratio=1)
        page.screenshot(path=tmp_path / "scrolled.png")
        expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
        page.emulate_media(color_scheme="light")
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_jupyterlab_keeps_the_header_in_view_and_tells_of_a_restarted_kernel(lab, tmp_path):
    lab.open(
        "import politik as pk\ncamp = pk.example('succession')\ncamp.save('a')\npk.dashboard(camp)"
    )
    lab.click("Web")
    lab.find(".js-plotly-plot .scatterlayer .trace").first.wait_for()
    scroll_down(lab)
    expect(lab.control("Undo")).to_be_in_viewport(ratio=1)
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lab.wait_for("kernel has stopped or restarted")
    lab.wait_until_gone("saved in")
    lab.page.screenshot(path=tmp_path / "restarted.png")
