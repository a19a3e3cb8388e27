"""No export replaces a save, whatever its name, and no code writes a file past the guard."""

import ast
import re
from pathlib import Path

import pytest

import politik as pk
from politik.files.exporters import figures
from politik.files.exporters.destinations import LEDGER

EXPORTS = [name for name in vars(type(pk.Campaign().export)) if not name.startswith("_")]
FOLDERS = ["vault", "foundry"]


@pytest.fixture
def camp(monkeypatch):
    monkeypatch.setattr(figures, "picture", lambda *_: b"a picture")
    camp = pk.Campaign("Ember", seed=7)
    camp.add_actor("Orrin")
    return camp


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def refused(folder, write, place, says="saved campaign"):
    before = files_in(folder)
    with pytest.raises(pk.PolitikError, match=says):
        write(place)
    assert files_in(folder) == before


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("name", ["ember", "ember.html"])
def test_no_export_replaces_a_save(camp, tmp_path, export, name):
    camp.save(tmp_path / name)
    for view in (camp, camp.player_view()):
        says = "is a file" if export in FOLDERS else "saved campaign"
        refused(tmp_path, getattr(view.export, export), camp.path, says)


@pytest.mark.parametrize("method", ["write_html", "write_image", "write_json"])
def test_nor_does_a_figure(camp, tmp_path, method):
    camp.save(tmp_path / "ember")
    refused(tmp_path, getattr(camp.plot.sentiment(), method), str(camp.path))


@pytest.mark.parametrize(
    "alter",
    [
        lambda content: b"\xef\xbb\xbf\r\n\r\n" + content,
        lambda content: b"<<<<<<< HEAD\n" + content,
        lambda content: content[9:],
        lambda content: content.splitlines()[0].replace(b'"format": 1', b'"format": 9'),
    ],
    ids=["blank lines", "in conflict", "damaged header", "newer format"],
)
def test_a_save_that_does_not_open_is_still_a_save(camp, tmp_path, alter):
    camp.save(tmp_path / "ember")
    camp.path.write_bytes(alter(camp.path.read_bytes()))
    refused(tmp_path, pk.Campaign().export.markdown, camp.path)


@pytest.mark.parametrize("export", FOLDERS)
def test_a_save_among_a_folders_files_is_left_alone(camp, tmp_path, export):
    write = getattr(camp.export, export)
    taken = write(tmp_path).files[0]
    camp.save(taken, overwrite=True)
    assert taken not in write(tmp_path).files
    assert pk.load(taken).name == "Ember"
    camp.save(tmp_path / LEDGER, overwrite=True)
    camp.add_actor("Ysolde")
    refused(tmp_path, write, tmp_path)


#: Calls that put something in a file, or take a file away.
WRITERS = {
    *("write_text", "write_bytes", "touch", "unlink", "rmtree", "truncate", "savefig", "dump"),
    *("copyfile", "copy2", "copytree", "to_csv", "to_excel", "to_json", "to_pickle", "ExcelWriter"),
}
OF_MODULES = {"os.replace", "os.rename", "os.remove", "os.open", "shutil.copy", "shutil.move"}
#: Our own, which are searched in their turn.
OWN_WRITERS = {"write_file", "write_workbook", "write_vault", "write_foundry"}
ALLOWED = {
    "files/exporters/destinations.py": ("the guarded way", "_replace", "write"),
    "storage/save_file.py": ("the save itself", "append", "_migrate", "_put"),
    "widgets/dashboard/drafts.py": ("the app's own folder", "__init__", "drop", "note_move"),
    "files/portraits.py": ("to memory", "shrunk"),
    "plots/web/portraits.py": ("to memory", "framed"),
    "whatif/crew.py": ("to a worker's pipe", "send", "serve"),
    "cli.py": ("only where there is no file", "copy_notebooks"),
    "files/exporters/graphs.py": ("to memory", "graphml", "gexf"),
    "files/exporters/workbook.py": ("to memory", "write_workbook"),
    "widgets/exporting.py": ("to memory", "_zipped"),
    "widgets/importing/picker.py": ("to memory", "file"),
}


def writes(call):
    called = ast.unparse(call.func)
    owner, _, name = called.rpartition(".")
    if name in ("open", "ZipFile"):
        modes = [*call.args[:2], *(each.value for each in call.keywords if each.arg == "mode")]
        texts = [each.value for each in modes if isinstance(each, ast.Constant)]
        return any(set(str(it)) <= set("rwaxbt+") and set(str(it)) & set("wax+") for it in texts)
    if name in ("replace", "rename") and called not in OF_MODULES:
        # Texts and views have these too, so a path is known by its name.
        return bool(re.search("path|file|draft", owner, re.IGNORECASE)) and len(call.args) == 1
    if name in ("save", "unlink"):
        return not owner.endswith(("camp", "campaign"))
    a_librarys = owner and name.startswith("write_") and name not in OWN_WRITERS
    return name in WRITERS or called in OF_MODULES or bool(a_librarys)


def writers_in(source):
    """The names of the outermost functions that write a file; "" for code outside any."""
    pending = [(ast.parse(source), "")]
    while pending:
        node, inside = pending.pop()
        if isinstance(node, ast.Call) and writes(node):
            yield inside
        inside = inside or (node.name if isinstance(node, ast.FunctionDef) else "")
        pending += [(child, inside) for child in ast.iter_child_nodes(node)]


@pytest.mark.parametrize(
    "line",
    ["p.write_text(t)", "open(p, 'w')", "p.open(mode='ab')", "draft.replace(p)", "book.save(p)"],
)
def test_the_search_for_writers_finds_them(line):
    assert list(writers_in(f"def export(): {line}; open(p); t.replace('a', 'b')")) == ["export"]


@pytest.mark.slow
def test_nothing_else_writes_a_file():
    package = Path(pk.__file__).parent
    found = {
        (name, function)
        for file in package.rglob("*.py")
        for name in [file.relative_to(package).as_posix()]
        for function in writers_in(file.read_text(encoding="utf-8"))
        if function not in ALLOWED.get(name, ())[1:]
    }
    assert not found, f"Give the content to destinations.write_file instead: {sorted(found)}"
