"""The longest frame of the real program at a change of stage, of size or of full screen, and at a seek."""

import contextlib
import json
import subprocess
import time
from collections.abc import Callable, Iterator

from . import PROGRAMS, Word, campaign_replay, game, output, target_row, x_server

SIZES = [(1280, 720), (1920, 1080), (3840, 2160)]
LIMIT = 33  # milliseconds
STAGES = 7
MARKS = 50  # on the campaign's timeline: its stages, and the forms of their bosses

Size = tuple[int, int]


@contextlib.contextmanager
def window_manager() -> Iterator[None]:
    """With none, nobody grants a full screen, and SDL waits 100 ms for an answer."""
    with subprocess.Popen(["openbox", "--sm-disable"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as openbox:
        try:
            time.sleep(0.3)
            yield
        finally:
            openbox.terminate()


def tap(key: str, rest: float) -> None:
    output("xdotool", "key", key)
    time.sleep(rest)


def command(line: str) -> None:
    tap("grave", 0.05)
    output("xdotool", "type", "--delay", "4", line)
    tap("Return", 0.25)


def jump(size: Size) -> None:
    """To each stage and to a boss, then back by a rewind and a restart, and out to the title."""
    for stage in range(STAGES, 0, -1):
        command(f"stage {stage}")
    command("stage 1 breakwater.reactor")
    output("xdotool", "keydown", "r", "sleep", "0.2", "keyup", "r")
    tap("F2", 0.25)
    for key in "Escape", "Up", "Up", "Return":
        tap(key, 0.15)


def seek(size: Size) -> None:
    """To just before each stage and boss of the campaign, and on through its arrival at eight times the speed."""
    time.sleep(1.5)  # for it to be indexed
    output("xdotool", "key", "--delay", "60", "Down", *["Right"] * 5, *["Return"] * 3)
    for _ in range(MARKS):
        tap("Next", 0.27)


def resize(size: Size) -> None:
    """To a smaller window, to the full screen and back, and to the first size, at three places in the campaign."""
    window = output("xdotool", "search", "--onlyvisible", "--name", "^Ionwake$").split()[0]
    rest = 0.25 * size[1] / 1080
    time.sleep(1.5)  # for it to be indexed
    for _ in range(3):
        output("xdotool", "key", "--delay", str(size[0] * size[1] // 30000), *["Next"] * (MARKS // 3 - 1))
        output("xdotool", "windowsize", window, str(size[0] * 2 // 3), str(size[1] * 2 // 3), "sleep", str(rest))
        tap("F11", rest)
        tap("F11", rest)
        output("xdotool", "windowsize", window, str(size[0]), str(size[1]), "sleep", str(rest))


def longest(size: Size, options: list[Word], act: Callable[[Size], None]) -> tuple[float, float]:
    """Milliseconds: the most work in one frame, and the longest that the window went without a new picture."""
    program: list[Word] = [PROGRAMS / "ionwake", "--size", "%dx%d" % size, "--stats", *options]
    with game(["sh", "-c", 'exec "$@" >stats', "sh", *program]) as played:
        while not played.frames():
            time.sleep(0.05)
        time.sleep(0.3)
        act(size)
        shown = [frame.shown for frame in played.frames()]
        played.process.terminate()
        played.process.wait()
        worst = json.loads((played.home / "stats").read_text())["worst_ms"]
    return worst, max(after - before for before, after in zip(shown, shown[1:])) / 1e6


def measure() -> None:
    replay: list[Word] = ["--replay", campaign_replay()]
    works: list[tuple[str, list[Word], Callable[[Size], None]]] = [
        ("Stages, rewind, title", ["--stage", "1"], jump),
        ("Seeks, stages and bosses", replay, seek),
        ("Resizing and F11", replay, resize),
    ]
    for size in SIZES:
        with x_server(size), window_manager():
            for name, options, act in works:
                worst, wait = longest(size, options, act)
                waited = f"; longest between pictures {wait:.0f}" if options is replay else ""  # a menu may stand still
                target_row(f"{name} at {size[0]}x{size[1]}: longest frame, ms", f"{worst:.1f}{waited}", f"{LIMIT}",
                           worst <= LIMIT)
