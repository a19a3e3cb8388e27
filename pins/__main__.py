"""The versions that start.py installs, each by name, version and hash.

python -m pins              after a change to pyproject.toml; moves only the pins that must move
python -m pins --upgrade    moves every pin to its newest release
python -m pins --check      a dry run of the install, from wheels alone, for each computer
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

import start

#: What each list is made from. The later ones agree with the earlier.
LISTS = {
    "app.txt": ["pyproject.toml", "--group=build", "--constraints=pins/limits.txt"],
    "dev.txt": ["--group=dev", "--constraints=pins/app.txt"],
    "uv.txt": ["--group=installer", "--constraints=pins/dev.txt"],
}
PLATFORMS = {
    "x86_64-pc-windows-msvc": start.PYTHONS,
    "aarch64-pc-windows-msvc": start.PYTHONS_ON_WINDOWS_ARM,
    "x86_64-apple-darwin": start.PYTHONS,
    "aarch64-apple-darwin": start.PYTHONS,
    "x86_64-manylinux_2_28": start.PYTHONS,
    "aarch64-manylinux_2_28": start.PYTHONS,
}
OLDEST_MACOS = "12.3"


def update(options: list[str]) -> None:
    command = [start.private_uv(), "pip", "compile", "--quiet", "--universal", "--generate-hashes"]
    command += ["--no-header", "--no-annotate", f"--python-version={start.PYTHONS[0]}", *options]
    for name, sources in LISTS.items():
        if subprocess.call([*command, *sources, f"--output-file=pins/{name}"], cwd=start.HERE):
            sys.exit(f"pins/{name} was not updated.")


def check() -> None:
    command = [start.private_uv(), "pip", "install", "--quiet", "--dry-run", *start.PINNED_WHEELS]
    command += ["-rpins/app.txt", "-rpins/uv.txt", "--python", sys.executable]
    variables = start.uv_variables(start.pip_settings(), os.environ)
    variables["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS

    def refusals(platform: str) -> list[str]:
        refused = []
        for version in PLATFORMS[platform]:
            with tempfile.TemporaryDirectory() as empty:
                target = ["--python-platform", platform, "--python-version", version]
                target += ["--target", empty]
                if subprocess.call(command + target, cwd=start.HERE, env=variables):
                    refused.append(f"{platform} with Python {version}")
        return refused

    # The time goes in waiting for the index.
    with ThreadPoolExecutor(len(PLATFORMS)) as threads:
        failed = [each for refused in threads.map(refusals, PLATFORMS) for each in refused]
    if failed:
        sys.exit("No install from wheels on: " + ", ".join(failed))
    print("The pins install from wheels on", ", ".join(PLATFORMS))


if __name__ == "__main__":
    if sys.argv[1:] == ["--check"]:
        check()
    elif sys.argv[1:] in ([], ["--upgrade"]):
        update(sys.argv[1:])
    else:
        sys.exit(__doc__)
