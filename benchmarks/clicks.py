"""How long a click on the dashboard takes to show its result, in JupyterLab in Chromium.

    python -m benchmarks.clicks [--actors 20] [--turns 100] [SYSTEM ...]

The time runs in the page, from the click to the frame after the last change that it causes: once
for all but the charts, and once with them. It covers the kernel's work, the autosave and the
drawing. Each click is first made once unmeasured, since plotly is loaded when it is first needed.
The players' view rebuilds the screen, so each opening of a tab is a first opening.
"""

import argparse
from statistics import median

from benchmarks.long_campaigns import SYSTEMS, founded, keep_up
from politik.campaign.display import heading
from tests.browser.pages import lab_session

REPEATS = 7
#: A Moot lasts for days, not for years.
MOOT_DAYS = 1

TIMED_CLICK = """(control) => new Promise((done) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const start = performance.now();
    let text = start, all = start, heard = null;
    const inChart = ({ target }) => (target.parentElement ?? target).closest?.(".pk-chart");
    const changes = new MutationObserver((records) => {
        heard &&= performance.now();
        const onlyCharts = records.every((each) => !each.target.isConnected || inChart(each));
        // A message runs after the paint, and before the timer on which the charts are drawn.
        const painted = new MessageChannel();
        painted.port1.onmessage = () => {
            all = performance.now();
            if (!onlyCharts) text = all;
        };
        requestAnimationFrame(() => painted.port2.postMessage(null));
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    changes.observe(control.closest(".jp-OutputArea-output"), everything);
    const listen = () => (heard = performance.now());
    kernel.iopubMessage.connect(listen);
    control.click();
    const waiting = setInterval(() => {
        if (!heard || kernel.status !== "idle" || performance.now() - heard < 500) return;
        clearInterval(waiting);
        changes.disconnect();
        kernel.iopubMessage.disconnect(listen);
        done([text - start, all - start]);
    }, 50);
})"""


def round_of_clicks(game):
    """What each click is called in the results, and its button."""
    play = "Skip to tomorrow" if game.name == "moot" else f"Play {game._system.turn_word}"
    return [
        ("Open its tab", heading(game.name)),
        ("Play a turn", play),
        ("Undo", "Undo"),
        ("Redo", "Redo"),
        ("Open the web", "Web"),
        ("Undo, on the web", "Undo"),
        ("Open the chronicle", "Chronicle"),
        ("Open Now", "Now"),
        ("Players' view", "Players' view"),
        ("Back", "Back to the GM's view"),
    ]


def measured(lab, kind, options):
    game = founded(kind, options.actors, lab.folder / f"{kind}.politik")
    for _ in range(MOOT_DAYS if kind == "moot" else options.turns):
        keep_up(game, options.actors)
        game.play_turn()
    keep_up(game, options.actors)
    lab.open(f"import politik as pk\npk.dashboard(pk.load('{kind}.politik'))")
    times = {}
    for _ in range(1 + REPEATS):
        for name, label in round_of_clicks(game):
            times.setdefault(name, []).append(lab.control(label).evaluate(TIMED_CLICK))
    return {
        name: " / ".join(f"{median(part):.0f}" for part in zip(*each[1:], strict=True))
        for name, each in times.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(SYSTEMS))
    parser.add_argument("--actors", type=int, default=20)
    parser.add_argument("--turns", type=int, default=100)
    options = parser.parse_args()
    results = {}
    for kind in options.systems or SYSTEMS:
        with lab_session() as lab:
            results[kind] = measured(lab, kind, options)
    print("| Click: median ms, text / charts too |", " | ".join(results), "|")
    print("|---" * (1 + len(results)) + "|")
    for name in next(iter(results.values())):
        print(f"| {name} |", " | ".join(each[name] for each in results.values()), "|")


if __name__ == "__main__":
    main()
