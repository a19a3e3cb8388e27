import gc
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import politik as pk
from politik.files.importers import limits
from politik.files.importers.limits import Upload
from tests.files.importing.support import SAMPLES, names, ods, ods_row, zipped


def far_corner():
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    book.save(content)
    return content.getvalue()


def numbered(heading, line, count):
    return heading + "".join(line.format(number) for number in range(count))


def matrix(size):
    return numbered(numbered("", ",a{}", size) + "\n", "a{}" + ",-1" * size + "\n", size)


def inflated(name):
    return zipped({name.format(number): bytes(19_000_000) for number in range(6)})


CASES = {
    "bytes": ("roster", lambda: bytes(limits.MOST_BYTES + 1), "too large.*20 MB"),
    "rows": ("ties", lambda: "From,To\n" + "a,b\n" * 100_001, "too many rows.*100,000"),
    "columns": ("roster", lambda: numbered("Name", ",c{}", 2000), "too many columns.*2,000"),
    "actors": ("roster", lambda: numbered("Name\n", "a{}\n", 5001), "too many actors.*5,000"),
    "ends": ("ties", lambda: numbered("From,To\n", "a,b{}\n", 5001), "too many actors"),
    "matrix": ("ties", lambda: matrix(400), "too many ties.*100,000"),
    "json": ("roster", lambda: "[" * 100_000, "nested too deeply.*32"),
    "xml": ("ties", lambda: "<graphml>" + "<graph>" * 100, "nested too deeply"),
    "entities": ("ties", lambda: '<!DOCTYPE g [<!ENTITY a "b">]><graphml/>', "XML entities"),
    "yaml": ("vault", lambda: zipped({"a.md": f"---\na: {'[' * 99}\n---\n"}), "nested too"),
    "aliases": ("vault", lambda: zipped({"a.md": "---\na: &x [1]\nb: *x\n---\n"}), "alias"),
    "unpacked": ("kanka", lambda: inflated("{}.json"), "too large when unpacked.*100 MB"),
    "far cell": ("roster", far_corner, "too many rows"),
    "repeats": ("roster", lambda: ods(ods_row(["Name"], 10**9)), "too many rows"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_past_a_limit(camp, file, case):
    kind, content, message = CASES[case]
    with pytest.raises(pk.PolitikError, match=message):
        getattr(camp, f"import_{kind}")(file("big", content()))
    assert names(camp) == []


@pytest.mark.parametrize("kind", ["roster", "ties", "vault", "kanka"])
def test_what_is_no_file_of_the_kind(camp, file, kind):
    read = getattr(camp, f"import_{kind}")
    with pytest.raises(pk.PolitikError, match=r'Did you mean "court\.csv"'):
        read(file("court.csv", "").with_name("cort.csv"))
    picture = file("map.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    for source in (None, 7, "", "x" * 5000, file("empty", ""), picture):
        with pytest.raises(pk.PolitikError):
            read(source)


SEEDS = [path.read_bytes() for path in sorted(SAMPLES.glob("[a-z]*"))]
SCRAPS = [b"", b",", b"\n", b'"', b"|", b"-", b"1e99", b"[", b"}", b"\xff", b";;", b"null"]


@pytest.mark.slow
@settings(max_examples=250)
@given(
    st.sampled_from(SEEDS),
    st.lists(
        st.tuples(st.integers(0, 250), st.integers(0, 30), st.sampled_from(SCRAPS)), max_size=3
    ),
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(data, cuts):
    for start, length, scrap in cuts:
        data = data[:start] + scrap + data[start + length :]
    camp = pk.Campaign(seed=1)
    for read in (camp.import_ties, camp.import_roster, camp.add(pk.Wheel).import_roster):
        before = camp._timeline.world
        try:
            assert "pk-title" in read(Upload("f", data))._repr_html_()
        except pk.PolitikError:
            assert camp._timeline.world is before


def test_a_refused_vault_leaves_the_garbage_collector_on(camp, tmp_path):
    with pytest.raises(pk.PolitikError, match="no notes"):
        camp.import_vault(tmp_path)
    assert gc.isenabled()
