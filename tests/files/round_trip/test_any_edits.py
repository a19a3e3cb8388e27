"""Export, any edits and import give those edits and no others, also after further turns.

The same edits are made to a twin campaign by its own commands, and the two must then agree.
"""

import random
from urllib.parse import quote

import pytest

import politik as pk
from politik.files.round_trip.records import records_of
from tests.files.exporting.campaigns import hostile_campaign
from tests.files.round_trip.editing import own_ties, properties, reed_court, sheets

NAMES = ["Hesk", "Molla", "Tibb", "Ovid", "Reed Guild"]
TEXTS = ["", "a | b", "=1+1", "Zoë; 100%", "0101", "two words"]


def any_edits(rng, ties):
    """Edits of actors by name, what becomes of each tie (None deletes it), and a new tie."""
    choices = {"notes": TEXTS, "about": TEXTS, "secret": [True, False], "Seat": [*TEXTS, 3, 2.5]}
    actors = {
        name: {it: rng.choice(choices[it]) for it in rng.sample(sorted(choices), rng.randint(0, 3))}
        for name in NAMES
    }
    changed = {}
    for tie in sorted(ties):
        fresh = rng.randint(-100, 100), rng.choice(TEXTS), rng.random() < 0.5
        rest = (rng.choice(pair) for pair in zip(tie[2:], fresh, strict=True))
        changed[tie] = None if rng.random() < 0.2 else (*tie[:2], *rest)
    return (
        actors,
        changed,
        ("Tibb", rng.choice(["Hesk", "Ovid"]), rng.randint(-99, 99), "new", True),
    )


def in_workbook(path, actors, ties, new):
    with sheets(path) as it:
        for name, cells in actors.items():
            it["Actors"].set(name, **cells)
        for old, tie in ties.items():
            if tie:
                it["Ties"].set(*old[:2], sentiment=tie[2], label=tie[3], secret=tie[4])
            else:
                it["Ties"].delete(*old[:2])
        it["Ties"].add(*new)
        for sheet in it.values():
            for cell in (cell for row in sheet.sheet for cell in row if cell.data_type == "f"):
                cell.data_type = "s"


def in_vault(path, actors, ties, new):
    for name, cells in actors.items():
        with properties(path / f"{name}.md") as note:
            note |= cells
            note["ties"] = [
                f"{target} | {points} | {'secret' if secret else 'public'} | {quote(label)}"
                for source, target, points, label, secret in filter(None, [*ties.values(), new])
                if source == name
            ]


def by_commands(camp, actors, ties, new):
    for name, cells in actors.items():
        details = {"Seat": cells["Seat"] or None} if "Seat" in cells else None
        camp.edit_actor(name, details=details, **{k: it for k, it in cells.items() if k != "Seat"})
    for old in ties:
        camp.unrelate(*old[:2])
    for *tie, secret in filter(None, [*ties.values(), new]):
        camp.relate(*tie, secret=secret, reason="edited")


def state(camp):
    cells = (
        (it.part, it.system, sorted(it.cells.items())) for it in records_of(camp._timeline.world)
    )
    return sorted(map(repr, cells))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("kind", ["excel", "vault"])
def test_those_edits_and_no_others(kind, seed, tmp_path):
    camp, twin, rng = reed_court(), reed_court(), random.Random(seed)
    path = getattr(camp.export, kind)(tmp_path / ("out.xlsx" if kind == "excel" else "out")).path
    edits = any_edits(rng, own_ties(camp))
    (in_workbook if kind == "excel" else in_vault)(path, *edits)
    for each in (camp, twin):
        for _ in range(seed % 4):
            each.advance(weeks=1)
        each.edit_actor("Hesk", details={"Age": 62})
        each.relate("Ovid", "Hesk", 33)
    bring = camp.import_roster if kind == "excel" else camp.import_vault
    bring(path, choices={"every deletion": "remove"})
    by_commands(twin, *edits)
    assert state(camp) == state(twin)
    assert bring(path).title == "Nothing changed"


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples())
def test_each_systems_sheet_gives_one_edit_and_no_other_after_play(example, tmp_path):
    camp = pk.example(example)
    path = camp.export.excel(tmp_path / "out.xlsx").path
    camp.advance(weeks=5)
    report = camp.import_roster(path)
    assert (report.title, report.warnings) == ("Nothing changed", [])
    before = state(camp)
    with sheets(path) as it:
        name = it["Actors"].sheet["A3"].value
        it["Actors"].set(name, about="Edited")
    camp.import_roster(path)
    assert len(set(state(camp)) - set(before)) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("example", "column", "new"),
    [
        ("city", "landmarks", "The Old Pier"),
        ("factions", "scheme", ""),
        ("factions", "traits", ""),
        ("factions", "objective", ""),
        ("clocks", "clocks", "Burn the ledgers (2/6)"),
    ],
)
def test_a_systems_own_lists_and_texts(example, column, new, tmp_path):
    camp = pk.example(example)
    member = next(it for it in records_of(camp._timeline.world) if it.system and it[column])
    path = camp.export.excel(tmp_path / "out.xlsx").path
    with sheets(path) as it:
        it[member.system].set(member["name"], **{column: new})
    camp.import_roster(path)
    [now] = [it for it in records_of(camp._timeline.world) if it.system and it.key == member.key]
    assert now[column] == new


def test_no_name_or_text_is_taken_for_an_edit(tmp_path):
    camp = hostile_campaign()
    book, vault = camp.export.excel(tmp_path / "out.xlsx"), camp.export.vault(tmp_path / "out")
    for report in (camp.import_roster(book.path), camp.import_vault(vault.path)):
        assert (report.title, report.warnings) == ("Nothing changed", [])
