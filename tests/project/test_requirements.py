"""The three lists of what politik needs agree."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
REQUIRED = PROJECT["project"]["dependencies"]
GROUPS = PROJECT["dependency-groups"]


def test_the_conda_environment_lists_the_same_requirements():
    listed = yaml.safe_load((ROOT / "environment.yml").read_text("utf-8"))["dependencies"]
    packages = {each for each in listed if isinstance(each, str) and each != "pip"}
    as_on_pypi = {each.replace("python-kaleido", "kaleido").replace("_", "-") for each in packages}
    assert {each for each in as_on_pypi if not each.startswith("python>")} == set(REQUIRED)


def pins_in(name):
    text = (ROOT / "pins" / name).read_text("utf-8").replace("\\\n", "")
    return [re.split(r"\s+--hash=", line) for line in text.splitlines()]


@pytest.mark.parametrize("name", ["app.txt", "dev.txt", "uv.txt"])
def test_a_pin_is_a_name_a_version_and_hashes(name):
    for pin, *hashes in pins_in(name):
        assert re.fullmatch(r"[\w-]+==[\w.]+( ; [^/]+)?", pin)
        assert hashes and all(re.fullmatch(r"sha256:[0-9a-f]{64}", each) for each in hashes)


def test_start_holds_no_download_address():
    assert not re.search(r"://|pypi|pythonhosted", (ROOT / "start.py").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "wanted"), [("app.txt", REQUIRED + GROUPS["build"]), ("dev.txt", GROUPS["dev"])]
)
def test_the_pins_meet_the_requirements(name, wanted):
    pins = [Requirement(pin) for pin, *_ in pins_in(name)]
    for requirement in map(Requirement, wanted):
        versions = [str(pin.specifier)[2:] for pin in pins if pin.name == requirement.name]
        met = versions and all(version in requirement.specifier for version in versions)
        assert met, f"{requirement} is not pinned. Run `python -m pins`."


@pytest.mark.slow
def test_whatever_the_package_imports_is_required():
    imported = set()
    for source in (ROOT / "politik").rglob("*.py"):
        for node in ast.parse(source.read_text("utf-8")).body:
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    providers = packages_distributions()
    # pydantic_core is a part of pydantic that is shipped on its own.
    modules = imported - {*sys.stdlib_module_names, "politik", "pydantic_core"}
    needed = {providers[module][0].lower().replace("_", "-") for module in modules}
    assert needed <= {requirement.split(">")[0] for requirement in REQUIRED}
