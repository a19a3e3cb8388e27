"""Saves that were cut short, edited, or written by a newer politik."""

import warnings

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import politik as pk
from tests.storage.portraits import after_restart, portrait
from tests.widgets.by_label import Panel


@pytest.fixture
def lines(path):
    """A save of nine lines, which `altered` rewrites."""
    camp = pk.Campaign("Ember", seed=7)  # line 1
    camp.save(path)
    camp.add_actor("Orrin", notes="owes 40 crowns")  # 2
    camp.add_actor("Ysolde")  # 3
    war = camp.fork("war")  # 4
    war.add_actor("Warlord")  # 5
    war.add_actor("Mercenary")  # 6
    camp.relate("Orrin", "Ysolde", -50)  # 7
    camp.add_actor("Tam")  # 8
    camp.edit_entry(camp.journal().index[-1], note="a spy")  # 9
    return path.read_bytes().splitlines(keepends=True)


def altered(path, lines):
    damaged = path.with_name("damaged.politik")
    damaged.write_bytes(b"".join(lines))
    return damaged


def refusal(damaged):
    content = damaged.read_bytes()
    with pytest.raises(pk.PolitikError) as refused:
        pk.load(damaged, default=pk.Campaign)
    assert damaged.read_bytes() == content
    return str(refused.value)


def recovered(damaged, says):
    content, new = damaged.read_bytes(), damaged.with_name("recovered.politik")
    with pytest.warns(pk.PolitikWarning, match=says):
        camp = pk.recover(damaged, new)
    assert damaged.read_bytes() == content
    assert portrait(after_restart(new)) == portrait(camp)
    return camp


def cast(camp):
    return list(camp.actors().index)


@pytest.mark.slow
def test_a_cut_anywhere_in_the_last_line_loses_that_step_alone(path, lines):
    for cut in range(1, len(lines[7]) - 1):
        with pytest.warns(pk.PolitikWarning, match="cut off"):
            camp = pk.load(altered(path, [*lines[:7], lines[7][:cut]]))
        assert cast(camp) == ["Orrin", "Ysolde"]
        assert len(camp.ties()) == 1
    camp.add_actor("Vey")
    assert cast(after_restart(camp.path)) == ["Orrin", "Ysolde", "Vey"]


def test_a_power_cut_that_leaves_zeros_at_the_end(path, lines):
    with pytest.warns(pk.PolitikWarning, match="cut off"):
        assert "Tam" in cast(pk.load(altered(path, [*lines, bytes(4096)])))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "resave",
    [
        lambda content: content.replace(b"\n", b"\r\n"),
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: content.rstrip(),
        lambda content: content.replace(b"\n", b"\n\n") + b" ",
    ],
    ids=["Windows line ends", "byte order mark", "no last line end", "blank lines"],
)
def test_what_an_editor_or_git_does_to_a_text_file_is_harmless(path, lines, resave):
    camp = pk.load(altered(path, [resave(b"".join(lines))]))
    assert portrait(camp) == portrait(pk.load(path))
    camp.add_actor("Vey")
    assert portrait(after_restart(camp.path)) == portrait(camp)


def test_a_newer_format_is_named_and_not_even_recovered(path, lines):
    newer = altered(path, [lines[0].replace(b'"format": 2', b'"format": 3'), b"anything\n"])
    assert "newer politik (format 3" in refusal(newer)
    with pytest.raises(pk.PolitikError, match="Upgrade"):
        pk.recover(newer, path.with_name("recovered.politik"))


def test_an_edit_is_refused_by_line_and_recovery_keeps_it_with_all_that_follows(path, lines):
    lines[1] = lines[1].replace(b"40 crowns", b"90 crowns")
    damaged = altered(path, lines)
    assert "line 2 was edited" in refusal(damaged)
    assert f"pk.recover({str(damaged)!r}" in refusal(damaged)
    camp = recovered(damaged, "kept as it now reads: line 2")
    assert camp.actors().loc["Orrin", "notes"] == "owes 90 crowns"
    assert "Tam" in cast(camp)


def test_an_edited_last_line_is_not_mistaken_for_a_torn_one(path, lines):
    lines[-1] = lines[-1].replace(b"a spy", b"a cook").rstrip()
    assert "line 9 was edited" in refusal(altered(path, lines))


def test_an_edit_that_makes_no_sense_is_left_out(path, lines):
    lines[6] = lines[6].replace(b'"sentiment":-50', b'"sentiment":"cross"')
    camp = recovered(altered(path, lines), "Left out.*line 7, 8, 9")
    assert cast(camp) == ["Orrin", "Ysolde"]
    assert cast(camp.branch("war")) == ["Orrin", "Ysolde", "Warlord", "Mercenary"]


def test_damage_on_a_branch_costs_the_real_campaign_nothing(path, lines):
    lines[4] = b"\xff\x00 garbage\n"
    damaged = altered(path, lines)
    assert "line 5" in refusal(damaged)
    camp = recovered(damaged, "Left out.*line 5, 6")
    assert portrait(camp) == portrait(pk.load(path))
    assert cast(camp.branch("war")) == ["Orrin", "Ysolde"]


