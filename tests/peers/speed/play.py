"""Processor time a frame in the first stage, with sound, beside Starfighter and Kobo Deluxe."""

import time
from collections.abc import Sequence

from . import IONWAKE, PEERS, Word, game, output, press, row, target_row, x_server

SECONDS = 16  # of play that are measured


def cost_in_play(name: str, command: Sequence[Word], keys: Sequence[str | float], fire: str,
                 size: tuple[int, int]) -> float:
    """Milliseconds a frame a megapixel."""
    with game(command) as played:
        time.sleep(2)
        output("xdotool", "search", "--onlyvisible", "--name", name, "windowfocus")
        press(keys)
        output("xdotool", "keydown", fire)
        first = len(played.frames())
        for way in ["Left", "Right", "Right", "Left"] * (SECONDS // 2):
            output("xdotool", "keydown", way, "sleep", "0.5", "keyup", way)
        frames = played.frames()[first:]
        output("import", "-window", "root", PEERS / f"{name}.png")
        output("xdotool", "keyup", fire)
    count = len(frames) - 1
    cost = (frames[-1].used - frames[0].used) / 1e6 / count
    rate = count * 1e9 / (frames[-1].shown - frames[0].shown)
    a_megapixel = cost * 1e6 / size[0] / size[1]
    row(f"{name} in play at {size[0]}x{size[1]}, CPU ms a frame",
        f"{cost:.2f}, or {a_megapixel:.2f} a megapixel, at {rate:.0f} frames a second")
    return a_megapixel


def measure() -> None:
    with x_server():
        own = cost_in_play("ionwake", IONWAKE, ["Return", "Return", 10], "space", (1280, 720))
        cost_in_play("starfighter", ["/usr/games/starfighter"],
                     ["space", 1, "space", 1, "space", 2, "Escape", 2, "space", 2], "space", (800, 600))
        kobo = cost_in_play("kobo", [PEERS / "kobodl"], [1, *["Return"] * 5, 1], "Control_L", (648, 488))
    target_row("In play, CPU ms a frame a megapixel", f"{own:.2f}; Kobo Deluxe {kobo:.2f}", "no more", own <= kobo)
