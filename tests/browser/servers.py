"""Servers on loopback, for a browser to visit."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

PATIENCE = 180

SETTINGS = {
    # Cells out of sight are drawn too, so that a test can find them.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false"},
    "docmanager-extension/plugin": {"autosave": False},
    # Each page follows its own browser's color scheme.
    "apputils-extension/themes": {"adaptive-theme": True},
}
#: Makes a kernel slow to hear each press, which fails any test that does not wait for the answer.
LAG = """import time, ipywidgets
def _late(*given, hear=ipywidgets.Widget._handle_custom_msg, wait=time.sleep):
    wait({seconds})
    hear(*given)
ipywidgets.Widget._handle_custom_msg = _late
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def private_environment(home):
    """Environment variables that keep Jupyter out of the real user's folders."""
    folders = [
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "JUPYTERLAB_SETTINGS_DIR",
        "JUPYTERLAB_WORKSPACES_DIR",
        "IPYTHONDIR",
    ]
    return os.environ | {name: str(home / name) for name in folders} | {"PYTHONUNBUFFERED": "1"}


def fetch(url, method="GET"):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(url, method=method), timeout=PATIENCE) as response:
        return response.read().decode()


@contextmanager
def serving(command, port, home, folder):
    """Run a server until the block ends. Yields the file that holds what it prints."""
    if seconds := float(os.environ.get("POLITIK_TEST_LAG", "0")):
        startup = home / "IPYTHONDIR" / "profile_default" / "startup"
        startup.mkdir(parents=True, exist_ok=True)
        (startup / "lag.py").write_text(LAG.format(seconds=seconds))
    log = home / f"server-{port}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=private_environment(home),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not _listening(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield log
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def printed_address(log):
    """The address, token and all, that a server tells its user to open."""
    deadline = time.monotonic() + PATIENCE
    while not (found := re.search(rb"http://127\.0\.0\.1:\S+token=\w+(?=\s)", log.read_bytes())):
        assert time.monotonic() < deadline, log.read_bytes()
        time.sleep(0.1)
    return found[0].decode()


@contextmanager
def politik_app(home, *arguments, port=None):
    """`politik app` in `home`/campaigns. Yields the address that it prints."""
    port = port or free_port()
    command = [sys.executable, "-m", "politik", "app", *arguments, "--no-browser", f"--port={port}"]
    (home / "campaigns").mkdir(exist_ok=True)
    with serving(command, port, home, home / "campaigns") as log:
        yield printed_address(log)


def app_kernels(home):
    """The processes of the kernels that the app in `home` is running."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "ipykernel_launcher" in process.cmdline() and (
                process.environ().get("IPYTHONDIR") == str(home / "IPYTHONDIR")
            ):
                found.append(process)
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass(frozen=True)
class LabServer:
    url: str
    token: str
    root: Path


@contextmanager
def jupyterlab(home):
    """A JupyterLab that keeps all its files under `home`."""
    port = free_port()
    server = LabServer(f"http://127.0.0.1:{port}", secrets.token_hex(16), home / "root")
    server.root.mkdir(parents=True, exist_ok=True)
    for plugin, values in SETTINGS.items():
        file = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        "--ip=127.0.0.1",
        f"--port={port}",
        f"--IdentityProvider.token={server.token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        # A kernel whose page was killed does not stay for good.
        "--MappingKernelManager.cull_idle_timeout=300",
    ]
    with serving(command, port, home, server.root):
        yield server
