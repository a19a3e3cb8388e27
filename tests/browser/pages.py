"""A page as a GM sees it: things are found by their labels."""

import math
import re
import secrets
import shutil
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.browser.finding import find_chromium
from tests.browser.servers import PATIENCE, fetch, jupyterlab

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
WIDTH, HEIGHT = 1280, 900
QUIET = [
    f"--disable-{feature}"
    for feature in ["background-networking", "component-update", "sync", "quic", "gpu"]
]
#: In seconds.
DOUBLE_CLICK = 0.55
#: How long to wait for a click to show its result, in seconds.
BRIEF_PATIENCE = 45
expect.set_options(timeout=BRIEF_PATIENCE * 1000)

KERNEL_IS_IDLE = """() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === "connected" && kernel.status === "idle";
}"""
BUSY = ":is(.pk-screen, .pk-launcher) [aria-busy]"
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))"
CLEAR_THE_PAGE = """async () => {
    await jupyterapp.restored;
    jupyterapp.shell.collapseLeft();
    document.querySelector("#jupyterlab-splash")?.remove();
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


@contextmanager
def offline_page(browser):
    """A page that may talk to loopback alone. Any other request is stopped, and is a failure."""
    strays = []

    def stop(route):
        strays.append(route.request.url)
        route.abort()

    def is_stray(url):
        return urlsplit(url).hostname not in (None, "127.0.0.1", "localhost")

    with browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}) as context:
        context.set_default_timeout(BRIEF_PATIENCE * 1000)
        context.set_default_navigation_timeout(PATIENCE * 1000)
        context.route(is_stray, stop)
        yield context.new_page()
    assert not strays, f"The page asked the network for {strays}"


class Screen:
    """Widgets on a page. `within` narrows a search to a CSS selector or a Playwright locator."""

    area = "body"

    def __init__(self, page):
        self.page = page
        self._pressed = (0, 0), 0

    def find(self, selector):
        """A Playwright locator for all that is visible and matches."""
        return self.page.locator(self.area).locator(selector).filter(visible=True)

    def _scope(self, within):
        if within is None:
            return self.page.locator(self.area)
        return self.find(within) if isinstance(within, str) else within

    def control(self, label, within=None):
        """The first visible button, tab or fold with this label."""
        controls = "button, [role=tab], summary, .jupyter-widget-Collapse-header"
        exactly = re.compile(rf"^\s*{re.escape(label)}\s*$".replace("/", r"\/"))
        scope = self._scope(within)
        named = scope.get_by_role("button", name=label, exact=True)
        return (
            scope.locator(controls).filter(has_text=exactly).or_(named).filter(visible=True).first
        )

    def click(self, label, within=None):
        self.press(self.control(label, within))

    def settle(self):
        """Wait until the kernel has answered every press, and the page has drawn the answer."""
        expect(self.page.locator(BUSY)).to_have_count(0)
        self.page.evaluate(NEXT_FRAME)

    def press(self, control, **how):
        """One click, too late to be half of a double one, and the wait for its answer."""
        self.settle()
        control.hover()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(spot, self._pressed[0]) < 20:
            time.sleep(max(0, self._pressed[1] + DOUBLE_CLICK - time.monotonic()))
        control.click(**how)
        self._pressed = spot, time.monotonic()
        self.settle()

    def field(self, label, within=None):
        """The first visible input with this label or placeholder."""
        scope = self._scope(within)
        labelled = scope.get_by_label(label, exact=True)
        return labelled.or_(scope.get_by_placeholder(label, exact=True)).filter(visible=True).first

    def fill(self, label, value, within=None):
        """Type in a box, choose from a list, or tick a checkbox with True or False."""
        field = self.field(label, within)
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(str(value))
            field.blur()

    def _showing(self, text, within):
        return self._scope(within).get_by_text(text).filter(visible=True)

    def wait_for(self, text, within=None):
        """Wait until some text, or a compiled pattern, can be seen."""
        expect(self._showing(text, within).first).to_be_visible(timeout=BRIEF_PATIENCE * 1000)

    def wait_until_gone(self, text, within=None):
        expect(self._showing(text, within)).to_have_count(0, timeout=BRIEF_PATIENCE * 1000)

    def text(self):
        return "\n".join(self.page.locator(self.area).all_inner_texts())

    def screenshot(self, path, of=None):
        """A picture of an element, however tall, in a window 1280 pixels wide."""
        element = self._scope(of).last
        height = int(element.bounding_box()["height"]) + 300
        if height > self.page.viewport_size["height"]:
            self.page.set_viewport_size({"width": WIDTH, "height": height})
        element.screenshot(path=path, animations="disabled")


class Notebook(Screen):
    """A notebook in JupyterLab, in a folder of its own. Searches look in its outputs alone."""

    area = ".jp-OutputArea-output"

    def __init__(self, page, server):
        super().__init__(page)
        self.server = server
        self.folder = server.root / secrets.token_hex(4)
        self.folder.mkdir()
        self._kernels = set()

    def open(self, *cells):
        """Open a new notebook of these code cells, and run them."""
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / "cells.ipynb")
        return self._visit("cells.ipynb")

    def open_shipped(self, name):
        """Open a copy of one of the project's notebooks, such as "02-wheel.ipynb", and run it."""
        shutil.copytree(NOTEBOOKS, self.folder, dirs_exist_ok=True)
        return self._visit(name)

    def _visit(self, name):
        place = f"lab/workspaces/{self.folder.name}/tree/{self.folder.name}/{name}"
        self.page.goto(f"{self.server.url}/{place}?token={self.server.token}&reset")
        self._wait_for_page()
        self._kernels.add(self._evaluate("panel.sessionContext.session.kernel.id"))
        self.run_all()
        return self

    def _wait_for_page(self):
        self.wait_until_idle()
        self.page.evaluate(CLEAR_THE_PAGE)

    def _evaluate(self, expression, value=None):
        script = (
            f"value => {{ const panel = jupyterapp.shell.currentWidget; return {expression}; }}"
        )
        return self.page.evaluate(script, value)

    def command(self, name, **arguments):
        """Execute one of JupyterLab's commands and wait for it."""
        self._evaluate("jupyterapp.commands.execute(...value).then(() => {})", [name, arguments])

    def wait_until_idle(self):
        self.page.wait_for_function(KERNEL_IS_IDLE, timeout=PATIENCE * 1000)

    def run_all(self):
        """Run every cell. A cell that raises fails the test."""
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        cells = self._evaluate("panel.model.toJSON().cells")
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        errors = ["\n".join(output["traceback"]) for output in outputs if "traceback" in output]
        assert not errors, errors[0]

    def restart_and_run_all(self):
        self._evaluate("panel.sessionContext.restartKernel()")
        self.wait_until_idle()
        self.run_all()

    def python(self, expression):
        """The `repr` of an expression in the kernel, after the clicks made so far."""
        request = {"code": "", "silent": True, "user_expressions": {"it": expression}}
        reply = self._evaluate(
            "panel.sessionContext.session.kernel.requestExecute(value).done", request
        )["content"]["user_expressions"]["it"]
        assert reply["status"] == "ok", reply
        return reply["data"]["text/plain"]

    def catch_up(self):
        """Wait until the page has drawn all that the kernel has sent."""
        self.python("None")
        self.page.evaluate(NEXT_FRAME)

    def reload(self):
        """Save the notebook and reload the page. The kernel lives on."""
        self._evaluate("panel.context.save()")
        self.page.reload()
        self._wait_for_page()

    def theme(self, name):
        """Switch to "light" or "dark", on this page alone."""
        self.page.emulate_media(color_scheme=name)
        theme = f'body[data-jp-theme-name="JupyterLab {name.title()}"]'
        self.page.wait_for_selector(theme, state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self):
        for kernel in self._kernels:
            fetch(f"{self.server.url}/api/kernels/{kernel}?token={self.server.token}", "DELETE")


@contextmanager
def lab_session():
    """The `lab` fixture for a script, such as a benchmark or one that takes screenshots."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
        offline_page(browser) as page,
        closing(Notebook(page, server)) as notebook,
    ):
        yield notebook
