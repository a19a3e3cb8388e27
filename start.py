"""Install politik beside this file, at the versions in uv.lock, and start it.

    python start.py               JupyterLab, on the tour
    python start.py app [FILE]    the dashboard alone, with no code in sight
    python start.py test          the tests; further arguments go to pytest

Only the first start needs the internet. It writes .tools and .venv here, and uv's cache.
"""

# The standard library alone, and syntax that an old Python can read: uv fetches a newer one.
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE / ".tools"
CAMPAIGNS = HERE / "my-campaigns"
OLDEST_PYTHON = (3, 11)

UV = "0.13.15"
PIP_URL = (
    "https://files.pythonhosted.org/packages/b7/3f/"
    "945ef7ab14dc4f9d7f40288d2df998d1837ee0888ec3659c813487572faa/pip-25.2-py3-none-any.whl"
)
PIP_SHA256 = "6d67a2b4e7f14d8b31b8b52648866fa717f45a1eb70e83002f4331d07e953717"


def pip_command():
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian's Python comes with neither pip nor the means to make one, but pip's wheel can be run.
    with urllib.request.urlopen(PIP_URL, timeout=60) as response:
        content = response.read()
    if hashlib.sha256(content).hexdigest() != PIP_SHA256:
        sys.exit("The download of pip was damaged. Try again.")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(content)
    return [sys.executable, str(TOOLS / "pip.whl" / "pip")]


def private_uv():
    """A uv of our own. An install into a folder is allowed where the system's Python is locked."""
    folder = TOOLS / f"uv-{UV}"
    programs = os.pathsep.join(str(folder / name) for name in ("bin", "Scripts"))
    if not shutil.which("uv", path=programs):
        print("Installing politik. This takes a few minutes, once.", flush=True)
        install = ["install", "--quiet", "--upgrade", "--no-user", "--disable-pip-version-check"]
        subprocess.run([*pip_command(), *install, "--target", str(folder), f"uv=={UV}"], check=True)
    return shutil.which("uv", path=programs)


def plan(arguments):
    """What `uv run` is to run, and in which folder."""
    if arguments[:1] == ["test"]:
        return ["python", "-m", "pytest", *arguments[1:]], HERE
    if not arguments or arguments[0] not in ("lab", "app"):
        arguments = ["lab", *arguments]
    places = [each for each in arguments[1:] if not (each.startswith("-") or each.isdigit())]
    folder = Path.cwd() if places else CAMPAIGNS
    return ["--no-dev", "python", "-m", "politik", *arguments], folder


def main(arguments):
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    try:
        command = [private_uv(), "run", "--frozen", "--project", str(HERE)]
    except (OSError, subprocess.CalledProcessError) as error:
        return f"Could not install politik: {error}\nThe first start needs the internet."
    if sys.version_info >= OLDEST_PYTHON and not (HERE / ".venv").exists():
        command += ["--python", sys.executable]
    program, folder = plan(arguments)
    folder.mkdir(exist_ok=True)
    os.chdir(folder)
    if os.name == "posix":
        os.execv(command[0], command + program)
    # Ctrl-C is for the server, which then stops in good order.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command + program)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
