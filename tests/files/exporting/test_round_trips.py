"""What is exported imports back to the same actors and ties."""

import openpyxl
import pytest

import politik as pk
from tests.files.exporting.campaigns import PLACES, court, hostile_campaign, played

pytestmark = pytest.mark.slow

KINDS = ["vault", "excel", "graphml", "gexf"]
BUILDERS = {"court": court, "hostile": hostile_campaign, "succession": lambda: played("succession")}


def bring_back(camp, kind, path):
    return camp.import_vault(path) if kind == "vault" else camp.import_ties(path)


def cast(camp):
    actors = camp._timeline.world.cast().values()
    return {it.name: (it.secret, it.notes, it.notes_secret, it.details) for it in actors}


def as_text(actors):
    """A column of a graph file has one type, so a Tier of 3 beside "IV" returns as "3"."""
    return {
        name: (*rest, {label: str(value) for label, value in details.items()})
        for name, (*rest, details) in actors.items()
    }


def ties(camp):
    return set(camp.ties().itertuples(index=False))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", BUILDERS)
@pytest.mark.parametrize("for_players", [False, True])
def test_a_new_campaign_gets_the_same_actors_and_ties(kind, name, for_players, tmp_path):
    camp = BUILDERS[name]()
    camp = camp.player_view() if for_players else camp
    path = getattr(camp.export, kind)(tmp_path / PLACES[kind]).path
    fresh = pk.Campaign()
    bring_back(fresh, kind, path)
    assert ties(fresh) == ties(camp)
    compared = as_text if kind in ("graphml", "gexf") else dict
    assert compared(cast(fresh)) == compared(cast(camp))


@pytest.mark.parametrize("kind", KINDS)
def test_importing_its_own_export_changes_nothing_and_warns_of_nothing(kind, tmp_path):
    camp = played("city")
    before = cast(camp), ties(camp), camp["influence"].table()
    report = bring_back(camp, kind, getattr(camp.export, kind)(tmp_path / PLACES[kind]).path)
    assert (cast(camp), ties(camp)) == before[:2]
    assert camp["influence"].table().equals(before[2])
    assert report.warnings == []


@pytest.mark.parametrize("example", pk.examples())
def test_each_systems_sheet_imports_back_as_no_change(example, tmp_path):
    camp = played(example)
    path = camp.export.excel(tmp_path / "book.xlsx").path
    before = camp.fork("before")
    for name in camp.systems:
        camp[name].import_roster(path)
    assert camp.compare(before).to_dict("records") == []


def test_edits_to_the_workbook_come_back(tmp_path):
    camp = pk.example("factions")
    path = camp.export.excel(tmp_path / "book.xlsx").path
    book = openpyxl.load_workbook(path)
    roster, own = book["factions"], book["Ties"]
    assert [cell.value for cell in roster[1][:2]] == ["Name", "Power"]
    roster["B2"] = 9
    roster.append(["Rope Makers", 2])
    own["C2"] = 12
    own.append(["Rope Makers", roster["A2"].value, "enemy", "unpaid", "yes"])
    book.save(path)
    count = len(camp.ties())
    camp["factions"].import_roster(path)
    camp.import_ties(path)
    power = camp["factions"].table().power
    assert (power[roster["A2"].value], power["Rope Makers"]) == (9, 2)
    assert len(camp.ties()) == count + 1
    assert (own["A2"].value, own["B2"].value, 12) in {tie[:3] for tie in ties(camp)}
    assert ("Rope Makers", roster["A2"].value, -100, "unpaid", True) in ties(camp)


def test_a_vault_with_the_gms_own_notes_imports_to_one_actor_a_name(tmp_path):
    (tmp_path / "Kay.md").write_text('---\nally: "[[Tor]]"\n---\nThe steward.')
    (tmp_path / "Tor.md").write_text("---\ntags: npc\n---\nA knight.")
    camp = pk.Campaign()
    camp.import_vault(tmp_path)
    camp.relate("Tor", "Kay", -20, label="envy")
    camp.export.vault(tmp_path)
    fresh = pk.Campaign()
    fresh.import_vault(tmp_path)
    assert (cast(fresh), ties(fresh)) == (cast(camp), ties(camp))
