"""What an author waits for at the command line: check, prove, verify and sim. These have no peer."""

import os
import tempfile
import time
from pathlib import Path

from . import ROOT, TOOL, Word, campaign_replay, output, row


def time_tool(work: str, *arguments: Word) -> None:
    before, began = os.times(), time.monotonic()
    output(TOOL, *arguments)
    used = sum(os.times()[2:4]) - sum(before[2:4])
    row(f"{work}, s", f"{time.monotonic() - began:.2f}, of processor time {used:.2f}")


def measure() -> None:
    example = ROOT / "examples/vespers"
    with tempfile.TemporaryDirectory() as folder:
        pack, proof = Path(folder, "pack"), Path(folder, "way.proof")
        pack.mkdir()
        (pack / "extra.wake").write_text("bullet extra { sprite orb  radius 3  strength 20 }\n")
        time_tool("check of the example pack", "check", example)
        time_tool("the same with --prove", "check", example, "--prove")
        time_tool("check of a pack over the whole campaign", "check", pack)
        time_tool("the same with --prove", "check", pack, "--prove")
        time_tool("prove of stage 1", "prove", "--stage", "1", "--out", proof)
        time_tool("prove of stage 7 on Insane", "prove", "--stage", "7", "--difficulty", "insane", "--out", proof)
        time_tool("prove of the mission Unarmed", "prove", "--mission", "unarmed", "--out", proof)
    time_tool("verify of the campaign", "verify", campaign_replay())
    for pilot in "novice", "bot", "ace":
        time_tool(f"sim of stage 2 by the {pilot}", "sim", "--stage", "2", "--pilot", pilot)
