"""Firefox, and WebKit in place of Safari. Selenium drives the system's own builds of them."""

import math
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import BRIEF_PATIENCE, DOUBLE_CLICK, HEIGHT, WIDTH

FIND = """const [selector, label] = arguments;
const names = (it) => [it.textContent, it.ariaLabel, it.placeholder, it.labels?.[0]?.textContent];
return !document.querySelector(".pk-screen [aria-busy]")
    && [...document.querySelectorAll(selector)].find((it) =>
        it.getClientRects().length && names(it).some((name) => name?.trim() === label));"""
SHOWS = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].some(
    (it) => it.getClientRects().length && it.textContent.includes(text));"""
CENTRE = """arguments[0].scrollIntoView({ block: "center" });
const box = arguments[0].getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""
#: What a redraw at the wrong moment raises, before the click has been made.
REDRAWN = (exceptions.StaleElementReferenceException, exceptions.ElementClickInterceptedException)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    # .ci/run names what it has installed, so that a test cannot skip there unseen.
    required = names[0] in os.environ.get("POLITIK_TEST_PROGRAMS", "").split()
    return found or (pytest.fail if required else pytest.skip)(f"{names[0]} is not on PATH")


@contextmanager
def firefox(home):
    """Firefox, which saves its downloads somewhere in `home`."""
    service = webdriver.FirefoxService(program("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(home))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    """WebKitGTK's own small browser, which saves its downloads somewhere in `home`."""
    executable = program("WebKitWebDriver")
    with virtual_display() as display:
        variables = {name: value for name, value in os.environ.items() if "XDG_" not in name}
        variables |= {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(home)}
        variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(executable, env=variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


class Window:
    """As `pages.Screen`, but with Selenium."""

    def __init__(self, driver, address):
        self.driver = driver
        self._pressed = (0, 0), 0
        driver.set_window_size(WIDTH, HEIGHT)
        driver.get(address)

    def until(self, condition, what=""):
        patiently = WebDriverWait(self.driver, BRIEF_PATIENCE, 0.1, REDRAWN)
        return patiently.until(lambda _: condition(), what)

    def script(self, script, *arguments):
        """The first result that is not empty."""
        return self.until(lambda: self.driver.execute_script(script, *arguments), str(arguments))

    def wait_for(self, text, within):
        self.script(SHOWS, within, text)

    def click(self, label, selector="button, [role=tab], summary"):
        def clicked():
            control = self.script(FIND, selector, label)
            spot = self.driver.execute_script(CENTRE, control)
            if math.dist(spot, self._pressed[0]) < 20:
                time.sleep(max(0, self._pressed[1] + DOUBLE_CLICK - time.monotonic()))
            control.click()
            self._pressed = spot, time.monotonic()
            return True

        self.until(clicked, label)

    def type(self, label, text):
        self.click(label, "input, textarea")
        webdriver.ActionChains(self.driver).send_keys(text).perform()

    def drag(self, start, end):
        actions = webdriver.ActionChains(self.driver, duration=50)
        mouse = actions.w3c_actions.pointer_action
        middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        mouse.move_to_location(*map(round, start)).pointer_down()
        mouse.move_to_location(*map(round, middle)).move_to_location(*map(round, end)).pointer_up()
        actions.perform()
