"""The three lists of what politik needs agree."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
REQUIRED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_the_conda_environment_lists_the_same_requirements():
    listed = yaml.safe_load((ROOT / "environment.yml").read_text("utf-8"))["dependencies"]
    packages = {each for each in listed if isinstance(each, str) and each != "pip"}
    as_on_pypi = {each.replace("python-kaleido", "kaleido").replace("_", "-") for each in packages}
    assert {each for each in as_on_pypi if not each.startswith("python>")} == set(REQUIRED)


def test_the_lock_file_names_only_public_hosts():
    hosts = set(re.findall(r'"\w+://([^/"]*)', (ROOT / "uv.lock").read_text("utf-8")))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}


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
