"""What the preview of a vault costs. The aim is under 10 s for 5,000 notes, and linear growth."""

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

> [!secret]- GM only
> enemy:: [[{enemy}]]
"""
GROUP = "---\nleader: '[[{friend}]]'\n---\nBargemen and their kin.\n\n## Enemies\n- [[{group}]]\n"
PLACE = "---\nregion: '[[{first_place}]]'\n---\nMud, reeds and a bell.\n"


def write_vault(folder: Path, notes: int) -> None:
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
            note = text.format(name=name, number=number, first_place=places[0], **named)
            (folder / kind / f"{name}.md").write_text(note, encoding="utf-8")


def main() -> None:
    print("| Notes | CPU seconds | For each 1,000 | Found |\n|--:|--:|--:|---|")
    for notes in (1250, 2500, 5000):
        with TemporaryDirectory() as folder:
            write_vault(Path(folder), notes)
            start = process_time()
            report = pk.Campaign(seed=1).import_vault(folder, preview=True)
            report.plot_web()
            seconds = process_time() - start
        print(f"| {notes:,} | {seconds:.1f} | {1000 * seconds / notes:.2f} | {report.remark} |")


if __name__ == "__main__":
    main()
