"""From the start of the process to its first frame, beside Chromium B.S.U."""

import statistics
import time
from collections.abc import Sequence

from . import IONWAKE, Word, game, target_row, x_server


def first_frame(command: Sequence[Word]) -> float:
    with game(command) as started:
        time.sleep(1)
        return (started.frames()[0].shown - started.began) / 1e6


def measure() -> None:
    with x_server():
        rounds = [(first_frame(IONWAKE), first_frame(["/usr/games/chromium-bsu", "--window"])) for _ in range(9)]
    own, theirs = (statistics.median(times[i] for times in rounds) for i in (0, 1))
    target_row("To the title, ms", f"{own:.0f}; Chromium B.S.U. {theirs:.0f}", "half", own <= theirs / 2)
