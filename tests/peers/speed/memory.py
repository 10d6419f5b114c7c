"""Peak memory of the real program, with sound, while the bot flies a whole campaign and while that is replayed."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import IONWAKE, TOOL, Word, campaign_replay, game, number, output, target_row, x_server

LIMIT = 64  # MiB
STEP = 10**9 // 60 + 1  # nanoseconds: a tick a frame, as on a player's screen


def peak(arguments: Sequence[Word], ticks: int) -> float:
    """MiB. The game is hurried along, and does not sleep between frames."""
    command = [*IONWAKE, "--renderer", "software", "--quit-after", str(ticks), *arguments]
    with game(command, FRAME_CLOCK_STEP=str(STEP)) as played:
        highest = 0.0
        while played.process.poll() is None:
            status = Path(f"/proc/{played.process.pid}/status").read_text()
            highest = number(r"^VmHWM:\s+(\d+)", status) / 1024 if "VmHWM" in status else highest
            time.sleep(0.02)
        if played.process.returncode != 0:
            raise RuntimeError(f"{command} ended with {played.process.returncode}")
    return highest


def measure() -> None:
    ticks = int(number(r'"ticks":(\d+)', output(TOOL, "verify", campaign_replay())))
    games: list[list[Word]] = [["--pilot", "bot"], ["--replay", campaign_replay()]]
    with x_server(), ThreadPoolExecutor() as pool:
        flown, watched = pool.map(lambda arguments: peak(arguments, ticks), games)
    target_row("Peak memory over a campaign at 1280x720, MiB", f"{flown:.1f} flown, {watched:.1f} as a replay",
               str(LIMIT), max(flown, watched) <= LIMIT)
