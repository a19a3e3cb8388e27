"""Campaigns that differ only in what Rocco does not know look the same to him."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import politik as pk
from politik.campaign.reading import read
from politik.core.declared_secrets import secrets_of
from tests.core.cities import picture
from tests.files.exporting.campaigns import contents, export_all
from tests.web.test_secrets import ANY_CAMPAIGNS, SECRETS, all_that_shows, in_play, played

pytestmark = pytest.mark.slow

# As in test_secrets: `who` is two actors, and `n` is from 1 to 6.


def secret_alias(camp, who, n):
    camp.add_alias(who[0], f"Aaron's friend {who[0]} {n}", secret=True)


def secret_portrait(camp, who, n):
    camp.add_actor(f"Aaron Mask {n}", secret=True, aliases=[f"Aaron Veil {n}"], about="Masked.")
    camp.edit_actor(f"Aaron Mask {n}", portrait=picture((40 * n, 0, 0), (30, 30)))
    camp.link(who[0], "serves", f"Aaron Mask {n}")


def secret_link(camp, who, n):
    words = ["owes", "kin of", "serves", "has a hold on", "fears", "spies on"][n - 1]
    camp.link(who[0], words, who[1], role=f"Aaron's doing {n}", secret=True)


def secret_membership(camp, who, n):
    # Nothing else says that the Choir is a group, or the Crypt a place.
    camp.link(who[0], "leads" if n > 3 else "member of", "Choir", secret=True)
    camp.link(who[1], "holds" if n > 3 else "is in", "Crypt", secret=True)


def secret_self(camp, who, n):
    camp.add_actor(f"Aaron Double {who[0]} {n}", secret=True)
    camp.link(who[0], "is", f"Aaron Double {who[0]} {n}", secret=n > 3)


def secret_detail(camp, who, n):
    camp.edit_actor("Nico", details={f"vice {n}": "Aaron's poppy"})


def nicos_own(camp, who, n):
    camp.relate("Nico", "Rocco", -15 * n, "Aaron's price", secret=True)
    camp.link("Nico", "owes", who[0], role=f"Aaron's {n} ducats", secret=True)


def against_rocco(camp, who, n):
    camp.relate(who[0], "Rocco", -15 * n, "Aaron's grudge", secret=True)
    camp.link(who[1], "has a hold on", "Rocco", secret=True)
    camp.edit_actor("Rocco", notes=f"Aaron's son, {n} years lost")


def secret_character(camp, who, n):
    camp.add_actor(f"Aaron Guest {n}", kind="pc", secret=True)
    camp.add_note(f"Aaron hears {n} bells.", known_to=[f"Aaron Guest {n}", "Nico"])


PEOPLE = [secret_alias, secret_portrait, secret_link, secret_membership, secret_self]
PEOPLE += [secret_detail, nicos_own, against_rocco, secret_character]


def with_characters(kind):
    """Rocco has a secret of his own, and has been told one of each sort."""
    camp = played(kind, 1)
    names = in_play(camp, kind)[:4]
    for name, colour in (("Rocco", "teal"), ("Nico", "olive")):
        camp.add_actor(name, kind="pc", portrait=picture(colour, (30, 30)))
    for name in ("Choir", "Crypt", "Monk"):
        camp.add_actor(name)
    camp.add_actor("Il Corvo", secret=True, portrait=picture("navy", (30, 30)))
    camp.add_alias("Monk", "the Knife", secret=True)
    camp.link("Monk", "is", "Il Corvo", secret=True)
    camp.relate("Rocco", names[0], -60, "an old wound", secret=True)
    camp.reveal_actor("Il Corvo", to="Rocco")
    camp.reveal_alias("Monk", "the Knife", to="Rocco")
    camp.reveal_link("Monk", "is", "Il Corvo", to="Rocco")
    return camp, names


def keep_from_rocco(camp, secret, who, n, tell_nico):
    before = {it.id for it in secrets_of(read(camp).world)}
    secret(camp, who, n)
    for it in secrets_of(read(camp).world) if tell_nico else ():
        if it.id not in before and it.switch and not it.known:
            owner = camp[it.system] if it.system else camp
            getattr(owner, it.switch.command)(**it.switch.which, to="Nico")


def all_that_reaches_rocco(camp, names):
    view = camp.player_view("Rocco")
    seen = all_that_shows(view)
    for name in (*names, "Rocco", "Nico", "Choir", "Crypt", "Monk"):
        seen[f"dossier of {name}"] = view.actor(name)._repr_html_()
    with tempfile.TemporaryDirectory() as folder:
        export_all(view, Path(folder))
        return seen | contents(Path(folder))


def assert_same_to_rocco(first, second, names):
    one, other = all_that_reaches_rocco(first, names), all_that_reaches_rocco(second, names)
    assert {"campaign.links", "campaign.plot.sentiment", "vault/Il Corvo.webp"} <= one.keys()
    assert "the Knife" in one["campaign.actors"] and "an old wound" in one["out.html"]
    assert [name for name in one | other if one.get(name) != other.get(name)] == []


@pytest.mark.parametrize("kind", ["", *SECRETS], ids=lambda kind: kind or "no system")
@settings(max_examples=3, phases=[Phase.generate])
@given(data=st.data())
def test_what_he_does_not_know_changes_no_table_figure_layout_or_export(kind, data):
    (first, names), (second, _) = with_characters(kind), with_characters(kind)
    deed = st.tuples(
        st.sampled_from(ANY_CAMPAIGNS + PEOPLE + SECRETS.get(kind, [])),
        st.lists(st.sampled_from(names), min_size=2, max_size=2, unique=True),
        st.integers(1, 6),
        st.booleans(),
    )
    for camp in (first, second):
        for title in ("First", "Second"):
            for each in data.draw(st.lists(deed, min_size=1, max_size=4)):
                keep_from_rocco(camp, *each)
            camp.plot.sentiment()
            camp.add_note(f"{title}: the seal is forged.", known_to="Rocco")
            if title == "First":
                camp.mark_game_night(title)
    assert_same_to_rocco(first, second, names)


@pytest.mark.parametrize("kind", ["", *SECRETS], ids=lambda kind: kind or "no system")
def test_all_the_secrets_at_once_show_to_nico_and_not_to_him(kind):
    (plain, names), (camp, _) = with_characters(kind), with_characters(kind)
    for n in (2, 4):
        for secret in ANY_CAMPAIGNS + PEOPLE + SECRETS.get(kind, []):
            keep_from_rocco(camp, secret, names[:2], n, tell_nico=True)
        if n == 2:
            camp.mark_game_night("Night"), plain.mark_game_night("Night")
    assert_same_to_rocco(plain, camp, names)
    assert b"Aaron" not in read(camp.player_view("Rocco")).store.content()
    nicos = camp.player_view("Nico")
    assert "Aaron's friend" in nicos.actors().aliases[names[0]]
    assert read(nicos).portrait(read(nicos).world.find("Aaron Veil 4"))


@pytest.mark.parametrize("typed", ["the Knife", "the Knive", "Knife"])
def test_a_secret_alias_is_refused_as_if_nobody_had_it(typed):
    def refusals(camp):
        view = camp.player_view("Nico")
        for call in (view.actor, view.journal, view.player_view):
            with pytest.raises(pk.PolitikError) as refusal:
                call(typed)
            yield str(refusal.value)

    (camp, _), (plain, _) = with_characters(""), with_characters("")
    plain.remove_alias("Monk", "the Knife")
    assert list(refusals(camp)) == list(refusals(plain))
    assert camp.player_view("Rocco").actor("the Knife").name == "Monk"
