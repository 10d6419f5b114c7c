"""The BulletML patterns of rRootage and Noiz2sa, beside libbulletml."""

from collections.abc import Sequence
from pathlib import Path

from . import PEERS, TOOL, Word, best_of, figure, number, output, target_row


def compare(files: Sequence[Word], times: int) -> None:
    own, theirs = best_of(lambda: figure(output(TOOL, "bench", *files), f"{len(files)} patterns"),
                          lambda: number(r"run (\S+) ms", output(PEERS / "bulletml_peer", "bench", *files)))
    target_row(f"{len(files)} BulletML patterns, ms", f"{own}; libbulletml {theirs} ({theirs / own:.2f} times as fast)",
               f"{times} times", theirs >= times * own)


def measure() -> None:
    files = sorted(path for game in ("rrootage", "noiz2sa") for path in Path("/usr/share/games", game).rglob("*.xml"))
    lines = [line.split("\t") for line in output(PEERS / "bulletml_peer", "bench", *files).splitlines()[1:-1]]
    compare(files, 2)
    compare([line[8] for line in lines if int(line[4]) >= 0.9 * int(line[3]) > 0], 3)
