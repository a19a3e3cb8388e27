"""A forecast of the Wheel against the same court as a Mesa model, and as a bare loop.

    python benchmarks/against_mesa.py [--runs 2000] [--repeats 5]

All three play the Aim phase (shared and conflicting Aims, falls, the leader's loss) with events
off, and keep each Figure's Influence after each turn. politik also keys its dice, watches the
throne, and keeps Sentiment and every outcome. The script fails if the distributions differ.
"""

import argparse
import gc
import random
import time
from itertools import count
from typing import NamedTuple

import mesa
import numpy as np
from scipy import stats

import politik as pk

TURNS, TARGET, MOST_INFLUENCE = 12, 10, 18
#: A forecast that is asked for again is not played again.
SEEDS = count()


class Aim(NamedTuple):
    text: str
    sphere: str | None


PEACE, WAR, TAX = Aim("peace", "sway"), Aim("war", "riches"), Aim("tax", "riches")
CONFLICTS = {"peace": "war", "war": "peace"}
#: Name, Influence, Sphere and Aims. The first rules.
COURT = [
    ("Ada", 14, "sway", [PEACE, Aim("an heir", None), TAX]),
    ("Bram", 11, "riches", [WAR, TAX, Aim("a duchy", "sway")]),
    ("Cleo", 10, "knowledge", [PEACE, Aim("a library", "knowledge")]),
    ("Dov", 9, "riches", [TAX, Aim("a bank", "riches")]),
    ("Edda", 8, "sway", [WAR, Aim("a match", "sway")]),
    ("Finn", 7, "knowledge", [Aim("a cipher", "knowledge"), PEACE]),
    ("Gus", 7, "riches", [TAX, Aim("a pardon", "sway")]),
    ("Hana", 5, "sway", [Aim("a post", "sway"), WAR]),
]


def politik_court():
    court = pk.Campaign("Benchmark", seed=1).add(pk.Wheel, events=False)
    for name, influence, sphere, aims in COURT:
        court.add_figure(name, influence, sphere, "ruler" if name == "Ada" else "subject")
        for text, suits in aims:
            rivals = [CONFLICTS[text]] if text in CONFLICTS else []
            court.add_aim(name, text, suits, conflicts_with=rivals)
    return court


class Figure(mesa.Agent):
    def __init__(self, model, name, influence, sphere, aims):
        super().__init__(model)
        self.name, self.influence, self.sphere, self.aims = name, influence, sphere, list(aims)

    def find_an_aim(self):
        if not self.aims:
            self.aims.append(Aim(self.name, self.random.choice([self.sphere, None])))

    def in_sphere(self):
        return self.aims[0].sphere == self.sphere

    def attempt(self, helpers):
        achieved, text = self.model.achieved, self.aims[0].text
        bonus = min(5, 2 * self.in_sphere() + sum(1 + each.in_sphere() for each in helpers))
        blocked = CONFLICTS.get(text) in achieved
        if self.random.randint(1, 6) + self.random.randint(1, 6) + bonus - 2 * blocked < TARGET:
            self.influence -= 1
        elif blocked:
            for figure, aim, influence in achieved.pop(CONFLICTS[text]):
                figure.aims.insert(0, aim)
                figure.influence = influence
        else:
            achieved[text] = [(each, each.aims.pop(0), each.influence) for each in (self, *helpers)]
            for each in (self, *helpers):
                each.influence = min(MOST_INFLUENCE, each.influence + 1)


class Court(mesa.Model):
    def __init__(self, seed=None):
        super().__init__(seed=seed)
        for row in COURT:
            Figure(self, *row)
        self.datacollector = mesa.DataCollector(agent_reporters={"influence": "influence"})
        self.datacollector.collect(self)

    def step(self):
        if self.steps > TURNS:
            return  # batch_run takes one step more than it reports.
        active = self.agents.select(lambda figure: figure.influence > 0)
        active.do("find_an_aim")
        self.achieved = {}
        order = active.sort(lambda figure: -figure.influence, ascending=True)
        for _, (roller, *helpers) in order.groupby(lambda f: f.aims[0].text, "list"):
            roller.attempt(helpers)
        if most := max(self.agents.get("influence")):
            for leader in active.select(lambda figure: figure.influence == most):
                leader.influence -= 1
        self.datacollector.collect(self)


