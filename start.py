"""Install politik beside this file, at the versions in pins/, and start it.

    python start.py               JupyterLab, on the tour
    python start.py app [FILE]    the dashboard alone, with no code in sight
    python start.py test          the tests; further arguments go to pytest

Only the first start needs the internet. It writes .tools and .venv here, and uv's cache.
"""

# The standard library alone, and syntax that an old Python can read: uv fetches a newer one.
import ast
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

HERE = Path(__file__).resolve().parent
PINS = HERE / "pins"
TOOLS = HERE / ".tools"
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CAMPAIGNS = HERE / "my-campaigns"

#: The Pythons for which every pin has a wheel. `python -m pins --check` tries each.
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PYTHONS_ON_WINDOWS_ARM = ("3.13", "3.14")
SPARE_PYTHON = "3.13"
PINNED_WHEELS = ["--require-hashes", "--only-binary", ":all:"]

#: uv does not read pip's settings, so it is told them under its own names.
PIP_SETTINGS = {
    "index-url": ["UV_INDEX_URL"],
    "find-links": ["UV_FIND_LINKS"],
    "trusted-host": ["UV_INSECURE_HOST"],
    "cert": ["SSL_CERT_FILE"],
    "client-cert": ["SSL_CLIENT_CERT"],
    "proxy": ["HTTPS_PROXY", "HTTP_PROXY"],
}

NO_PIP = """This Python came without pip, which politik installs itself with.
On Debian or Ubuntu, type `sudo apt install python3-pip`, and start politik again."""
NO_PYTHON = f"""politik cannot use this Python, and could not fetch another.
Install the 64-bit Python {SPARE_PYTHON} from python.org, and start politik again."""
NOT_INSTALLED = """politik could not be installed; the lines above say why.
Installing needs the internet. Your campaigns are untouched. See docs/installing.md."""


def say(text):
    print(text, flush=True)


def output_of(command):
    """What a command prints, or None if it cannot run."""
    try:
        variables = dict(os.environ, PYTHONIOENCODING="utf-8")
        return subprocess.check_output(
            command, env=variables, stderr=subprocess.DEVNULL, encoding="utf-8"
        )
    except (OSError, subprocess.CalledProcessError):
        return None


def fingerprint(*files):
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def pip_command():
    """How to run pip, or None. Where it was never set up, Python's own wheel of it can be run."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    wheels = Path(sysconfig.get_path("stdlib"), "ensurepip").glob("_bundled/pip-*.whl")
    return next(([sys.executable, str(wheel / "pip")] for wheel in wheels), None)


def pip_settings():
    """What `pip install` would go by, from its files and its variables."""
    pip = pip_command()
    lines = ((pip and output_of([*pip, "config", "list"])) or "").splitlines()
    settings = {}
    for section in ("global.", "install.", ":env:."):
        for line in lines:
            if line.startswith(section):
                name, _, value = line[len(section) :].partition("=")
                settings[name] = ast.literal_eval(value).strip()
    return settings


def uv_variables(pip, own):
    """uv's environment: the user's `own`, with pip's settings where that is silent."""
    variables = {
        # OneDrive refuses the hard links that uv would make.
        "UV_LINK_MODE": "copy",
        # A school's proxy signs with a certificate that only the system knows.
        "UV_SYSTEM_CERTS": "true",
    }
    for setting, names in PIP_SETTINGS.items():
        value = pip.get(setting, "")
        if setting in ("trusted-host", "find-links"):
            value = ("," if setting == "find-links" else " ").join(value.split())
        variables.update({name: value for name in names if value})
    variables.update(own)
    return variables


def index_choices(pip):
    """The options to try uv with, in turn, so that it looks wherever pip would."""
    if pip.get("no-index", "").lower() in ("1", "true", "yes", "on"):
        return [["--no-index"]]
    extra = [f"--extra-index-url={each}" for each in pip.get("extra-index-url", "").split()]
    # These come second, since uv lets an extra index with a few wheels hide all the others.
    # The hashes keep out a stranger's package of the same name.
    return [[], [*extra, "--index-strategy=unsafe-first-match"]] if extra else [[]]


def private_uv():
    """A uv of our own. An install into a folder is allowed where the system's Python is locked."""
    folder = TOOLS / f"uv-{fingerprint(PINS / 'uv.txt')}"
    places = [str(folder / name) for name in ("bin/uv", "bin/uv.exe", "Scripts/uv.exe")]

    def working():
        return next((uv for uv in places if output_of([uv, "--version"])), None)

    if not working():
        install = ["install", "--quiet", *PINNED_WHEELS, "-r", "uv.txt", "--target", str(folder)]
        installers = []
        if shutil.which("uv"):
            installers.append([shutil.which("uv"), "pip", *install, "--python", sys.executable])
        if pip_command():
            quietly = ["--no-user", "--disable-pip-version-check", "--no-warn-script-location"]
            installers.append([*pip_command(), *install, *quietly])
        if not installers:
            sys.exit(NO_PIP)
        shutil.rmtree(folder, ignore_errors=True)
        any(subprocess.call(command, cwd=PINS) == 0 for command in installers)
    return working() or sys.exit(NOT_INSTALLED)


