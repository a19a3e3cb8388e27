"""What the `politik` command does before it starts a server."""

import os

import pytest

import politik as pk
import start
from politik import cli


def test_notebooks_are_copied_but_never_over_the_gms_own(tmp_path):
    folder = tmp_path / "new" / "folder"
    cli.copy_notebooks(folder)
    first, second, *_ = copies = sorted(folder.iterdir())
    assert first.name == cli.FIRST_NOTEBOOK
    first.write_text("my notes")
    second.unlink()
    cli.copy_notebooks(folder)
    assert (first.read_text(), sorted(folder.iterdir())) == ("my notes", copies)


def test_the_app_creates_a_campaign_that_is_not_there_and_keeps_one_that_is(tmp_path):
    cli.app_code(tmp_path / "The Duke's War")
    camp = pk.load(tmp_path / "The Duke's War.politik")
    camp.add_actor("Orrin")
    cli.app_code(tmp_path / "The Duke's War")
    assert camp.name == "The Duke's War"
    assert list(pk.load(camp.path).actors().index) == ["Orrin"]


@pytest.mark.parametrize(
    ("command", "cause"), [("app", "no politik campaign"), ("lab", "is a file")]
)
def test_the_wrong_kind_of_file_is_refused_in_a_line(tmp_path, command, cause):
    sheet = tmp_path / "cast.csv"
    sheet.write_text("name\nOrrin\n")
    with pytest.raises(SystemExit, match=cause):
        cli.main([command, str(sheet)])
    assert sheet.read_text() == "name\nOrrin\n"


@pytest.mark.parametrize("arguments", [[], ["play"], ["lab", "--port", "99999"]])
def test_a_mistyped_command_gets_the_usage(arguments, capsys):
    with pytest.raises(SystemExit):
        cli.main(arguments)
    assert "usage: politik" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "runs", "in_campaigns"),
    [
        ([], ["lab"], True),
        (["--no-browser"], ["lab", "--no-browser"], True),
        (["app"], ["app"], True),
        (["app", "--port", "9000"], ["app", "--port", "9000"], True),
        (["app", "ember.politik"], ["app", "ember.politik"], False),
        (["app", "--no-browser", "ember.politik"], ["app", "--no-browser", "ember.politik"], False),
    ],
)
def test_start_keeps_campaigns_in_one_folder_unless_given_a_place(arguments, runs, in_campaigns):
    program, folder = start.plan(arguments)
    assert program[program.index("politik") + 1 :] == runs
    assert (folder == start.CAMPAIGNS) == in_campaigns


def test_what_keeps_a_browser_let_in_lasts_and_is_private(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    assert cli.lasting_secret() == cli.lasting_secret()
    (file,) = cli.private_folder().iterdir()
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    file.write_bytes(b"")
    assert len(cli.lasting_secret()) == cli.SECRET_BYTES
