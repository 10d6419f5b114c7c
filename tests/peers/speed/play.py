"""Processor time a frame in the first stage, with sound, beside Starfighter and Kobo Deluxe."""

import time
from collections.abc import Sequence
from pathlib import Path

from . import IONWAKE, PEERS, Game, Word, game, number, output, press, row, target_row, x_server

SECONDS = 16  # of play that are measured


def sound_time(played: Game) -> int:
    """Nanoseconds of processor time in all threads but the first. In play, only the sound's has work to do."""
    pid = played.process.pid
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in Path(f"/proc/{pid}/task").iterdir()
               if thread.name != str(pid))


def cost_in_play(name: str, command: Sequence[Word], keys: Sequence[str | float], fire: str) -> float:
    """Milliseconds a frame a megapixel. The screenshot that it leaves shows whether the game was still in play."""
    with game(command) as played:
        time.sleep(2)
        window = output("xdotool", "search", "--onlyvisible", "--name", name, "windowfocus", "getwindowgeometry")
        size = int(number(r"Geometry: (\d+)", window)), int(number(r"Geometry: \d+x(\d+)", window))
        press(keys)
        output("xdotool", "keydown", fire)
        first, sound_before = len(played.frames()), sound_time(played)
        for way in ["Left", "Right", "Right", "Left"] * (SECONDS // 2):
            output("xdotool", "keydown", way, "sleep", "0.5", "keyup", way)
        frames, sound = played.frames()[first:], sound_time(played) - sound_before
        output("import", "-window", "root", PEERS / f"{name}.png")
        output("xdotool", "keyup", fire)
    if sound == 0:
        raise RuntimeError(f"{name} played no sound")
    count = len(frames) - 1
    cost = (frames[-1].used - frames[0].used) / 1e6 / count
    rate = count * 1e9 / (frames[-1].shown - frames[0].shown)
    a_megapixel = cost * 1e6 / size[0] / size[1]
    row(f"{name} in play at {size[0]}x{size[1]}, CPU ms a frame",
        f"{cost:.2f}, or {a_megapixel:.2f} a megapixel, at {rate:.0f} frames a second; "
        f"{sound / 1e6 / count:.2f} is sound")
    return a_megapixel


def measure() -> None:
    with x_server():
        own = cost_in_play("ionwake", IONWAKE, ["Return", "Return", 10], "space")
        cost_in_play("starfighter", ["/usr/games/starfighter"],
                     ["space", 1, "space", 1, "space", 2, "Escape", 2, "space", 2], "space")
        kobo = cost_in_play("kobo", [PEERS / "kobodl"], [1, *["Return"] * 5, 1], "Control_L")
    target_row("In play, CPU ms a frame a megapixel", f"{own:.2f}; Kobo Deluxe {kobo:.2f}", "no more", own <= kobo)
