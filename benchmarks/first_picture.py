"""How soon the dashboard shows a default forecast, in JupyterLab in Chromium.

    python -m benchmarks.first_picture [EXAMPLE ...]

The time runs in the page, from the click on "Run forecast", in a window tall enough for the chart.
A kernel's first forecast starts the workers. The next follows a change, and the last does not.
"""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.browser.pages import WIDTH, Notebook, chromium
from tests.browser.servers import jupyterlab

CELL = "import politik as pk\ncamp = pk.example({!r})\npk.dashboard(camp)"
#: How long a GM looks at the page before the click, in seconds.
READING = 3
TIMED = """async (button) => {
    const page = button.closest(".jp-OutputArea-output");
    const seen = (selector) => [...page.querySelectorAll(selector)].filter((it) => it.offsetParent);
    const title = () => seen(".pk-title").find((it) => / futures: /.test(it.textContent));
    const stale = () => seen(".pk-warning").some((it) => /has changed/.test(it.textContent));
    const chart = () => seen(".pk-chart")[0]?.querySelector(".js-line")?.closest(".js-plotly-plot");
    const fresh = stale() || !title() ? chart()?.data : null;
    const running = () => seen("button").some((it) => it.textContent.trim() === "Stop");
    const start = performance.now();
    async function when(condition) {
        do await new Promise(requestAnimationFrame); while (!condition());
        return (performance.now() - start) / 1000;
    }
    const shown = () => title() && !stale();
    button.click();
    return Promise.all([
        when(shown),
        when(() => chart() && chart().data !== fresh),
        when(() => shown() && !running() && !page.querySelector(".pk-screen [aria-busy]")),
    ]);
}"""


def measured(lab, example):
    lab.open(CELL.format(example))
    lab.click("What if")
    button = lab.control("Run forecast")
    for change in ("", "camp.add_note('A change')", ""):
        if change:
            lab.python(change)
        lab.page.wait_for_function("globalThis.politikPlotly?.loaded")
        time.sleep(READING)
        yield button.evaluate(TIMED)


def main():
    print("| Seconds to chances / chart / the end | First forecast | Next | Unchanged |")
    print("|---|---|---|--:|")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):
        for example in sys.argv[1:] or ["succession", "moot", "realm"]:
            with (
                browser.new_page(viewport={"width": WIDTH, "height": 2400}) as page,
                closing(Notebook(page, server)) as lab,
            ):
                *played, again = measured(lab, example)
            cells = [" / ".join(f"{each:.2f}" for each in times) for times in played]
            print(f"| {example} | {' | '.join(cells)} | {again[-1]:.2f} |", flush=True)


if __name__ == "__main__":
    main()
