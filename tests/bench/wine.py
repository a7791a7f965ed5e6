"""The zip that `make windows` left, unpacked, and a Wine of its own to run it in. It needs an X server."""
import os
import shutil
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / "build/windows"
PREFIX = BUILD / "wine"
# Mono, Gecko, the debugger and the menu builder would ask questions, or write to the real home.
ENVIRONMENT = {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
               "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;xinput1_4=n,b"}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def session() -> Iterator[Path]:
    """Gives the game's folder."""
    unpacked = BUILD / "my games 游戏"
    shutil.rmtree(unpacked, ignore_errors=True)
    with zipfile.ZipFile(max(BUILD.parent.glob("skerry-*-windows.zip"), key=os.path.getmtime)) as archive:
        archive.extractall(unpacked)
    PREFIX.mkdir(exist_ok=True)
    env = {**os.environ, **ENVIRONMENT, "HOME": str(PREFIX)}
    quietly = {"env": env, "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
    try:
        subprocess.run(["wine", "wineboot"], check=True, **quietly)
        # While this waits, so does Wine's desktop, which each run would otherwise start again.
        with subprocess.Popen(["wine", "cmd", "/c", "pause"], **{**quietly, "stdin": subprocess.PIPE}):
            yield next(unpacked.iterdir())
    finally:
        subprocess.run(["wineserver", "--kill"], **quietly)  # only the server of this prefix
        subprocess.run(["wineserver", "--wait"], **quietly)
