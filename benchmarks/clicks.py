"""How long a click on the dashboard takes to show its result, in JupyterLab in Chromium.

    python -m benchmarks.clicks [--actors 20] [--turns 100] [--rounds 7] [--short] [SYSTEM ...]

The time runs in the page, from the click to the frame after the last change that it causes: once
for the text, and once with the charts that are in the window. It covers the kernel's work, the
autosave and the drawing. Each round opens the save afresh, so that its pages are opened for the
first time. One round goes unmeasured, since plotly is loaded when it is first needed.

`--short` takes about three minutes: three rounds of the Wheel. With one system, the table also
says what each click cost until it was shown, which a busy machine hardly changes: the kernel's
processor time, and the number and size of its messages.

Playwright only opens the notebook, and then lets go of the browser. Attached, it is sent a copy of
every message from the kernel, and slows the clicks down.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import politik as pk
from benchmarks.long_campaigns import SYSTEMS, founded, keep_up
from politik.core.names import heading
from tests.browser.finding import find_chromium
from tests.browser.pages import HEIGHT, QUIET, WIDTH, Notebook
from tests.browser.servers import jupyterlab

#: A Moot lasts for days, not for years.
MOOT_DAYS = 1
#: And as many consequences.
CLOCKS = 6
ROSTERS = {
    "wheel": "Figures",
    "factions": "Factions",
    "influence": "Organizations",
    "moot": "Nobles",
    "rebellion": "Affiliations",
}
SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
# Every message from the kernel is stamped with the processor time that it has used so far.
CELL = """from pathlib import Path
from time import thread_time
import politik as pk
session = get_ipython().kernel.session
session.msg_header = lambda kind: type(session).msg_header(session, kind) | {"cpu": thread_time()}
screen = pk.dashboard(pk.load("usual.politik"))
screen"""


def round_of_clicks(game):
    """What each click is called in the results, and its button's label or selector."""
    play = "Skip to tomorrow" if game.name == "moot" else f"Play {game._system.turn_word}"
    return [
        ("Open Record the night", "Record the night"),
        ("Return to the brief", "Brief"),
        ("Next turn, on the brief", ".pk-now .mod-primary"),
        ("Undo, on the brief", "Undo"),
        ("Open its tab", heading(game.name)),
        ("Play a turn", play),
        ("Undo", "Undo"),
        ("Open its roster", ROSTERS[game.name]),
        ("Open Clocks", "Clocks"),
        ("Open Cast", "Cast"),
        ("Open a dossier", ".pk-cast tbody tr:nth-child(3) .pk-name"),
        ("Open Secrets", "Secrets"),
        ("Open the web", "Web"),
        ("Redo, on the web", "Redo"),
        ("Open the chronicle", "Chronicle"),
        ("Open What if", "What if"),
        ("Open Consequences", "Consequences"),
        ("Open Import", "Import"),
        ("Open Export", "Export"),
        ("Open Set up", "Set up"),
        ("Return to the web", "Web"),
        ("Undo, on the web", "Undo"),
        ("Return to Now", "Now"),
        ("Players' view", "Players' view"),
        ("Back", "Back to the GM's view"),
    ]


def written(file, patience):
    deadline = time.monotonic() + patience
    while not (file.exists() and file.stat().st_size):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{file.name} was not written in {patience} s.")
        time.sleep(0.5)
    return file.read_text(encoding="utf-8")


@contextmanager
def chromium_of_its_own(profile):
    """The address at which Playwright can attach to it."""
    flags = ["--headless", "--remote-debugging-port=0", *QUIET]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium will not start as root otherwise.
    flags += [f"--user-data-dir={profile}", f"--window-size={WIDTH},{HEIGHT}"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with subprocess.Popen(
        [find_chromium(), *flags, "about:blank"], stderr=subprocess.DEVNULL
    ) as it:
        try:
            yield f"http://127.0.0.1:{written(profile / 'DevToolsActivePort', 60).split()[0]}"
        finally:
            it.terminate()


def usual_campaign(kind, path, options):
    game = founded(kind, options.actors, path)
    for _ in range(MOOT_DAYS if kind == "moot" else options.turns):
        keep_up(game, options.actors)
        game.play_turn()
    keep_up(game, options.actors)
    camp = game._campaign
    clocks = camp.add(pk.Clocks)
    for number, name in enumerate(game._reader.names()[:CLOCKS], 1):
        clocks.add_clock(f"Plot {number}", 8, owner=name, filled=number)
        camp.when("dies", name, then=pk.Tick(f"Plot {number}"))
    return game


def measured(home, kind, options):
    with jupyterlab(home) as server, chromium_of_its_own(home / "browser") as address:
        with sync_playwright() as playwright:
            page = playwright.chromium.connect_over_cdp(address).contexts[0].pages[0]
            lab = Notebook(page, server)
            clicks = round_of_clicks(usual_campaign(kind, lab.folder / "usual.politik", options))
            lab.open(CELL)
            plan = {"rounds": 1 + options.rounds, "clicks": clicks, "file": "times.json"}
            page.evaluate(f"plan => {{ {SCRIPT}; timeClicks(plan); }}", plan)
        times = json.loads(written(lab.folder / plan["file"], 120 * plan["rounds"]))
    if "error" in times:
        raise RuntimeError(times["error"])
    return {
        name: [f"{median(part):.0f}" for part in zip(*each[1:], strict=True)]
        for name, each in times.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(SYSTEMS))
    parser.add_argument("--actors", type=int, default=20)
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--short", action="store_true")
    options = parser.parse_args()
    if options.short:
        options.systems, options.rounds = options.systems or ["wheel"], 3
    results = {}
    for kind in options.systems or SYSTEMS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            results[kind] = measured(Path(home), kind, options)
    costs = ["Kernel, ms", "Messages", "kB"] if len(results) == 1 else []
    print("| Click: median ms, text / charts too |", " | ".join([*results, *costs]), "|")
    print("|---" * (1 + len(results) + len(costs)) + "|")
    for name, first in next(iter(results.values())).items():
        times = [" / ".join(each[name][:2]) for each in results.values()]
        print(f"| {name} |", " | ".join([*times, *first[2 : 2 + len(costs)]]), "|")


if __name__ == "__main__":
    main()
