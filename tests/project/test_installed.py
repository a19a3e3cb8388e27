"""politik as others install it: from a wheel or a git URL, far from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.error
from pathlib import Path

import pytest
from uv import find_uv_bin

import politik as pk
from tests.browser.servers import fetch, free_port, printed_address, serving

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]

USE_EVERYTHING = """
import json, politik as pk
for name in pk.examples():
    camp = pk.example(name)
    camp.advance(weeks=1)._repr_html_()
pk.dashboard(camp)
camp.export.html("packet.html")
print(json.dumps([pk.__file__, pk.examples()]))
"""


def run(*command, folder, **variables):
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def files_in(folder):
    found = [file.relative_to(folder) for file in folder.rglob("*") if file.is_file()]
    return {file for file in found if not re.search(r"__pycache__|(^|/)\.", file.as_posix())}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The project as it stands, changes included."""
    copy = tmp_path_factory.mktemp("source")
    for name in ("politik", "notebooks"):
        shutil.copytree(ROOT / name, copy / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def wheel(source):
    run(find_uv_bin(), "build", "--wheel", folder=source)
    return str(next((source / "dist").glob("*.whl")))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", "init", folder=source)
    run("git", "add", ".", folder=source)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "Test", folder=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module", params=[wheel, git_url])
def programs(request, source, tmp_path_factory):
    """The programs of a new environment, with politik and only what it requires."""
    venv = tmp_path_factory.mktemp("venv")
    run(find_uv_bin(), "venv", "--python", sys.executable, venv, folder=source)
    install = [find_uv_bin(), "pip", "install", "--python", venv]
    run(*install, "-r", ROOT / "pins" / "app.txt", folder=source)
    run(*install, "--no-deps", request.param(source), folder=venv)
    return venv / ("Scripts" if os.name == "nt" else "bin")


def test_every_file_is_there_and_every_example_plays(programs, source, tmp_path):
    where, examples = json.loads(run(programs / "python", "-c", USE_EVERYTHING, folder=tmp_path))
    package = Path(where).parent
    assert package.is_relative_to(programs.parent)
    assert examples == pk.examples()
    notebooks = {"notebooks" / file for file in files_in(source / "notebooks")}
    assert files_in(package) == files_in(source / "politik") | notebooks
    assert {".js", ".css", ".html", ".ipynb", ".typed"} <= {
        each.suffix for each in files_in(package)
    }


def test_lab_opens_on_the_tour(programs, tmp_path):
    port = free_port()
    command = [programs / "politik", "lab", "Mes campagnes", "--no-browser", f"--port={port}"]
    with serving(command, port, tmp_path, tmp_path) as log:
        address = printed_address(log)
        assert "/lab/tree/01-tour.ipynb?" in address
        assert "JupyterLab" in fetch(address)
        listing = json.loads(fetch(address.replace("lab/tree/01-tour.ipynb", "api/contents")))
        news = "lab/api/settings/@jupyterlab/apputils-extension:notification"
        settings = json.loads(fetch(address.replace("lab/tree/01-tour.ipynb", news)))
    assert settings["schema"]["properties"]["fetchNews"]["default"] == "false"
    shipped = {notebook.name for notebook in (ROOT / "notebooks").glob("*.ipynb")}
    assert {each["name"] for each in listing["content"]} == shipped
    assert (tmp_path / "Mes campagnes" / "01-tour.ipynb").exists()


def test_app_serves_the_dashboard_to_whoever_has_the_token(programs, tmp_path):
    port = free_port()
    command = [programs / "politik", "app", "ember.politik", "--no-browser", f"--port={port}"]
    with serving(command, port, tmp_path, tmp_path) as log:
        address = printed_address(log)
        assert "widget-view" in fetch(address)
        try:
            assert "widget-view" not in fetch(address.split("?")[0])
        except urllib.error.HTTPError as refusal:
            assert refusal.code in (403, 404)
    assert pk.load(tmp_path / "ember.politik").name == "ember"
