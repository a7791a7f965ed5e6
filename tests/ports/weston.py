"""Weston with its monitors as windows of the X server, through which xdotool gives it input and the tests see it."""
import os
import re
import subprocess
import time

import numpy as np
from PIL import ImageGrab

from window import PATIENCE, xdotool

SOCKET = "weston"
MONITOR_WIDTH, MONITOR_HEIGHT = 640, 360
SETTINGS = """[core]
idle-time=0
[shell]
background-color=0xffff00ff
panel-position=none
startup-animation=none
close-animation=none
num-workspaces=2
"""
BACKGROUND = (255, 0, 255)


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)


class Weston:
    """With no monitors it is headless, and has no keyboard, pointer or keymap."""

    def __init__(self, test, monitors=1, scale=1):
        runtime = test.folder / "runtime"
        runtime.mkdir(0o700)
        (runtime / "weston.ini").write_text(SETTINGS)
        self.variables = {"XDG_RUNTIME_DIR": str(runtime), "WAYLAND_DISPLAY": SOCKET, "DISPLAY": ""}
        back_end = ["--backend=x11-backend.so", f"--output-count={monitors}"] if monitors else ["--backend=headless-backend.so"]
        process = subprocess.Popen(
            ["weston", *back_end, "--use-pixman", f"--width={MONITOR_WIDTH // scale}", f"--height={MONITOR_HEIGHT // scale}",
             f"--scale={scale}", f"--socket={SOCKET}", f"--config={runtime}/weston.ini", f"--log={runtime}/weston.log"],
            env=test.environment(True, XDG_RUNTIME_DIR=str(runtime)), stderr=subprocess.DEVNULL)
        test.addCleanup(process.wait)
        test.addCleanup(process.terminate)
        log = runtime / "weston.log"
        wait_for("Weston", lambda: log.exists() and "weston-desktop-shell" in log.read_text())
        self.windows = re.findall(r"window id (\d+)", log.read_text())
        for monitor, window in enumerate(self.windows):
            xdotool("windowmove", window, monitor * MONITOR_WIDTH, 0)
            wait_for("the desktop", lambda: self.is_empty(monitor))
        if monitors:
            self.point_at(0)

    def point_at(self, monitor):
        """New windows open where the pointer is."""
        for nudge in (1, 0):
            xdotool("mousemove", int((monitor + 0.5) * MONITOR_WIDTH) + nudge, MONITOR_HEIGHT // 2)
        xdotool("windowfocus", self.windows[monitor])

    def picture(self, monitor=0):
        box = (monitor * MONITOR_WIDTH, 0, (monitor + 1) * MONITOR_WIDTH, MONITOR_HEIGHT)
        return np.asarray(ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]).convert("RGB"), float)

    def background_share(self, monitor=0):
        return (self.picture(monitor) == BACKGROUND).all(axis=2).mean()

    def is_empty(self, monitor=0):
        """But for the pointer."""
        return self.background_share(monitor) > 0.98

    def is_filled(self, monitor=0):
        """Weston puts a black surround on a full screen window that has not grown yet."""
        picture = self.picture(monitor)
        return self.background_share(monitor) == 0 and picture[-1, 0].any() and picture[-1, -1].any()
