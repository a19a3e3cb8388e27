"""What default levers cost, and how narrow they leave the intervals of the best moves.

    python benchmarks/levers.py [--beside FOLDER] [--seeds 3]

It asks for the chance that Duke Orrin takes the throne, in `succession`. `--beside` names a
checkout of another version, which is measured in turns with this one. Times are processor time.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import mean

import politik as pk

BEST = 5


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def measure(seed):
    court, settings = pk.example("succession")["wheel"], {"seed": seed, "progress": False}
    court.forecast(runs=50, **settings)
    _, forecast = timed(lambda: court.forecast(**settings))
    levers, took = timed(lambda: court.levers("takes the throne", "Duke Orrin", **settings))
    table = levers.table()
    width = (table.high - table.low).head(BEST).mean()
    return [took, took / forecast, width, int((table.verdict == "unclear").sum()), len(table)]


def measured_in(folder, seed):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, __file__, "--only-seed", str(seed)]
    return json.loads(subprocess.check_output(command, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--beside", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--only-seed", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.only_seed is not None:
        print(json.dumps(measure(options.only_seed)))
        return
    versions = {"This version": Path(__file__).resolve().parents[1]}
    if options.beside:
        versions["The other"] = options.beside.resolve()
    rounds = [[measured_in(it, seed) for it in versions.values()] for seed in range(options.seeds)]
    print(f"| | Seconds | In default forecasts | Mean width of the {BEST} best | Unclear moves |")
    print("|---|--:|--:|--:|--:|")
    for name, results in zip(versions, zip(*rounds, strict=True), strict=True):
        took, forecasts, width, unclear, moves = map(mean, zip(*results, strict=True))
        print(f"| {name} | {took:.1f} | {forecasts:.1f} | {width:.3f} | {unclear:.0f} of {moves} |")


if __name__ == "__main__":
    main()
