"""What the sections of scripts/compare-speed share: running programs and games, and printing results."""

import contextlib
import functools
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

Word = str | Path  # of a command line

ROOT = Path(__file__).resolve().parents[3]
PROGRAMS = Path(os.environ.get("IONWAKE_PROGRAMS", ROOT / "build/release/bin"))
PEERS = ROOT / "build/peers"  # the peers' programs, and all that a run leaves behind
IONWAKE: list[Word] = [PROGRAMS / "ionwake", "--size", "1280x720"]
TOOL = PROGRAMS / "ionwake-tool"
SCREEN = (1280, 1024)
ROUNDS = 4


def row(work: str, text: str) -> None:
    """Prints a figure that has no target."""
    print(f"{work:<62}{text}", flush=True)


def target_row(work: str, text: str, target: str, met: bool) -> None:
    """Prints a figure, with its peer's in `text`, and whether it meets its target."""
    row(work, f"{text}. Target: {target}: {'met' if met else 'MISSED'}")


def output(*command: Word) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def number(pattern: str, text: str) -> float:
    """The first group of the pattern's first match, where ^ is the start of any line."""
    match = re.search(pattern, text, re.M)
    if not match:
        raise ValueError(f"nothing matches {pattern} in:\n{text}")
    return float(match[1])


def figure(table: str, work: str) -> float:
    """The first number in a row of `ionwake-tool bench`."""
    return number(rf"^{work} +([\d.]+)", table)


def best_of(*measures: Callable[[], float]) -> list[float]:
    """The lowest result of each. They take turns, so that a busy spell on the machine favours none."""
    return [min(results) for results in zip(*([measure() for measure in measures] for _ in range(ROUNDS)))]


@functools.cache
def campaign_replay(pilot: str = "bot", difficulty: str = "normal") -> Path:
    """A pilot's whole campaign. It is recorded again only when the content has changed."""
    replay = PEERS / f"{pilot}-{difficulty}.replay"
    changed = max(path.stat().st_mtime for path in (ROOT / "assets/content").iterdir())
    if not replay.exists() or replay.stat().st_mtime < changed:
        output(TOOL, "sim", "--pilot", pilot, "--difficulty", difficulty, "--record", replay)
    return replay


@contextlib.contextmanager
def x_server(size: tuple[int, int] = SCREEN) -> Iterator[Path]:
    """Sets DISPLAY to a new Xvfb with no window manager, and yields the file that holds its screen."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % size, "-noreset", "-fbdir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
            try:
                assert xvfb.stdout
                os.environ["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
                output("xdotool", "mousemove", "400", "400")  # inside every game's window
                yield Path(folder, "Xvfb_screen0")
            finally:
                xvfb.terminate()


class Frame(NamedTuple):
    shown: int  # nanoseconds, by time.monotonic_ns()
    used: int  # nanoseconds of processor time by then, of all threads


class Game(NamedTuple):
    process: subprocess.Popen[bytes]
    home: Path
    began: int  # by time.monotonic_ns()

    def frames(self) -> list[Frame]:
        """Those that it has presented so far."""
        log = self.home / "frames"
        lines = log.read_text().split("\n")[:-1] if log.exists() else []
        return [Frame(*map(int, line.split())) for line in lines]

    def load(self, seconds: float) -> float:
        """Percent of a core."""
        def used() -> int:
            threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
            return sum(int(path.read_text().split()[0]) for path in threads)
        before = used()
        time.sleep(seconds)
        return (used() - before) / seconds / 1e7


@contextlib.contextmanager
def game(command: Sequence[Word], **variables: str) -> Iterator[Game]:
    """Runs a game with an empty home, SDL's dummy sound driver and frame_clock.c, and kills it afterwards."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"DISPLAY": os.environ["DISPLAY"], "HOME": home, "SDL_AUDIODRIVER": "dummy",
                       "FRAME_CLOCK_LOG": f"{home}/frames", "LD_PRELOAD": str(PEERS / "frame_clock.so"), **variables}
        began = time.monotonic_ns()
        with subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as process:
            try:
                yield Game(process, Path(home), began)
            finally:
                process.kill()


def press(keys: Sequence[str | float]) -> None:
    """A key's name presses it, and a number waits for so many seconds."""
    for key in keys:
        if isinstance(key, str):
            output("xdotool", "key", "--delay", "150", key)
        time.sleep(0.5 if isinstance(key, str) else key)
