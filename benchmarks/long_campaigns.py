"""What a turn, a load, the file and memory cost as a campaign grows long.

    python benchmarks/long_campaigns.py [--actors 200] [--turns 1000] [SYSTEM ...]

Each campaign is played twice. "Left alone" only calls play_turn, so decisions pile up and the cast
may dwindle. In "kept up" a stand-in GM answers every decision between turns and replaces the
fallen, so the last turn has as many actors as the first. Every step is autosaved.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import politik as pk
from politik.core.cast_commands import remove_actor
from politik.core.policy import answer_decisions, full_policy
from politik.core.recording import RecordingTable
from politik.storage.records import Step

SYSTEMS = {
    "wheel": "Wheel",
    "factions": "FactionGame",
    "influence": "InfluenceDice",
    "moot": "Moot",
    "rebellion": "Rebellion",
}
#: "First" and "last" are medians of so many turns, since single turns differ by their events.
SAMPLE = 10
COLUMNS = "System|Play|Still in play|First turn|Last turn|Ratio|Load|File at ½, 1|Memory at ½, 1"

LOAD = """
import sys, time, tracemalloc, politik as pk
if sys.argv[2] == "memory":
    tracemalloc.start()
clock = getattr(time, sys.argv[3])
start = clock()
camp = pk.load(sys.argv[1])
camp[camp.systems[0]].table()
print(tracemalloc.get_traced_memory()[0] if sys.argv[2] == "memory" else clock() - start)
"""


def founded(kind, actors, path):
    camp = pk.Campaign("Long", seed=1)
    game = camp.add(getattr(pk, SYSTEMS[kind]))
    if kind == "moot":
        game.add_noble("Ilse", rank="baron", player=True)
        game.convene(attendance=actors)
    fill_cast(game, actors)
    camp.save(path)
    return game


def fill_cast(game, actors):
    """Each newcomer has an ally and an enemy."""
    known = len(game._reader.names())
    while (missing := actors - len(game._reader.names())) > 0:
        game.roll_cast(min(missing, 20), again=True)
    names = game._reader.names()
    for place in range(known, len(names)):
        game._campaign.relate(names[place], names[place - 1], "ally", again=True)
        game._campaign.relate(names[place], names[place - 2], "enemy", again=True)


def keep_up(game, actors):
    timeline, system = game._timeline, game._system
    table = RecordingTable(timeline.world, 1, policies={game.name: full_policy(system)})
    answer_decisions(table, game.name)
    for question in table.questions():
        table.withdraw(question)
    if not system.finished(table.instance.state):
        system.prepare(table.instance.state, table)
    for actor, member in list(system.members(table.instance.state).items()):
        if not member.active:
            remove_actor(table.world, table, table.name_of(actor))
    timeline.commit(table, Step("step", 0, timeline.branch.head, timeline.name, "upkeep"))
    fill_cast(game, actors)


def in_new_process(path, measure, clock):
    return float(subprocess.check_output([sys.executable, "-c", LOAD, path, measure, clock]))


def measured(kind, kept_up, options, folder):
    path, half = Path(folder, "long.politik"), Path(folder, "half.politik")
    game = founded(kind, options.actors, path)
    clock, seconds = getattr(time, options.clock), []
    for turn in range(1, options.turns + 1):
        if kept_up:
            keep_up(game, options.actors)
        start = clock()
        game.play_turn()
        seconds.append(clock() - start)
        if turn == options.turns // 2:
            half.write_bytes(path.read_bytes())
    first, last = median(seconds[:SAMPLE]), median(seconds[-SAMPLE:])
    memory = [in_new_process(file, "memory", options.clock) for file in (half, path)]
    return [
        kind,
        "kept up" if kept_up else "left alone",
        str(len(game._reader.names())),
        f"{first * 1000:.0f} ms",
        f"{last * 1000:.0f} ms",
        f"{last / first:.1f}",
        f"{in_new_process(path, 'time', options.clock):.2f} s",
        f"{half.stat().st_size / 1e6:.1f}, {path.stat().st_size / 1e6:.1f} MB",
        f"{memory[0] / 1e6:.0f}, {memory[1] / 1e6:.0f} MB",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(SYSTEMS))
    parser.add_argument("--actors", type=int, default=200)
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument(
        "--clock",
        choices=["perf_counter", "process_time"],
        default="perf_counter",
        help="process_time suits a busy machine, but leaves out the wait for the disk",
    )
    options = parser.parse_args()
    columns = COLUMNS.split("|")
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    for kind in options.systems or SYSTEMS:
        for kept_up in (False, True):
            with tempfile.TemporaryDirectory() as folder:
                print("|", " | ".join(measured(kind, kept_up, options, folder)), "|", flush=True)


if __name__ == "__main__":
    main()
