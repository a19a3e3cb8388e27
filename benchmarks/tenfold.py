"""What grows faster than the work, at ten times the usual size.

    python benchmarks/tenfold.py [PART ...]

It uses only the public API, so PYTHONPATH may point it at another version. Times are processor
time, from one run.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import mean

import politik as pk

SYSTEMS = (pk.Wheel, pk.FactionGame, pk.InfluenceDice, pk.Moot, pk.Rebellion)
USUAL_CAST = 20
USUAL_TURNS = 100


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def founded(system, actors, **rules):
    camp = pk.Campaign("Tenfold", seed=1)
    game = camp.add(system, **rules)
    if system is pk.Moot:
        game.add_noble("Ilse", rank="baron", player=True)
    for done in range(0, actors, 200):
        game.roll_cast(min(200, actors - done), again=True)
    if system is pk.Moot:
        game.convene(attendance=2 * actors)
    return camp, game


def megabytes(camp, folder):
    path = Path(tempfile.mkdtemp(dir=folder), "tenfold.politik")
    camp.save(path)
    return f"{path.stat().st_size / 1e6:.2f} MB"


def newcomers(folder):
    head("The Wheel with newcomers", "A turn (mean of 50)", "File", "`history()`")
    camp, court = founded(pk.Wheel, USUAL_CAST, newcomers=True)
    for turn in (USUAL_TURNS, 10 * USUAL_TURNS):
        court.play_until(turn - 50)
        each = mean(seconds(court.play_turn) for _ in range(50))
        size, history = megabytes(camp, folder), seconds(court.history)
        row(f"Turn {turn:,}", f"{each * 1000:.1f} ms", size, f"{history:.2f} s")


def odds(folder):
    head("Affiliations", "`Rebellion.odds()`")
    for actors in (USUAL_CAST, 200, 600):
        row(actors, f"{seconds(founded(pk.Rebellion, actors)[1].odds):.2f} s")


def web(folder):
    head("Organizations", "Edges", "`plot.sentiment()`", "Its JSON")
    for actors in (100, 1000):
        camp, city = founded(pk.InfluenceDice, actors)
        city.play_turn()
        took, size = seconds(camp.plot.sentiment), len(camp.plot.sentiment().to_json())
        edges = camp.sentiment_graph().number_of_edges()
        row(f"{actors:,}", f"{edges:,}", f"{took:.2f} s", f"{size / 1e6:.1f} MB")


def saves(folder):
    head(f"{USUAL_CAST} actors, {USUAL_TURNS} turns", "File")
    for system in SYSTEMS:
        rules = {"roll_agendas": True} if system is pk.FactionGame else {}
        camp, game = founded(system, USUAL_CAST, **rules)
        game.play_until(USUAL_TURNS)
        row(system.__name__, megabytes(camp, folder))


def tasks(camp, game, folder):
    return {
        "Five turns": lambda: game.play_until(5),
        "Odds": game.odds,
        "Table": game.table,
        "Web": camp.plot.sentiment,
        "Hooks": camp.hooks,
        "Players' view": camp.player_view,
        "Packet": lambda: camp.export.html(Path(tempfile.mkdtemp(dir=folder), "packet.html")),
    }


def casts(folder):
    """Milliseconds at the usual cast and at ten times it."""
    warm = tasks(*founded(pk.Wheel, 4), folder)
    for work in warm.values():
        work()
    head(f"ms at {USUAL_CAST} / {10 * USUAL_CAST} actors", *warm)
    for system in SYSTEMS:
        times = [
            [seconds(work) for work in tasks(*founded(system, actors), folder).values()]
            for actors in (USUAL_CAST, 10 * USUAL_CAST)
        ]
        pairs = zip(*times, strict=True)
        row(system.__name__, *(f"{few * 1000:,.0f} / {many * 1000:,.0f}" for few, many in pairs))


def main():
    parts = {part.__name__: part for part in (newcomers, odds, web, saves, casts)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    with tempfile.TemporaryDirectory() as folder:
        for name in parser.parse_args().parts or parts:
            parts[name](folder)


if __name__ == "__main__":
    main()
