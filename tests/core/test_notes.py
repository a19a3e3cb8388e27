"""Notes link the names in them, can be put right, and give no secret away."""

import pytest

import politik as pk


@pytest.fixture
def camp():
    camp = pk.Campaign("Canals", seed=1)
    camp.add_actor("Nico", kind="pc", aliases=["the Eel"])
    camp.add_actor("Rocco", kind="pc")
    for name in ("Bardi", "Bardi Bank", "Will", "The Ninth Legion", "Anselmo"):
        camp.add_actor(name)
    camp.add_alias("Anselmo", "Il Corvo", secret=True)
    camp.add_actor("The Shade", secret=True)
    return camp


def last(camp):
    return camp.journal().iloc[-1]


def notes(camp, **about):
    return [text for text in camp.journal(**about)["text"] if text.endswith("!")]


@pytest.mark.parametrize(
    ("text", "actors"),
    [
        ("Nico robbed Bardi Bank.", "Nico, Bardi Bank"),
        ("Bardi’s clerk saw the eel, and then NICO.", "Bardi, Nico"),
        ("Nicola will go to Lombardi.", ""),
        ("Will met the party and a Ninth Legion scout.", "Will, The Party, The Ninth Legion"),
        ("{0} and {text} owe rocco $5.\nAnd more.", "Rocco"),
    ],
)
def test_whole_names_are_linked_and_the_words_stay(camp, text, actors):
    camp.add_note(text)
    assert (last(camp)["text"], last(camp)["actors"]) == (text, actors)


def test_a_rename_reaches_a_name_and_leaves_an_alias(camp):
    camp.add_note("nico, called the Eel, swims!", secret=False)
    camp.rename("Nico", "Niccolo")
    for view in (camp, camp.player_view()):
        assert notes(view, actor="Niccolo") == ["Niccolo, called the Eel, swims!"]


def test_a_secret_alias_is_warned_of_and_is_no_link_for_the_players(camp):
    report = camp.add_note("Il Corvo struck!", secret=False)
    assert "secret alias of Anselmo" in report.warnings[0]
    assert notes(camp, actor="Anselmo") == notes(camp.player_view()) == ["Il Corvo struck!"]
    assert notes(camp.player_view(), actor="Anselmo") == []
    camp.reveal_alias("Anselmo", "Il Corvo", to="Rocco")
    assert notes(camp.player_view("Rocco"), actor="Anselmo") == ["Il Corvo struck!"]
    assert notes(camp.player_view("Nico"), actor="Anselmo") == []


def test_a_secret_actors_new_name_does_not_reach_the_players(camp):
    assert "who is a secret" in camp.add_note("The Shade watches!", secret=False).warnings[0]
    camp.rename("The Shade", "Prince Otto")
    assert notes(camp) == ["Prince Otto watches!"]
    assert notes(camp.player_view()) == ["The Shade watches!"]
    assert last(camp.player_view())["actors"] == ""


def test_only_those_who_do_not_know_are_warned_of(camp):
    camp.reveal_actor("The Shade", to="Rocco")
    assert camp.add_note("The Shade, for me.").warnings == []
    assert camp.add_note("The Shade, for him.", known_to="Rocco").warnings == []
    assert camp.add_note("The Shade, for both.", known_to=["Rocco", "Nico"]).warnings


def test_a_correction_reaches_every_reader_and_undoes(camp, tmp_path):
    camp.save(tmp_path / "canals.politik")
    camp.add_note("Nico lied!", ["Bardi"], secret=False)
    camp.edit_note(last(camp).name, "Rocco lied!")
    assert last(camp)["actors"] == "Bardi, Rocco"
    assert notes(camp, actor="Nico") == []
    for view in (camp, camp.player_view(), pk.load(tmp_path / "canals.politik")):
        assert notes(view, actor="Rocco") == ["Rocco lied!"]
    camp.export.html(tmp_path / "packet.html")
    assert "Nico lied" not in (tmp_path / "packet.html").read_text(encoding="utf-8")
    camp.undo()
    assert notes(camp) == ["Nico lied!"]


def test_the_audience_can_be_changed(camp):
    camp.add_note("The Shade forged it!")
    entry = last(camp).name

    def readers():
        return [who for who in (None, "Nico", "Rocco") if notes(camp.player_view(who))]

    camp.edit_note(entry, known_to="Rocco")
    assert readers() == ["Rocco"]
    assert camp.edit_note(entry, secret=False).warnings
    assert readers() == [None, "Nico", "Rocco"]
    camp.edit_note(entry, secret=True, known_to=[])
    assert readers() == []


def test_a_removed_note_is_nowhere_and_what_follows_a_night_still_does(camp, tmp_path):
    camp.add_note("A mistake!", secret=False)
    entry = last(camp).name
    camp.mark_game_night("Night 1")
    camp.add_note("The morning after!", secret=False)
    branch = camp.fork("kept")
    camp.remove_note(entry)
    assert notes(camp) == notes(camp.player_view()) == ["The morning after!"]
    assert notes(branch) == ["A mistake!", "The morning after!"]
    camp.export.html(tmp_path / "packet.html")
    packet = (tmp_path / "packet.html").read_text(encoding="utf-8")
    assert "The morning after!" in packet
    assert "A mistake" not in packet
    assert "since been removed" in camp.add_note("A mistake!", secret=False).warnings[0]
    camp.undo()
    assert notes(camp) == notes(branch)


def test_a_note_that_is_dated_back_joins_the_night_of_that_day(camp):
    camp.advance(days=7)
    camp.add_note("First!", secret=False)
    camp.mark_game_night("Night 1")
    camp.advance(days=7)
    camp.add_note("Today!", secret=False)
    camp.add_note("Forgotten!", secret=False, day=7)
    camp.add_note("Between!", secret=False)
    camp.edit_note(last(camp).name, day=10)
    for view in (camp, camp.player_view()):
        journal = view.journal()
        told = journal[journal["text"].str.contains("!|Night")]
        assert list(zip(told["day"], told["text"], strict=True)) == [
            (7, "First!"),
            (7, "Forgotten!"),
            (7, "Game night: Night 1"),
            (10, "Between!"),
            (14, "Today!"),
        ]


def test_what_cannot_be_corrected_is_refused(camp):
    played = last(camp).name
    camp.add_note("Fine!")
    entry, before = last(camp).name, camp.journal()
    for refused, words in [
        (lambda: camp.add_note("Soon", day=3), "dated back"),
        (lambda: camp.edit_note(entry, day=3), "dated back"),
        (lambda: camp.edit_note(entry, " "), "needs some text"),
        (lambda: camp.edit_note(entry, known_to="Bardi"), "no player character"),
        (lambda: camp.remove_note(played), "no note of yours"),
        (lambda: camp.remove_note("99.1"), "No journal entry"),
        (lambda: camp.player_view().remove_note(entry), "read-only"),
    ]:
        with pytest.raises(pk.PolitikError, match=words):
            refused()
    assert camp.journal().equals(before)
