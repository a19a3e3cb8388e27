"""start.py and the launchers, up to the point where they would download something."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import start

LAUNCHER = "Start politik.bat" if os.name == "nt" else "Start politik.command"
MIRROR = "https://mirror.invalid/simple"


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "OneDrive - École" / "Mes jeux (2)"
    made.mkdir(parents=True)
    shutil.copy(start.HERE / LAUNCHER, made)
    return made


def double_click(folder, python=True):
    """The launcher's exit code and words, with Return pressed if it waits."""
    variables = os.environ | {"PATH": str(Path(sys.executable).parent if python else folder)}
    done = subprocess.run(
        [folder / LAUNCHER], env=variables, input=b"\r\n", stdout=subprocess.PIPE, cwd=folder.parent
    )
    return done.returncode, done.stdout.decode("ascii", "replace")


def waits(words):
    return "Press Return" in words or "any key" in words


def test_the_launcher_asks_for_the_app_and_waits_only_after_an_error(folder):
    (folder / "start.py").write_text("import sys; print(sys.argv[1:])")
    code, words = double_click(folder)
    assert (code, "['app']" in words, waits(words)) == (0, True, False)
    (folder / "start.py").write_text("print('The disk is full.'); raise SystemExit(3)")
    code, words = double_click(folder)
    assert (code, "The disk is full." in words, waits(words)) == (1, True, True)


def test_a_launcher_by_itself_asks_for_its_folder(folder):
    _, words = double_click(folder)
    assert "the rest of politik's folder" in words and waits(words)


@pytest.mark.skipif(sys.platform == "darwin", reason="it finds python.org's Python without PATH")
def test_the_launcher_says_where_to_get_python(folder):
    (folder / "start.py").touch()
    _, words = double_click(folder, python=False)
    assert "python.org/downloads" in words and waits(words)


@pytest.mark.parametrize(
    ("platform", "version", "usual_build", "spare"),
    [
        ("win-amd64", "3.11", True, None),
        ("win-arm64", "3.14", True, None),
        ("macosx-10.15-universal2", "3.15", True, None),
        ("win-arm64", "3.11", True, "cpython-3.13-windows-x86_64"),
        ("win32", "3.13", False, "cpython-3.13-windows-x86_64"),
        ("macosx-10.9-universal2", "3.9", True, "cpython-3.13"),
        ("linux-x86_64", "3.30", True, "cpython-3.13"),
    ],
)
def test_a_python_without_wheels_is_replaced(platform, version, usual_build, spare):
    assert start.spare_python(platform, version, usual_build) == spare


@pytest.mark.slow
def test_uv_is_told_the_users_pip_settings_unless_it_has_its_own(tmp_path, monkeypatch):
    settings = tmp_path / "pip.ini"
    settings.write_text(
        f"[global]\nindex-url = unused\nproxy = unused\n[install]\nindex-url = {MIRROR}\n"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(settings))
    monkeypatch.delenv("PIP_INDEX_URL", raising=False)
    monkeypatch.setenv("PIP_PROXY", "proxy.invalid:3128")
    monkeypatch.setenv("PIP_FIND_LINKS", "here there")
    pip = start.pip_settings()
    told = start.uv_variables(pip, {})
    assert (told["UV_INDEX_URL"], told["HTTPS_PROXY"]) == (MIRROR, "proxy.invalid:3128")
    assert (told["UV_FIND_LINKS"], told["UV_LINK_MODE"]) == ("here,there", "copy")
    assert start.uv_variables(pip, {"UV_INDEX_URL": "own"})["UV_INDEX_URL"] == "own"


def test_uv_looks_in_extra_indexes_second_and_in_none_if_pip_may_not():
    usual, extra = start.index_choices({"extra-index-url": MIRROR})
    assert usual == [] and f"--extra-index-url={MIRROR}" in extra
    assert start.index_choices({"no-index": "true"}) == [["--no-index"]]


def test_the_environment_finds_the_source_after_a_move(folder, monkeypatch):
    venv = folder / ".venv"
    python = start.PYTHON.relative_to(start.HERE)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (next(venv.rglob("site-packages")) / "_politik.pth").write_bytes(bytes(folder))
    (folder / "politik.py").write_text("print('found')")
    monkeypatch.setattr(start, "HERE", folder)
    monkeypatch.setattr(start, "VENV", venv)
    start.point_at_the_source()
    moved = folder.rename(folder.with_name("Ámbar"))
    assert subprocess.check_output([moved / python, "-I", "-m", "politik"]).strip() == b"found"
