"""The `politik` command: JupyterLab with the notebooks, or the dashboard as an app."""

import argparse
import os
import secrets
import shutil
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import nbformat
from jupyter_core.paths import jupyter_runtime_dir, secure_write
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyterlab.labapp import LabApp
from tornado.ioloop import PeriodicCallback
from voila.app import Voila

from politik.campaign.campaign import Campaign
from politik.campaign.loading import load
from politik.core.errors import PolitikError

PACKAGE = Path(__file__).parent
# A wheel carries the notebooks inside the package, and a checkout beside it.
NOTEBOOKS = (PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent) / "notebooks"
FIRST_NOTEBOOK = "01-tour.ipynb"
DEFAULT_FOLDER = "my-campaigns"
LOOPBACK = "127.0.0.1"
SECRET_BYTES = 32
#: How long the app keeps a kernel whose page went without a word, in case it comes back.
ORPHAN_SECONDS = 60
MOST_PAGES_LOADING = 3
WAKE_MILLISECONDS = 500


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    options = [f"--port={arguments.port}"] if arguments.port else []
    options += ["--no-browser"] if arguments.no_browser else []
    try:
        arguments.serve(arguments.place, options)
    except (PolitikError, OSError) as error:
        sys.exit(f"politik: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("politik", description="Run the politics of a campaign.")
    parser.add_argument("--version", action="version", version=f"politik {version('politik')}")
    commands = parser.add_subparsers(required=True)

    lab = commands.add_parser("lab", help="copy the notebooks to a folder and open JupyterLab")
    lab.set_defaults(serve=serve_lab)
    folder_help = f"where your notebooks and campaigns live (default: {DEFAULT_FOLDER})"
    lab.add_argument("place", metavar="FOLDER", nargs="?", type=_path, help=folder_help)

    app = commands.add_parser("app", help="open the dashboard in a browser, with no code in sight")
    app.set_defaults(serve=serve_app)
    file_help = "a campaign to open or create (default: choose one in this folder)"
    app.add_argument("place", metavar="FILE", nargs="?", type=_path, help=file_help)

    for command in (lab, app):
        command.add_argument("--port", type=_port, help="the port to try first")
        command.add_argument("--no-browser", action="store_true", help="only print the address")
    return parser


def _path(text: str) -> Path:
    # Windows shells leave "~" to the program.
    return Path(text).expanduser().resolve()


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def _look_first_in_share(search_path: str) -> None:
    folders = [str(PACKAGE / "share"), os.environ.get(search_path, "")]
    os.environ[search_path] = os.pathsep.join(filter(None, folders))


# politik lab


def serve_lab(folder: Path | None, options: list[str]) -> None:
    here = Path.cwd()
    folder = folder or (here if here.name == DEFAULT_FOLDER else here / DEFAULT_FOLDER)
    copy_notebooks(folder)
    print(f"Your notebooks and campaigns are in {folder}", flush=True)
    # The settings there keep JupyterLab from asking about news.
    _look_first_in_share("JUPYTER_CONFIG_PATH")
    LabApp.launch_instance(
        [
            f"--ip={LOOPBACK}",
            "--allow-root",
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
            # Each of these would call out to the network.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            *options,
        ]
    )


def copy_notebooks(folder: Path) -> None:
    """Copy those that the folder lacks. One that is there is the GM's own."""
    if folder.is_file():
        raise PolitikError(f"{folder} is a file. Give a folder, or open it with `politik app`.")
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        if not os.path.lexists(folder / notebook.name):
            shutil.copyfile(notebook, folder / notebook.name)


# politik app


class PageKernels(AsyncMappingKernelManager):
    """A page ends its kernel as it closes. These are the ways out for a page that could not."""

    def __init__(self, **options: Any) -> None:
        # A kernel whose page is still connected is never culled, however long it is idle.
        super().__init__(cull_idle_timeout=ORPHAN_SECONDS, cull_interval=10, **options)
        self._loading: list[str] = []

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        started: str = await super().start_kernel(**options)
        self._loading = [each for each in self._loading if each in self] + [started]
        # A page that is reloaded before it has loaded never connects.
        while len(self._loading) > MOST_PAGES_LOADING:
            await self.shutdown_kernel(self._loading.pop(0), now=True)
        return started

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._loading = [each for each in self._loading if each != kernel_id]

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if kernel_id in self:
            # The wait begins now, so that a computer that wakes from sleep has time to reconnect.
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)


class App(Voila):
    def init_settings(self) -> dict[str, Any]:
        self.cookie_secret = lasting_secret()
        self.voila_configuration.multi_kernel_manager_class = PageKernels
        self.voila_configuration.prelaunch_hook = _give_xsrf_cookie
        return dict(super().init_settings())

    @property
    def display_url(self) -> str:
        """Voila keeps its token out of the address that it prints and opens; a GM needs it."""
        return f"{self.connection_url}?token={self.token}"

    def listen(self) -> None:
        # On Windows, Ctrl-C does not wake an idle server, and is heard only when something does.
        PeriodicCallback(lambda: None, WAKE_MILLISECONDS).start()
        super().listen()

    def launch_browser(self) -> None:
        threading.Thread(target=webbrowser.open, args=[self.display_url], daemon=True).start()


def _give_xsrf_cookie(request: Any, **_: Any) -> None:
    """Without it, a closing page is not allowed to end its kernel. Reading the token sets it."""
    request.xsrf_token  # noqa: B018


def private_folder() -> Path:
    return Path(jupyter_runtime_dir(), "politik")


def lasting_secret() -> bytes:
    """What signs the login cookie. Each run has a new token, but a browser once let in stays in."""
    file = private_folder() / "cookie-secret"
    if not file.exists() or file.stat().st_size != SECRET_BYTES:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with secure_write(str(file), binary=True) as private:
            private.write(secrets.token_bytes(SECRET_BYTES))
    return file.read_bytes()


def serve_app(file: Path | None, options: list[str]) -> None:
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(app_code(file or Path.cwd()))],
        metadata={"title": "politik", "kernelspec": {"name": "python3", "display_name": "Python"}},
    )
    _look_first_in_share("JUPYTER_PATH")
    # Voila serves files from the notebook's folder, so that is not the GM's.
    with tempfile.TemporaryDirectory(prefix="politik-", ignore_cleanup_errors=True) as folder:
        page = Path(folder, "politik.ipynb")
        nbformat.write(notebook, page)
        print("politik saves each step as you play. To stop, press Ctrl-C here.", flush=True)
        App.launch_instance(
            [
                str(page),
                f"--Voila.ip={LOOPBACK}",
                f"--Voila.token={secrets.token_hex(24)}",
                "--template=politik",
                "--show_tracebacks=True",
                *options,
            ]
        )


def app_code(place: Path) -> str:
    """The cell behind the app. A campaign is opened here first, to refuse a bad one early."""
    folder, name = place, ""
    if not place.is_dir():
        file = place if place.suffix or place.exists() else place.with_suffix(".politik")
        load(file, default=lambda: Campaign(file.stem))
        folder, name = file.parent, file.name
    return (
        "import os\n"
        "from pathlib import Path\n"
        "from politik.widgets.dashboard.app import AppPage\n"
        f"os.chdir({str(folder)!r})\n"
        f"drafts = Path({str(private_folder() / 'drafts')!r})\n"
        f"AppPage(Path.cwd(), drafts, os.environ['QUERY_STRING'], {name!r})"
    )
