"""Time the web of relationships, beside networkx.spring_layout on the same graph.

Run it with `python benchmarks/web.py`. Times are medians of processor time, and each run starts
from a campaign that has never been drawn.
"""

import warnings
from itertools import product
from random import Random
from statistics import median
from time import process_time

import networkx as nx

import politik as pk
from politik.web import blocs

SIZES = [(8, 16), (60, 240), (600, 3000)]
RUNS = 5
TITLES = ["", "", "Lady ", "Lord ", "Captain ", "Abbot "]
SYLLABLES = [
    ["Al", "Bre", "Cor", "Dun", "Es", "Fal", "Gar", "Hal", "Is", "Jor", "Mor", "Ny", "Os", "Tam"],
    ["", "a", "e", "i", "o"],
    ["dric", "wen", "mund", "ra", "vane", "lis", "gar", "beth", "ric", "na"],
]


def invented_campaign(actors, ties, seed=1):
    """Camps of friends who dislike outsiders, with one tie in ten against the grain."""
    luck = Random(seed)
    stems = luck.sample(["".join(parts) for parts in product(*SYLLABLES)], actors)
    names = [luck.choice(TITLES) + stem for stem in stems]
    count = max(2, round(actors**0.33))
    camp_of = {name: number % count for number, name in enumerate(names)}
    camp = pk.Campaign("Benchmark", seed=seed)
    for name in names:
        camp.add_actor(name, details={"power": round(1 + 9 * luck.random() ** 3)})
    feelings = {}
    while len(feelings) < ties:
        source, target = luck.sample(names, 2)
        together = camp_of[source] == camp_of[target]
        if together or luck.random() < 0.5 / (count - 1):
            sign = 1 if together == (luck.random() < 0.9) else -1
            feelings[source, target] = sign * luck.choice([25, 50, 50, 75, 100])
            if luck.random() < 0.4 and len(feelings) < ties:
                feelings[target, source] = feelings[source, target]
    for (source, target), sentiment in feelings.items():
        camp.relate(source, target, sentiment)
    return camp


def seconds(work):
    start = process_time()
    work()
    return process_time() - start


def one_run(camp):
    camp._timeline.store.settings.clear()
    blocs._split.cache_clear()
    first = seconds(lambda: (camp.sentiment_graph(), camp.plot.sentiment()))
    # Time passes, and a tie changes, so that the blocs must be found again.
    camp.advance(weeks=1)
    tie = camp.ties().iloc[0]
    camp.relate(tie.source, tie.target, -int(tie.sentiment), again=True)
    graph = camp.sentiment_graph()
    return {
        "graph, layout and figure": first,
        "redraw after a turn": seconds(camp.plot.sentiment),
        "matrix": seconds(camp.plot.matrix),
        "hooks": seconds(camp.hooks),
        "spring_layout alone": seconds(lambda: nx.spring_layout(graph, seed=1)),
    }


def main():
    warnings.simplefilter("ignore", pk.PolitikWarning)
    for actors, ties in SIZES:
        camp = invented_campaign(actors, ties)
        runs = [one_run(camp) for _ in range(RUNS)]
        print(f"{actors} actors, {ties} ties")
        for name in runs[0]:
            times = [run[name] for run in runs]
            print(f"  {name:26}{median(times):7.3f} s  (slowest {max(times):.3f})")
        start = process_time()
        found = pk.frustration(camp.alliance_graph())
        print(f"  {'frustration':26}{process_time() - start:7.3f} s  ({found!r})")


if __name__ == "__main__":
    main()