def test_a_branch_outlives_the_line_that_forked_it(path, lines):
    camp = recovered(altered(path, [*lines[:3], b"?\n", *lines[4:]]), "line 4")
    assert cast(camp.branch("war"))[-1] == "Mercenary"


def test_a_deleted_line(path, lines):
    damaged = altered(path, lines[:6] + lines[7:])
    assert "before line 7 is missing" in refusal(damaged)
    assert cast(recovered(damaged, "Left out")) == ["Orrin", "Ysolde"]


def test_a_repeated_line(path, lines):
    damaged = altered(path, lines[:3] + lines[2:])
    assert "repeated" in refusal(damaged)
    assert portrait(recovered(damaged, "line 4")) == portrait(pk.load(path))


@pytest.mark.parametrize("header", [b"", b'{"app": "poli\n'])
def test_a_lost_first_line_costs_the_name_and_the_seed(path, lines, header):
    damaged = altered(path, [header, *lines[1:]])
    assert "first line" in refusal(damaged)
    assert portrait(recovered(damaged, "new name")) == portrait(pk.load(path)) | {"name": "damaged"}


@pytest.mark.parametrize(
    "content", [b"", b"name,influence\n", b"[]", b"PK\x03\x04\xff", b"[" * 9999]
)
def test_another_kind_of_file(path, content):
    other = altered(path, [content])
    assert ("no politik campaign" if content else "is empty") in refusal(other)
    with pytest.raises(pk.PolitikError, match="nothing of a politik campaign"):
        pk.recover(other, path)


def test_recovery_replaces_no_file(path, lines):
    with pytest.raises(pk.PolitikError, match="exists already"):
        pk.recover(altered(path, lines[:3]), path)


@pytest.mark.slow
@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_whatever_is_typed_over_a_save_it_is_refused_or_whole_and_can_be_recovered(
    path, lines, data
):
    content = b"".join(lines)
    start = data.draw(st.sampled_from(range(len(lines[0]), len(content) - len(lines[-1]) - 9)))
    typed = data.draw(st.sampled_from([b"", b"0", b"7", b"x", b'"', b"\n", b"}", b"\xe9"]))
    damaged = altered(
        path, [content[:start], typed, content[start + data.draw(st.integers(0, 3)) :]]
    )
    try:
        assert portrait(pk.load(damaged)) == portrait(pk.load(path))
    except pk.PolitikError as refused:
        assert "pk.recover" in str(refused)
    new = path.with_name("recovered.politik")
    new.unlink(missing_ok=True)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pk.PolitikWarning)
        camp = pk.recover(damaged, new)
    camp.add_actor("Vey")
    assert portrait(after_restart(new)) == portrait(camp)


@pytest.fixture
def long_lines(tmp_path):
    """Forty weeks of a city: long enough for some of its lines to hold a snapshot."""
    camp = pk.example("city")
    camp["influence"].play_until(40)
    camp.save(tmp_path / "city.politik")
    return camp.path.read_bytes().splitlines(keepends=True)


def test_damage_long_ago_costs_that_step_and_not_the_years_since(path, long_lines):
    whole = pk.load(path.with_name("city.politik"))
    week_2 = len(long_lines) - 39
    long_lines[week_2] = long_lines[week_2][:300] + b"\n"
    camp = recovered(altered(path, long_lines), rf"built on what is: line {week_2 + 1}\. Play is")
    assert camp["influence"].table().equals(whole["influence"].table())
    assert camp.journal().equals(whole.journal().query("turn != 2"))
    assert camp["influence"].play_turn().text == whole["influence"].play_turn().text
    while camp["influence"].turn > 2:
        camp.undo()
    assert camp.journal().equals(whole.journal().query("turn < 2"))


def test_an_edit_is_not_lost_to_a_later_snapshot(path, long_lines):
    edited = b"".join(long_lines).replace(b"Nine aldermen", b"Ten aldermen", 2)  # in one line
    assert b"Nine aldermen" in edited
    camp = recovered(altered(path, [edited]), "kept as it now reads")
    assert camp.actors().notes["Harbor Council"].startswith("Ten aldermen")


def launcher_in(folder, monkeypatch):
    monkeypatch.chdir(folder)
    launcher = Panel.__new__(Panel)
    launcher.screen = pk.dashboard()
    return launcher


def test_a_gm_who_writes_no_code_can_recover(path, lines, monkeypatch):
    altered(path, lines[:6] + lines[7:])
    launcher = launcher_in(path.parent, monkeypatch)
    launcher.set("Open damaged.politik")
    assert "before line 7 is missing" in launcher.text()
    launcher.set("Recover damaged.politik")
    assert "Recovered 4 steps" in launcher.text()
    assert cast(pk.load("damaged (recovered 1).politik")) == ["Orrin", "Ysolde"]


def test_a_gm_who_writes_no_code_is_told_of_a_lost_last_step(path, lines, monkeypatch):
    altered(path, [b"".join(lines)[:-9]])
    launcher = launcher_in(path.parent, monkeypatch)
    launcher.set("Open damaged.politik")
    assert "is cut off, so that step is lost" in launcher.text()
