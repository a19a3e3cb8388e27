"""Every shipped notebook runs, from an empty folder, and runs again."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from politik.cli import FIRST_NOTEBOOK

pytestmark = pytest.mark.slow

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def test_the_lab_opens_on_the_first_notebook():
    assert NOTEBOOKS[0].name == FIRST_NOTEBOOK


@each_notebook
def test_it_is_stored_without_outputs(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert "widgets" not in notebook.metadata
    # Without this, JupyterLab greets the GM with a question about kernels.
    assert notebook.metadata.kernelspec.name == "python3"


@each_notebook
def test_it_runs_and_runs_again_after_a_restart(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    folder = tmp_path / "campaigns"
    folder.mkdir()
    for _ in range(2):
        notebook = NotebookClient(
            nbformat.read(path, as_version=4),
            timeout=600,
            startup_timeout=180,
            store_widget_state=False,
            resources={"metadata": {"path": folder}},
        ).execute()
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        assert outputs
        # An error in displaying a value is shown, but does not stop the notebook.
        assert not [output for output in outputs if output.output_type == "error"]
        # With nothing left behind, the second run would be the first again.
        if not any(folder.iterdir()):
            break
