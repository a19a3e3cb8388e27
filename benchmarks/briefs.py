"""What a brief costs at turn 10 and at turn 1,000. The aim is no more than twice as much."""

from statistics import median
from time import process_time

import politik as pk

SYSTEMS = {
    "Wheel": (pk.Wheel, {"newcomers": True}),
    "FactionGame": (pk.FactionGame, {"roll_agendas": True}),
    "InfluenceDice": (pk.InfluenceDice, {}),
    "Rebellion": (pk.Rebellion, {"turn_days": 7}),
}


def milliseconds(camp: pk.Campaign) -> float:
    """The median over seven weeks, each brief being the first after its turn."""
    times = []
    for _ in range(7):
        camp.mark_game_night()
        camp.advance(weeks=1)
        camp.decide_all()
        start = process_time()
        camp.brief()
        times.append(1000 * (process_time() - start))
    return median(times)


def main() -> None:
    print("| System | Turn 10 | Turn 1,000 | Ratio |\n|---|--:|--:|--:|")
    for name, (system, rules) in SYSTEMS.items():
        camp = pk.Campaign(seed=1)
        handle = camp.add(system, **rules)
        handle.roll_cast(12)
        costs = []
        for turn in (10, 1000):
            while handle.turn < turn - 4:
                camp.advance(weeks=min(10, turn - 4 - handle.turn))
                camp.decide_all()
            costs.append(milliseconds(camp))
        print(f"| {name} | {costs[0]:.0f} ms | {costs[1]:.0f} ms | {costs[1] / costs[0]:.1f}× |")


if __name__ == "__main__":
    main()
