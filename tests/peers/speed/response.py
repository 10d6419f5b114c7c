"""From a key's press to the screen, and the load of a game that is paused or minimised."""

import ctypes
import mmap
import statistics
import time
from pathlib import Path

from . import IONWAKE, SCREEN, game, output, press, row, x_server


def delays_of_key(screen_file: Path) -> list[float]:
    """Milliseconds from the charge key's press until its row of the weapons panel changes on the X server's screen."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    key = x11.XKeysymToKeycode(display, ctypes.c_ulong(ord("c"))) & 255
    with open(screen_file, "rb") as file:
        screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    first_pixel = len(screen) - 4 * SCREEN[0] * SCREEN[1]

    def gauge() -> list[bytes]:
        starts = (first_pixel + 4 * ((SCREEN[1] - 720) // 2 + y) * SCREEN[0] for y in range(590, 620, 2))
        return [screen[start + 4 * 80:start + 4 * 315] for start in starts]

    def send(down: bool) -> None:
        xtest.XTestFakeKeyEvent(display, key, down, ctypes.c_ulong(0))
        x11.XFlush(display)

    delays = []
    for _ in range(50):
        before, began = gauge(), time.monotonic()
        send(True)
        while gauge() == before and time.monotonic() < began + 1:
            time.sleep(0.0002)
        delays.append((time.monotonic() - began) * 1000)
        send(False)
        time.sleep(0.1 + len(delays) / 3000)  # so that the presses fall all over a frame
    x11.XCloseDisplay(display)
    return delays


def measure() -> None:
    with x_server() as screen_file, game([*IONWAKE, "--stage", "1"]) as played:
        time.sleep(2)
        delays = delays_of_key(screen_file)
        row("Key to screen, ms", f"median {statistics.median(delays):.1f}, worst {max(delays):.1f}")
        press(["Escape", 3])
        row("Paused, percent of a core", f"{played.load(8):.2f}")
        output("xdotool", "search", "--onlyvisible", "--name", "^Ionwake$", "windowunmap")
        time.sleep(1)
        row("Minimised, percent of a core", f"{played.load(8):.2f}")
