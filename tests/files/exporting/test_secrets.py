"""What is exported from the players' view tells nothing that they do not know."""

import json

import pytest

import politik as pk
from tests.files.exporting.campaigns import PLACES, contents, court, export_all, played, sections


def everything(camp, folder):
    export_all(camp, folder)
    return contents(folder)


def test_the_gm_gets_the_secrets_in_every_format_and_the_players_in_none(tmp_path):
    camp = court()
    camp.mark_game_night()
    camp.add_note("hush, a rumor")
    camp.relate("Brann", "Ysolde", -70, label="hush grudge", secret=True)
    own = everything(camp, tmp_path / "gm")
    assert {name.split("/")[0] for name in own if "Hushfoot" in own[name]} == set(PLACES.values())
    theirs = everything(camp.player_view(), tmp_path / "players")
    assert [name for name, text in theirs.items() if "hush" in (name + text).lower()] == []
    assert "Widowed" in theirs["out.html"]


@pytest.mark.slow
@pytest.mark.parametrize("example", pk.examples())
def test_secrets_on_either_side_of_a_game_night_change_no_byte_for_the_players(example, tmp_path):
    plain, plotting = played(example), played(example)
    first, second = plotting.actors().index[:2]
    plotting.add_actor("Aaa Spy", secret=True)
    plotting.relate("Aaa Spy", first, -100, mutual=True)
    plain.mark_game_night("Second")
    plotting.mark_game_night("Second")
    plotting.relate(first, second, 97, label="a pact", secret=True)
    plotting.add_note("They meet at dusk.", [first])
    plotting.export.html(tmp_path / "own.html")
    theirs = everything(plotting.player_view(), tmp_path / "plotting")
    assert theirs == everything(plain.player_view(), tmp_path / "plain")


def test_what_is_hidden_or_renamed_after_a_game_night_is_not_told_as_a_change(tmp_path):
    camp = court()
    camp.add_actor("Hushed Later")
    camp.add_actor("Tam the Hush")
    camp.relate("Hushed Later", "Orrin", 50)
    camp.mark_game_night("A hush falls")
    camp.edit_entry(camp.journal().index[-1], secret=True)
    camp.edit_actor("Hushed Later", secret=True)
    camp.rename("Tam the Hush", "Tam")
    view = camp.player_view()
    assert "hush" not in json.dumps(everything(view, tmp_path)).lower()
    assert "hush" not in repr(view._timeline.store.settings).lower()


def test_a_revealed_secret_is_news_to_the_players(tmp_path):
    camp = court()
    camp.mark_game_night()
    camp.edit_actor("Hushfoot", secret=False)
    camp.reveal_tie("Orrin", "Ysolde")
    changed = sections(camp.player_view(), tmp_path)["Since the last game night"]
    assert "**New**: Hushfoot" in changed
    assert "**Orrin → Ysolde**: new: hush plot (−100)" in changed
    changed = sections(camp, tmp_path)["Since the last game night"]
    assert "**Hushfoot**: now known to the players" in changed
    assert "**Orrin → Ysolde**: revealed: hush plot (−100)" in changed


@pytest.mark.parametrize("kind", ["vault", "foundry"])
def test_a_folder_that_changes_hands_says_so_and_keeps_no_secret(kind, tmp_path):
    camp = court()
    getattr(camp.export, kind)(tmp_path)
    [warning] = getattr(camp.player_view().export, kind)(tmp_path).warnings
    assert "held your own export" in warning
    assert "hush" not in json.dumps(contents(tmp_path)).lower()
    [warning] = getattr(camp.export, kind)(tmp_path).warnings
    assert "now holds your secrets" in warning