def spare_python(platform, version, usual_build):
    """What to ask uv for, where the pins have no wheels for this Python. Otherwise None."""
    pinned = PYTHONS_ON_WINDOWS_ARM if platform == "win-arm64" else PYTHONS
    if version in pinned and usual_build:
        return None
    # Windows on Arm emulates x86-64.
    return f"cpython-{SPARE_PYTHON}" + ("-windows-x86_64" if platform.startswith("win") else "")


def make_environment(uv, variables):
    usual_build = (
        sys.implementation.name == "cpython"
        and sys.maxsize > 2**32
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
    )
    spare = spare_python(sysconfig.get_platform(), sysconfig.get_python_version(), usual_build)
    if spare:
        say(f"politik cannot use this Python, so it is fetching Python {SPARE_PYTHON} for itself.")
    shutil.rmtree(VENV, ignore_errors=True)
    command = [uv, "venv", "--quiet", "--relocatable", "--python", spare or sys.executable]
    if subprocess.call([*command, str(VENV)], cwd=HERE, env=variables):
        sys.exit(NO_PYTHON if spare else NOT_INSTALLED)


def point_at_the_source():
    """By a relative path, which survives a move, and has no accents for Windows to misread."""
    for pattern in ("Lib/site-packages", "lib/python*/site-packages"):
        for pointer in VENV.glob(f"{pattern}/*politik.pth"):
            # The file is replaced, since uv may have linked it to its cache.
            pointer.unlink()
            pointer.write_text(os.path.relpath(HERE, pointer.parent) + "\n", "ascii")


def install(lists):
    """Bring .venv up to these lists of pins. Once it is, this needs no network."""
    receipts = [
        VENV / f"installed-{name}-{fingerprint(PINS / name, HERE / 'pyproject.toml')}"
        for name in lists
    ]
    # It stops running when its Python is removed, or the folder is taken to another computer.
    runs = output_of([str(PYTHON), "-S", "-c", ""]) is not None
    if runs and all(receipt.exists() for receipt in receipts):
        return
    say("Installing what politik needs. This takes a few minutes, once.")
    uv = private_uv()
    pip = pip_settings()
    variables = uv_variables(pip, os.environ)
    if not runs:
        make_environment(uv, variables)
    for outdated in set(VENV.glob("installed-*")) - set(receipts):
        outdated.unlink()
    command = [uv, "pip", "install", "--python", str(PYTHON)]
    pinned = [*PINNED_WHEELS, "--compile-bytecode", *(f"-rpins/{name}" for name in lists)]
    for what in (pinned, ["--quiet", "--no-deps", "--no-build-isolation", "--editable", "."]):
        attempts = [command + what + indexes for indexes in index_choices(pip)]
        if all(subprocess.call(attempt, cwd=HERE, env=variables) for attempt in attempts):
            sys.exit(NOT_INSTALLED)
    point_at_the_source()
    for receipt in receipts:
        receipt.touch()


def plan(arguments):
    """What Python is to run, and in which folder."""
    if arguments[:1] == ["test"]:
        return ["-m", "pytest", *arguments[1:]], HERE
    if not arguments or arguments[0] not in ("lab", "app"):
        arguments = ["lab", *arguments]
    places = [each for each in arguments[1:] if not (each.startswith("-") or each.isdigit())]
    folder = Path.cwd() if places else CAMPAIGNS
    return ["-m", "politik", *arguments], folder


def main(arguments):
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    program, folder = plan(arguments)
    try:
        install(["app.txt", "dev.txt"] if arguments[:1] == ["test"] else ["app.txt"])
        folder.mkdir(exist_ok=True)
    except OSError as error:
        return f"{error}\npolitik needs its whole folder, unzipped, in a place where you can save."
    except KeyboardInterrupt:
        return "Stopped. The next start goes on from here."
    if folder == CAMPAIGNS:
        say("Starting politik, which opens in your browser. Leave this window open.")
        if not any(CAMPAIGNS.iterdir()):
            say("If you have just upgraded, move my-campaigns here from politik's old folder.")
    os.chdir(folder)
    os.environ["VIRTUAL_ENV"] = str(VENV)
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), *os.get_exec_path()])
    command = [str(PYTHON), *program]
    if os.name == "posix":
        os.execv(command[0], command)
    # Ctrl-C is for the server, which then stops in good order.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
