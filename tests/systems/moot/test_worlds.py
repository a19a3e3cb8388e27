"""Sector files and pasted UWPs."""

import pandas as pd
import pytest

import politik as pk
from tests.systems.moot.chambers import PC, chamber

TAB = """\
Hex\tUWP\tName\tSS
0101\tA788899-C\tNan\tA
0811\tC560A32-9\tSant'Élise\tE
3240\tX100000-0\t\tP
"""
COLUMNS = """\
# Subsector E: The Shoals
Hex  Name     UWP       Remarks
---- -------- --------- -------
0101 Nan      A788899-C Ri
0811 Sant'Élise C560A32-9 Hi
3240          X100000-0 Ba
"""
LEGACY = """\
The data in this file was typed up in 1994.
 1-10: Name
$ version 2
Nan       0101 A788899-C  N Ri    100 Im
Sant'Élise0811 C560A32-9    Hi    100 Im
          3240 X100000-0    Ba    000 --
"""
WORLDS = [
    ["Nan", "0101", "A788899-C", "A", 8],
    ["Sant'Élise", "0811", "C560A32-9", "E", 10],
    ["3240", "3240", "X100000-0", "P", 0],
]


def written(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "sector.txt"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [TAB, COLUMNS, LEGACY], ids=["tab", "columns", "legacy"])
def test_every_layout_gives_the_same_worlds(tmp_path, text, encoding):
    assert pk.read_worlds(written(tmp_path, text, encoding)).values.tolist() == WORLDS


@pytest.mark.parametrize("name", ["reach.tab", "reach-columns.sec", "reach-legacy.sec"])
def test_the_reach(reference_data, name):
    path = reference_data / "worlds" / name
    with pytest.warns(pk.PolitikWarning, match="Eddy"):
        worlds = pk.read_worlds(path)
    assert worlds.name.tolist() == ["Anvil", "Brisa Station1", "Caldera", "Dénouement", "Eddy"]
    assert worlds.subsector.tolist() == list("AAABE")
    assert [pk.read_worlds(path, each).population.sum() for each in "aB"] == [18, 7]


def test_a_subsector_by_name_or_letter(tmp_path):
    path = written(tmp_path, COLUMNS)
    assert pk.read_worlds(path, "the shoals").values.tolist() == [WORLDS[1]]
    with pytest.raises(pk.PolitikError, match="only in A, E, P"):
        pk.read_worlds(path, "B")
    with pytest.raises(pk.PolitikError, match="letter from A to P"):
        pk.read_worlds(path, "Q")


@pytest.mark.parametrize(("text", "line"), [(TAB, 3), (COLUMNS, 5), (LEGACY, 5)])
@pytest.mark.parametrize(
    ("good", "bad"), [("C560A32-9", "C560A3-9"), ("C560A32", "C560I32"), ("0811", "0841")]
)
def test_a_broken_world_is_reported_with_its_line(tmp_path, text, line, good, bad):
    with pytest.raises(pk.PolitikError, match=f"line {line}"):
        pk.read_worlds(written(tmp_path, text.replace(good, bad)))


def test_a_row_that_is_no_world_is_left_out_with_a_warning(tmp_path):
    with pytest.warns(pk.PolitikWarning, match="line 5"):
        assert pk.read_worlds(written(tmp_path, TAB + "\t\tTotal\t\n")).values.tolist() == WORLDS


def test_a_fault_in_another_subsector_does_not_matter(tmp_path):
    path = written(tmp_path, TAB.replace("C560A32", "C56"))
    assert pk.read_worlds(path, "A").values.tolist() == WORLDS[:1]


@pytest.mark.parametrize("text", ["", "Dear GM,\nno worlds here.\n", "Name\tHex\tUWP\n"])
def test_a_file_without_worlds(tmp_path, text):
    with pytest.raises(pk.PolitikError, match="no worlds"):
        pk.read_worlds(written(tmp_path, text))


@pytest.mark.parametrize(
    "worlds",
    [
        "A788899-C C560A32-9 b433697-b",
        "A788899-C, C560A32-9,B433697-B",
        "Alpha1 A788899-C Ri\nNew Brisa\tC560A32-9\n\nCaldera: B433697-B",
        "Anvil 0101 A788899-C\nBrisa 0102 C560A32-9\nCaldera 0103 B433697-B",
        ["A788899-C", "C560A32-9", "B433697-B"],
        pd.Series(["A788899-C", "C560A32-9", "B433697-B"]),
        pd.DataFrame({"UWP": ["A788899-C", "C560A32-9", "B433697-B"]}),
    ],
    ids=range(7),
)
def test_convening_from_uwps_that_total_24(worlds):
    _, moot = chamber()
    moot.convene(worlds=worlds, rolls=[5])
    assert (len(moot.agenda()), len(moot.table())) == (2, 19)


@pytest.mark.parametrize(
    "worlds", ["A788899-C\nC560A3-9", "A788899-C\nBrisa", "\nA788899-C C560A32"]
)
def test_a_mistyped_uwp_is_not_skipped(worlds):
    with pytest.raises(pk.PolitikError, match="line 2"):
        chamber()[1].convene(worlds=worlds)


def test_convening_from_a_file_gives_nobles_its_worlds_as_homes(tmp_path):
    path = written(tmp_path, LEGACY)
    for worlds in (path, str(path), pk.read_worlds(path)):
        _, moot = chamber()
        assert not moot.convene(worlds=worlds, subsector="E", attendance=5).warnings[1:]
        assert set(moot.table().home.drop(PC)) == {"Sant'Élise"}


def test_doubts_about_the_worlds_are_in_the_report():
    report = chamber()[1].convene(worlds=LEGACY.replace("X100000", "X100?00"))
    assert "3240 is unknown" in report.warnings[0]
    assert "3 subsectors" in report.warnings[1]


@pytest.mark.parametrize("uwp", ["C560A32 9", "C560A329", "c560a32", "C560A3 9", "C560A32_9"])
def test_a_legacy_row_whose_uwp_lost_its_dash_is_named(tmp_path, uwp):
    with pytest.raises(pk.PolitikError, match=r"line 5: .* looks like a world"):
        pk.read_worlds(written(tmp_path, LEGACY.replace("C560A32-9", uwp)))


@pytest.mark.parametrize("text", [TAB, COLUMNS, LEGACY], ids=["tab", "columns", "legacy"])
def test_a_typographic_dash_in_a_uwp(tmp_path, text):
    path = written(tmp_path, text.replace("A32-9", "A32–9"))
    assert pk.read_worlds(path).values.tolist() == WORLDS


def test_a_uwp_that_touches_its_hex(tmp_path):
    path = written(tmp_path, LEGACY.replace("0811 C", "0811C"))
    assert pk.read_worlds(path).values.tolist() == WORLDS
