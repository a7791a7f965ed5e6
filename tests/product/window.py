"""Drives a running Skerry through the X server. It waits for conditions, never for a length of time."""
import ctypes
import re
import subprocess
import time
from ctypes import c_char_p, c_int, c_long, c_ulong, c_void_p
from pathlib import Path

from harness import SKERRY, read_picture

PATIENCE = 60
SELECTION_NOTIFY = 31
NORMAL_STATE, ICONIC_STATE = 1, 3

xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_ulong


class SelectionEvent(ctypes.Structure):
    _fields_ = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p), ("requestor", c_ulong),
                ("selection", c_ulong), ("target", c_ulong), ("property", c_ulong), ("padding", c_long * 24)]


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, check=True).stdout.strip()


class Desktop:
    """What a window manager or a file manager would do to a window."""

    def __init__(self, window):
        self.display, self.window = c_void_p(xlib.XOpenDisplay(None)), c_ulong(int(window))

    def close(self):
        xlib.XCloseDisplay(self.display)

    def atom(self, name):
        return c_ulong(xlib.XInternAtom(self.display, c_char_p(name.encode()), False))

    def set_property(self, name, kind, bits, data, count):
        xlib.XChangeProperty(self.display, self.window, self.atom(name), self.atom(kind), bits, 0, data, count)
        xlib.XSync(self.display, False)

    def drop(self, *paths):
        """The last step of a drag and drop: the list of files arrives."""
        text = "".join(path.absolute().as_uri() + "\r\n" for path in paths).encode()
        self.set_property("XdndSelection", "text/uri-list", 8, text, len(text))
        event = SelectionEvent(SELECTION_NOTIFY, requestor=self.window, target=self.atom("text/uri-list"),
                               property=self.atom("XdndSelection"))
        xlib.XSendEvent(self.display, self.window, False, c_long(0), ctypes.byref(event))
        xlib.XSync(self.display, False)

    def focus(self, focused):
        target = self.window if focused else c_ulong(xlib.XDefaultRootWindow(self.display))
        xlib.XSetInputFocus(self.display, target, 0, c_ulong(0))
        xlib.XSync(self.display, False)

    def minimise(self, minimised):
        self.set_property("WM_STATE", "WM_STATE", 32, (c_long * 2)(ICONIC_STATE if minimised else NORMAL_STATE), 2)
        self.focus(not minimised)


class Game:
    """Starts Skerry for a ProductTest, and returns once it takes input."""

    def __init__(self, test, *words, env=None, program=SKERRY):
        self.test, self.log, self.heard = test, test.folder / "log.txt", 0
        with self.log.open("w") as log:
            self.process = subprocess.Popen([program, *map(str, words)], cwd=test.folder, stderr=log,
                                            env=test.environment(True, **(env or {})))
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)
        self.wait("it is ready", lambda: "skerry: ready" in self.said())

    def said(self):
        return self.log.read_text(errors="replace")

    def wait(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.test.fail(f"waited in vain until {what}; it said:\n{self.said()}")
            time.sleep(0.02)
        return result

    def hear(self, pattern):
        """Waits for a message after the last one heard."""
        match = self.wait(f"it says {pattern}", lambda: re.compile(pattern).search(self.said(), self.heard))
        self.heard = match.end()
        return match

    def press(self, *keys):
        xdotool("key", *keys)

    def camera(self):
        """x, y, z, yaw and pitch, as a screenshot reports them."""
        self.press("F12")
        return [float(number) for number in self.hear(r"--camera (\S+)\n")[1].split(",")]

    def picture(self):
        self.press("F12")
        path = Path(self.hear(r"Saved (.*\.png)\n")[1])
        picture = read_picture(self.test.folder / path)
        (self.test.folder / path).unlink()
        return picture

    def await_exit(self):
        self.test.assertEqual(self.process.wait(PATIENCE), 0, self.said())

    def interrupt(self):
        self.process.terminate()
        self.await_exit()


class Window(Game):
    """A Game whose window is the X server's own."""

    def __init__(self, test, *words, **how):
        super().__init__(test, *words, **how)
        self.id = xdotool("search", "--onlyvisible", "--pid", self.process.pid)
        self.desktop = Desktop(self.id)
        test.addCleanup(self.desktop.close)
        self.desktop.focus(True)

    def await_title(self, title):
        self.wait(f"the title is {title}", lambda: xdotool("getwindowname", self.id) == title)

    def press(self, *keys, title=None):
        super().press(*keys)
        if title:
            self.await_title(title)
