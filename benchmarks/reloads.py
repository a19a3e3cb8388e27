"""How many kernels the app is left with after many reloads, and whether the campaign is open.

    python -m benchmarks.reloads [--reloads 50] [--idle 90]

It then leaves the page idle for longer than a kernel without a page would be kept, and clicks.
"""

import argparse
import tempfile
import time
from pathlib import Path

from tests.browser.pages import Screen, chromium, offline_page
from tests.browser.servers import app_kernels, politik_app


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reloads", type=int, default=50)
    parser.add_argument("--idle", type=int, default=90, help="in seconds")
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        politik_app(Path(home)) as address,
        chromium() as browser,
        offline_page(browser) as page,
    ):
        screen = Screen(page)
        page.goto(address)
        screen.click("Try succession")
        screen.click("Next week")
        screen.wait_for("Day 7", ".pk-header")
        for reload in range(1, arguments.reloads + 1):
            page.reload()
            screen.wait_for("Day 7", ".pk-header")
            print(f"reload {reload}: open, with {len(app_kernels(Path(home)))} kernels", flush=True)
        time.sleep(arguments.idle)
        screen.click("Undo")
        screen.wait_for("Day 0", ".pk-header")
        print(
            f"after {arguments.idle} s idle: working, with {len(app_kernels(Path(home)))} kernels"
        )


if __name__ == "__main__":
    main()
