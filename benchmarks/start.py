"""How long politik takes to start, beside pandas.

    python benchmarks/start.py [--rounds 9] [FOLDER_OF_ANOTHER_VERSION ...]

Each figure is the median over fresh processes, which take turns so that a busy spell slows all
alike. One round goes unmeasured, in which Python compiles the modules.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parents[1]
EXAMPLE = "import politik as pk; camp = pk.example('succession')"
STARTS = {
    "`import politik`": "import politik",
    "With an example": EXAMPLE,
    "And its table": f"{EXAMPLE}; camp['wheel'].table()",
    "And its dashboard": f"{EXAMPLE}; pk.dashboard(camp)",
}
TIMED = """from time import perf_counter, process_time
began = process_time(), perf_counter()
{}
print(process_time() - began[0], perf_counter() - began[1])"""


def seconds(code, version):
    """Of the processor, and by the clock."""
    settings = {"PYTHONPATH": str(version), "PYTHONDONTWRITEBYTECODE": ""}
    said = subprocess.check_output(
        [sys.executable, "-P", "-c", TIMED.format(code)],
        env=os.environ | settings,
    )
    return [float(each) for each in said.split()[-2:]]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("others", nargs="*", type=Path, metavar="FOLDER_OF_ANOTHER_VERSION")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    runs = {"`import pandas`": ("import pandas", HERE)}
    runs |= {name: (code, HERE) for name, code in STARTS.items()}
    runs |= {f"With an example, in {it.name}": (EXAMPLE, it.resolve()) for it in options.others}
    rounds = [[seconds(*run) for run in runs.values()] for _ in range(1 + options.rounds)]
    medians = [[*map(median, zip(*each, strict=True))] for each in zip(*rounds[1:], strict=True)]
    print(
        "| Seconds | Processor | Against pandas | Clock | Against pandas |\n|---|--:|--:|--:|--:|"
    )
    for name, times in zip(runs, medians, strict=True):
        cells = [
            f"{own:.2f} | {own / peer:.1f}×" for own, peer in zip(times, medians[0], strict=True)
        ]
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