def with_mesa(runs, period=1):
    rows = mesa.batch_run(
        Court,
        {"seed": range(runs)},
        data_collection_period=period,
        max_steps=TURNS,
        display_progress=False,
    )
    return lambda: np.reshape([r["influence"] for r in rows if r["Step"] == TURNS], (runs, -1))


def with_a_bare_loop(runs):
    chance = random.Random(1).random
    totals = [first + second for first in range(1, 7) for second in range(1, 7)]
    # An Aim is its text, and whether it is in its holder's Sphere.
    wishes = [[(aim.text, aim.sphere == row[2]) for aim in reversed(row[3])] for row in COURT]
    paths = []
    for _ in range(runs):
        scores, aims = [row[1] for row in COURT], [each.copy() for each in wishes]
        for _ in range(TURNS):
            teams, achieved = {}, {}
            for who in sorted(range(len(COURT)), key=scores.__getitem__, reverse=True):
                if scores[who]:
                    if not aims[who]:
                        aims[who].append((who, chance() < 0.5))
                    teams.setdefault(aims[who][-1][0], []).append(who)
            for text, team in teams.items():
                bonus = 2 * aims[team[0]][-1][1]
                for who in team[1:]:
                    bonus = min(5, bonus + 1 + aims[who][-1][1])
                blocked = CONFLICTS.get(text) in achieved
                if totals[int(36 * chance())] + bonus - 2 * blocked < TARGET:
                    scores[team[0]] -= 1
                elif blocked:
                    for who, aim, score in achieved.pop(CONFLICTS[text]):
                        aims[who].append(aim)
                        scores[who] = score
                else:
                    achieved[text] = [(who, aims[who].pop(), scores[who]) for who in team]
                    for who in team:
                        scores[who] += scores[who] < MOST_INFLUENCE
            if most := max(scores):
                scores = [score - (score == most) for score in scores]
            paths.append(scores.copy())
    return lambda: np.array(paths[TURNS - 1 :: TURNS])


def with_politik(court, runs):
    future = court.forecast(TURNS, runs, seed=next(SEEDS), progress=False)
    return lambda: future.final().to_numpy()


def least_p_value(ours, theirs):
    """Of a chi-squared test on each Figure's final Influence, rare scores taken together."""
    values = []
    for pair in zip(ours.T, theirs.T, strict=True):
        low, high = np.quantile(np.concatenate(pair), [0.01, 0.99]).astype(int)
        counts = np.array([np.bincount(each.clip(low, high), minlength=high + 1) for each in pair])
        values.append(stats.chi2_contingency(counts[:, counts.any(axis=0)]).pvalue)
    return min(values)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    court = politik_court()
    ways = {
        "Mesa, `batch_run`": with_mesa,
        "Mesa, reporting the last turn only": lambda runs: with_mesa(runs, period=-1),
        "politik": lambda runs: with_politik(court, runs),
        "A bare Python loop": with_a_bare_loop,
    }
    # The imported libraries' objects should not slow anyone's garbage collections.
    gc.collect()
    gc.freeze()
    seconds, finals = {name: [] for name in ways}, {}
    for _ in range(options.repeats):
        for name, play in ways.items():
            gc.collect()
            start = time.process_time()
            read = play(options.runs)
            seconds[name].append(time.process_time() - start)
            finals[name] = read()
            del read
    best = {name: min(each) for name, each in seconds.items()}
    chances = {name: least_p_value(finals["politik"], finals[name]) for name in ways}
    print(f"{options.runs:,} futures, best of {options.repeats}, Mesa {mesa.__version__}\n")
    print("| | Seconds | Futures a second | Against Mesa | Least p against politik |")
    print("|---|--:|--:|--:|--:|")
    for name, took in best.items():
        ratio, fit = next(iter(best.values())) / took, f"{chances[name]:.3f}" * (name != "politik")
        print(f"| {name} | {took:.2f} | {options.runs / took:,.0f} | {ratio:.1f}× | {fit} |")
    if min(chances.values()) < 0.01 / len(COURT):
        raise SystemExit("The distributions differ.")


if __name__ == "__main__":
    main()
