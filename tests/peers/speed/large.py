"""The heaviest ten seconds of the campaign at 3840x2160, drawn in software with no window."""

from . import TOOL, campaign_replay, figure, number, output, target_row

LIMIT = 8  # ms


def measure() -> None:
    # The ace's lightning, chains and medals on Insane are the most that the campaign puts on the screen.
    table = output(TOOL, "bench", "--replay", campaign_replay("ace", "insane"), "--size", "3840x2160", "--heaviest")
    tick = int(number(r"from tick (\d+)", table))
    median, slow = (figure(table, f"heaviest ten seconds, from tick {tick}: {name}")
                    for name in ("median", "99th percentile"))
    target_row("The heaviest ten seconds at 3840x2160, 99th percentile, ms",
               f"{slow:.1f}, with a median of {median:.1f}, from tick {tick}", str(LIMIT), slow <= LIMIT)
