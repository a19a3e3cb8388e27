"""What the preview of a vault costs. The aim is under 10 s for 5,000 notes, and linear growth."""

from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import politik as pk

PERSON = """---
tags: [npc]
aliases: [Alias {number}]
faction: "[[{group}]]"
location: "[[{place}]]"
age: 40
---
# {name}

Keeps the tolls of the lower river, and remembers every barge that has slipped by unpaid.

## Appearance
Tall and stooped, with ink on both cuffs.

## Relationships
- [[{friend}]]: old friend
- [[{rival}]]: rival for the toll house

{history}
> [!secret]- GM only
> enemy:: [[{enemy}]]
"""
#: Brings a person's note to 2.5 kB.
HISTORY = """## History
{story}

{story}

## Wants
- To buy back the **ferry** before the spring floods, whatever it costs
- To keep [[{group}]] from reading the old ledgers
- A dry house on the hill, with a door that locks

## At the table
**Voice:** low and slow, with a cough before each price
**Habit:** counts the boats aloud

{story}

{story}
"""
STORY = (
    "Came down the river in the year of the long frost, with a *borrowed* coat and a letter for "
    "[[{friend}]]. Worked the locks for nine winters, married twice, and buried both spouses "
    "under the same willow. When the old keeper fell into the weir, nobody else could read his "
    "books, and so the post was never offered to another. Since then the tolls have doubled, the "
    "roof has been mended, and the bargemen of [[{place}]] have learnt to bring a gift."
)
GROUP = "---\nleader: '[[{friend}]]'\n---\nBargemen and their kin.\n\n## Enemies\n- [[{group}]]\n"
PLACE = "---\nregion: '[[{first_place}]]'\n---\nMud, reeds and a bell.\n"


def write_vault(folder: Path, notes: int, long: bool) -> None:
    luck = Random(1)
    names = [
        " ".join("".join(luck.choices("aeioubdgklmnrst", k=7)).title() for _ in range(2))
        for _ in range(notes)
    ]
    groups, places, people = names[::10], names[1::10], [*names]
    del people[::10], people[::9]
    kinds = ("NPCs", PERSON, people), ("Factions", GROUP, groups), ("Places", PLACE, places)
    for kind, text, members in kinds:
        (folder / kind).mkdir()
        for number, name in enumerate(members):
            named = {role: luck.choice(people) for role in ("friend", "rival", "enemy")}
            named |= {"group": luck.choice(groups), "place": luck.choice(places)}
            named["history"] = HISTORY.format(story=STORY.format(**named), **named) if long else ""
            note = text.format(name=name, number=number, first_place=places[0], **named)
            (folder / kind / f"{name}.md").write_text(note, encoding="utf-8")


def main() -> None:
    print("| Notes | Length | CPU seconds | For each 1,000 | Found |\n|--:|---|--:|--:|---|")
    for long, notes in product((False, True), (1250, 2500, 5000)):
        with TemporaryDirectory() as folder:
            write_vault(Path(folder), notes, long)
            start = process_time()
            report = pk.Campaign(seed=1).import_vault(folder, preview=True)
            report.plot_web()
            seconds = process_time() - start
        size = f"{notes:,} | {'long' if long else 'short'}"
        print(f"| {size} | {seconds:.1f} | {1000 * seconds / notes:.2f} | {report.remark} |")


if __name__ == "__main__":
    main()
