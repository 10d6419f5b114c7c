"""From the start of the process to a complete title, and to a complete frame of play, beside Chromium B.S.U."""

import shutil
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from . import IONWAKE, PEERS, Game, Word, campaign_replay, game, row, target_row, x_server

OWN = [*IONWAKE, "--renderer", "software"]  # whose frames can be looked at
CHROMIUM = ["/usr/games/chromium-bsu", "--window"]
WIDTH, HEIGHT = 1280, 720
STAGES = 7
LATER = 40  # frames, by which anything that the first was missing has come


def await_frames(started: Game, count: int) -> None:
    while len(started.frames()) < count:
        if started.process.poll() is not None:
            raise RuntimeError(f"{started.process.args!r} ended with {started.process.returncode}")
        time.sleep(0.2)  # so seldom that it takes nothing from the start


def first_frame(command: Sequence[Word]) -> float:
    """Milliseconds."""
    with game(command) as started:
        await_frames(started, 1)
        return (started.frames()[0].shown - started.began) / 1e6


def greens(shot: Path) -> bytes:
    """The green of each pixel of a 24-bit BMP."""
    return shot.read_bytes()[-3 * WIDTH * HEIGHT:][1::3]


def title_is_complete(first: bytes, later: bytes, last: bytes) -> bool:
    """All that is bright and stands still in front of the demonstration is there: the logo, the menu and the panels."""
    steady = [i for i, green in enumerate(later) if green > 128 and green == last[i]]
    return sum(first[i] > 96 for i in steady) > 0.97 * len(steady) > 0


def play_is_complete(first: bytes, later: bytes, _: bytes) -> bool:
    """No square of the field or the panels has black in it that is gone a moment later, or is far darker."""
    side = 180

    def is_lit(x: int, y: int) -> bool:
        before, after = (b"".join(picture[at:at + side] for at in range(y * WIDTH + x, (y + side) * WIDTH, WIDTH))
                         for picture in (first, later))
        return before.count(0) <= after.count(0) + side * side // 20 and sum(before) > sum(after) / 4
    return all(is_lit(x, y) for y in range(0, HEIGHT, side) for x in range(10, WIDTH - side, side))


def looks_complete(name: str, arguments: Sequence[Word], judge: Callable[[bytes, bytes, bytes], bool]) -> bool:
    """Also leaves the first frame in build/peers."""
    with game([*OWN, *arguments], FRAME_CLOCK_SHOTS=str(LATER)) as started:
        await_frames(started, 2 * LATER + 1)
        shutil.copy(started.home / "0.bmp", PEERS / f"first frame of {name}.bmp")
        return judge(*(greens(started.home / f"{frame}.bmp") for frame in (0, LATER, 2 * LATER)))


def measure() -> None:
    games: dict[str, list[Word]] = {f"stage {number}": ["--stage", str(number)] for number in range(1, STAGES + 1)}
    games["a late checkpoint"] = ["--stage", "6", "--checkpoint", "heart"]
    games["a campaign's replay"] = ["--replay", campaign_replay()]
    with x_server():
        title_complete = looks_complete("the title", [], title_is_complete)
        incomplete = [name for name, words in games.items() if not looks_complete(name, words, play_is_complete)]
        times: dict[str, list[float]] = {name: [] for name in ("peer", "title", *games)}
        for _ in range(3):  # in turns, so that a busy spell on the machine favours none
            for turn, (name, words) in enumerate(games.items()):
                times[name].append(first_frame([*OWN, *words]))
                if turn % 3 == 0:
                    times["title"].append(first_frame(OWN))
                    times["peer"].append(first_frame(CHROMIUM))
    median = {name: statistics.median(each) for name, each in times.items()}
    peer, title, worst = median["peer"], median["title"], max(median[name] for name in games)
    target_row("To the title, ms", f"{title:.0f}{'' if title_complete else ', INCOMPLETE'}; Chromium B.S.U. {peer:.0f}",
               "half", title_complete and title <= peer / 2)
    for name in games:
        row(f"To the first frame of {name}, ms", f"{median[name]:.0f}{', INCOMPLETE' if name in incomplete else ''}")
    target_row("To the first frame of play, the slowest of those, ms", f"{worst:.0f}; Chromium B.S.U. {peer:.0f}",
               "no later", not incomplete and worst <= peer)
