import pytest

import politik as pk
from tests.files.importing.support import names, ties, warned

EDGES = "From,To,Relationship\nVey,Guild,sworn to\nTam,Guild,sworn to\nVey,Tam,ally\n"


def links(camp):
    return {(it.source, it.link, it.target) for it in camp.links().itertuples()}


def test_a_word_is_a_feeling_a_link_or_nothing(camp):
    assert camp.import_ties(EDGES, preview=True).guesses == {
        "word: sworn to": "0",
        "word: ally": "100",
    }
    report = camp.import_ties(EDGES, choices={"sworn to": "member of", "word: ally": "left out"})
    assert links(camp) == {("Vey", "member of", "Guild"), ("Tam", "member of", "Guild")}
    assert ties(camp) == {} and not warned(report, "not a known word")


def test_choices_are_remembered_for_their_source_alone(camp, file, tmp_path):
    camp.import_ties(file("web.csv", EDGES), choices={"sworn to": -30})
    camp.save(tmp_path / "varn.politik")
    later = pk.load(tmp_path / "varn.politik")
    later.import_ties(file("web.csv", EDGES + "Hob,Guild,sworn to\n"))
    later.import_ties(file("other.csv", "From,To,Relationship\nAnn,Guild,sworn to\n"))
    assert ties(later)["Hob", "Guild", "sworn to"] == -30
    assert ties(later)["Ann", "Guild", "sworn to"] == 0


def test_a_preview_remembers_nothing(camp, file):
    camp.import_ties(file("web.csv", EDGES), choices={"sworn to": "enemy"}, preview=True)
    assert camp.import_ties(file("web.csv", EDGES)).guesses["word: sworn to"] == "0"


def test_a_word_in_a_matrix_can_be_chosen(camp):
    camp.import_ties(",Vey,Tam\nVey,,smitten\nTam,rival,\n", choices={"smitten": "ally"})
    assert ties(camp) == {("Vey", "Tam"): 100, ("Tam", "Vey"): -50}


def test_two_names_are_made_one_actor(camp):
    camp.add_actor("Duke Harrow")
    edges = "From,To,Sentiment\nDuke Harow,Vey,-100\n"
    assert warned(camp.import_ties(edges, preview=True), 'Did you mean "Duke Harrow"')
    camp.import_ties(edges, choices={"name: Duke Harow": "Duke Harrow"})
    assert sorted(names(camp)) == ["Duke Harrow", "Vey"]
    assert ties(camp) == {("Duke Harrow", "Vey"): -100}


def test_the_same_choice_can_be_given_again(camp, file):
    roster = file("cast.csv", "Name,Notes\nHesk Orm,A steward\nLord Hesk Orm,A traitor\n")
    for _ in range(2):
        camp.import_roster(roster, choices={"Lord Hesk Orm": "Hesk Orm"}, again=True)
        assert camp.actors().notes.to_dict() == {"Hesk Orm": "A steward\n\nA traitor"}


def test_a_misspelt_reference_is_mended(camp):
    camp.import_roster("Name,Enemies\nVey,Tamsyn\nTamsin,\n", choices={"Tamsyn": "Tamsin"})
    assert ties(camp) == {("Vey", "Tamsin"): -100}


@pytest.mark.parametrize(
    ("choices", "said"),
    [({"word: swarn to": 5}, 'Did you mean "word: sworn to"'), ({"ally": "pal"}, '"member of"')],
)
def test_a_choice_that_fits_nothing_is_refused(camp, choices, said):
    with pytest.raises(pk.PolitikError, match=said):
        camp.import_ties(EDGES, choices=choices)
    assert names(camp) == []


def test_the_web_is_drawn_before_anything_changes(camp):
    drawn = camp.import_ties(EDGES, preview=True).plot_web().to_json()
    assert all(name in drawn for name in ("Vey", "Tam", "Guild")) and names(camp) == []
