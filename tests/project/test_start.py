"""Starting loads nothing heavy, and what was put off is all there when it is asked for."""

import ast
import builtins
import subprocess
import sys
from importlib.util import find_spec, resolve_name
from pathlib import Path

import pytest

import politik as pk
from politik.core.deferring import deferred

ROOT = Path(pk.__file__).parents[1]
HEAVY = """IPython PIL anywidget filelock ipywidgets jinja2 joblib kaleido networkx numpy openpyxl
pandas plotly rapidfuzz scipy yaml politik.files politik.plots politik.whatif politik.widgets.kit"""


def loaded_by(code):
    program = f"import sys, politik as pk\n{code}\nprint(*sys.modules)"
    return set(
        subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    )


@pytest.mark.slow
def test_the_import_and_an_example_load_nothing_heavy():
    assert loaded_by("pk.example('succession')") & set(HEAVY.split()) == set()


@pytest.mark.slow
def test_a_table_brings_pandas_and_no_widgets():
    loaded = loaded_by("pk.example('succession')['wheel'].table()")
    assert loaded & {"pandas", "ipywidgets", "scipy"} == {"pandas"}


def test_every_public_name_is_offered_for_completion_and_found():
    assert set(pk.__all__) <= set(dir(pk))
    assert pk.dashboard.__name__ == "dashboard"
    with pytest.raises(AttributeError, match="dashbord"):
        _ = pk.dashbord


def deferred_names(file):
    package = ".".join(file.relative_to(ROOT).parent.parts)
    for block in ast.parse(file.read_text("utf-8")).body:
        if isinstance(block, ast.With) and ast.unparse(block.items[0]) == "deferred()":
            for line in block.body:
                within = ""
                if isinstance(line, ast.ImportFrom):
                    within = resolve_name("." * line.level + (line.module or ""), package) + "."
                yield from (within + each.name for each in line.names)


@pytest.mark.slow
def test_only_whole_modules_are_deferred():
    names = {name for file in ROOT.glob("politik/**/*.py") for name in deferred_names(file)}
    assert "pandas" in names
    assert [name for name in names if not find_spec(name)] == []


def test_a_deferred_module_is_loaded_when_it_is_first_read(tmp_path, monkeypatch):
    (tmp_path / "slow_to_load.py").write_text("ANSWER = 42", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    usual = builtins.__import__
    with deferred():
        import slow_to_load  # noqa: PLC0415
    assert builtins.__import__ is usual
    assert "slow_to_load" not in sys.modules
    assert slow_to_load.ANSWER == 42
    assert sys.modules.pop("slow_to_load").ANSWER == 42
