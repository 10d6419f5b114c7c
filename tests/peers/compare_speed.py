"""The measurements of scripts/compare-speed: compare_speed.py PROGRAMS_FOLDER PEERS_FOLDER."""

import contextlib
import ctypes
import mmap
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS, PEERS = map(Path, sys.argv[1:])
IONWAKE = [PROGRAMS / "ionwake", "--size", "1280x720"]
TOOL = PROGRAMS / "ionwake-tool"
ROUNDS = 4
SCREEN = (1280, 1024)
SECONDS = 16  # of play that are measured


def row(work, text):
    print(f"{work:<50}{text}", flush=True)


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def figure(table, work):
    return float(re.search(rf"^{work} +([\d.]+)", table, re.M)[1])


def best_of(*measures):
    """The lowest result of each. They take turns, so that a busy spell on the machine favours none."""
    return [min(results) for results in zip(*([measure() for measure in measures] for _ in range(ROUNDS)))]


def compare_bullets():
    tables, limits = zip(*((output(TOOL, "bench"), output(PEERS / "bullet_limit")) for _ in range(ROUNDS)))
    print(min(tables, key=lambda table: figure(table, "1000 plain bullets")))
    for count in 1000, 10000:
        own = min(figure(table, f"{count} plain bullets") for table in tables)
        bare = min(float(re.search(rf"n={count} .* with replace (\S+)", limit)[1]) for limit in limits)
        row(f"{count} plain bullets, ns", f"{own}; bullet_limit {bare} ({own / bare:.2f} times as long)")


def compare_patterns():
    files = sorted(path for game in ("rrootage", "noiz2sa") for path in Path("/usr/share/games", game).rglob("*.xml"))
    lines = [line.split("\t") for line in output(PEERS / "bulletml_peer", "bench", *files).splitlines()[1:-1]]
    heavy = [line[8] for line in lines if int(line[4]) >= 0.9 * int(line[3]) > 0]
    for chosen in files, heavy:
        own, theirs = best_of(
            lambda: figure(output(TOOL, "bench", *chosen), f"{len(chosen)} patterns"),
            lambda: float(re.search(r"run (\S+) ms", output(PEERS / "bulletml_peer", "bench", *chosen))[1]))
        row(f"{len(chosen)} patterns, ms", f"{own}; libbulletml {theirs} ({theirs / own:.2f} times as fast)")


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


class Game:
    """A running game, with a home of its own and a log of the frames that it presents."""

    def __init__(self, stack, command):
        home = stack.enter_context(tempfile.TemporaryDirectory())
        self.log = Path(home, "frames")
        environment = {"DISPLAY": os.environ["DISPLAY"], "HOME": home, "SDL_AUDIODRIVER": "dummy",
                       "FRAME_CLOCK_LOG": self.log, "LD_PRELOAD": PEERS / "frame_clock.so"}
        self.began = time.monotonic_ns()
        self.pid = stack.enter_context(
            running(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)).pid

    def frames(self):
        """When each was presented, and the processor time of all threads by then."""
        return [tuple(map(int, line.split()[:2])) for line in self.log.read_text().splitlines()]

    def load(self, seconds):
        """Percent of a core."""
        def used():
            return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{self.pid}/task").glob("*/schedstat"))
        before = used()
        time.sleep(seconds)
        return (used() - before) / seconds / 1e7


@contextlib.contextmanager
def game(command):
    with contextlib.ExitStack() as stack:
        yield Game(stack, command)


def press(keys):
    """A key's name presses it, and a number waits."""
    for key in keys:
        if isinstance(key, str):
            output("xdotool", "key", "--delay", "150", key)
        time.sleep(0.5 if isinstance(key, str) else key)


def cost_in_play(name, command, keys, fire):
    with game(command) as played:
        time.sleep(2)
        output("xdotool", "search", "--onlyvisible", "--name", name, "windowfocus")  # there is no window manager
        press(keys)
        output("xdotool", "keydown", fire)
        first = len(played.frames())
        for way in ["Left", "Right", "Right", "Left"] * (SECONDS // 2):
            output("xdotool", "keydown", way, "sleep", "0.5", "keyup", way)
        frames = played.frames()[first:]
        output("import", "-window", "root", PEERS / f"{name}.png")
        output("xdotool", "keyup", fire)
    count = len(frames) - 1
    return (frames[-1][1] - frames[0][1]) / 1e6 / count, count * 1e9 / (frames[-1][0] - frames[0][0])


def compare_play():
    for name, command, keys, fire, (width, height) in [
        ("ionwake", IONWAKE, ["Return", "Return", 10], "space", (1280, 720)),
        ("starfighter", ["/usr/games/starfighter"], ["space", 1, "space", 1, "space", 2, "Escape", 2, "space", 2], "space", (800, 600)),
        ("kobo", [PEERS / "kobodl"], [1, *["Return"] * 5, 1], "Control_L", (648, 488)),
    ]:
        cost, rate = cost_in_play(name, command, keys, fire)
        row(f"{name} in play at {width}x{height}, CPU ms a frame",
            f"{cost:.2f}, or {cost * 1e6 / width / height:.2f} a megapixel, at {rate:.0f} frames a second")


def compare_start():
    commands = {"ionwake": IONWAKE, "chromium-bsu": ["/usr/games/chromium-bsu", "--window"]}
    times = {name: [] for name in commands}
    for _ in range(9):
        for name, command in commands.items():
            with game(command) as started:
                time.sleep(1)
                times[name].append((started.frames()[0][0] - started.began) / 1e6)
    for name, each in times.items():
        row(f"{name}, first frame, ms", f"median {statistics.median(each):.0f}, best {min(each):.0f}")


def measure_response(screen_file):
    """From the charge key's press until its row of the weapons panel changes on the X server's screen."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    key = x11.XKeysymToKeycode(display, ctypes.c_ulong(ord("c"))) & 255
    with open(screen_file, "rb") as file:
        screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    first_pixel = len(screen) - 4 * SCREEN[0] * SCREEN[1]

    def gauge():
        starts = (first_pixel + 4 * ((SCREEN[1] - 720) // 2 + y) * SCREEN[0] for y in range(590, 620, 2))
        return [screen[start + 4 * 80:start + 4 * 315] for start in starts]

    def send(down):
        xtest.XTestFakeKeyEvent(display, key, down, ctypes.c_ulong(0))
        x11.XFlush(display)

    delays = []
    with game([*IONWAKE, "--stage", "1"]) as played:
        time.sleep(2)
        for _ in range(50):
            before, began = gauge(), time.monotonic()
            send(True)
            while gauge() == before and time.monotonic() < began + 1:
                time.sleep(0.0002)
            delays.append((time.monotonic() - began) * 1000)
            send(False)
            time.sleep(0.1 + len(delays) / 3000)  # so that the presses fall all over a frame
        row("key to screen, ms", f"median {statistics.median(delays):.1f}, worst {max(delays):.1f}")
        press(["Escape", 3])
        row("paused, percent of a core", f"{played.load(8):.2f}")
        output("xdotool", "search", "--onlyvisible", "--name", "^Ionwake$", "windowunmap")
        time.sleep(1)
        row("minimised, percent of a core", f"{played.load(8):.2f}")


def main():
    compare_bullets()
    compare_patterns()
    with tempfile.TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % SCREEN, "-noreset", "-fbdir", folder]
        xvfb = subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            os.environ["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
            output("xdotool", "mousemove", "400", "400")  # inside every game's window
            compare_play()
            compare_start()
            measure_response(Path(folder, "Xvfb_screen0"))
        finally:
            xvfb.terminate()
            xvfb.wait()


main()
