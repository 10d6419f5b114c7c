"""Compares ionwake-tool trace-bulletml with libbulletml: compare_bulletml.py TOOL PEER FILE...

A pattern matches if, in each of 600 ticks, both have the same bullets, by their order of firing, within a pixel of each
other. A bullet that only one has is allowed within a pixel of the field's edge, where rounding decides when it leaves.
"""
import math
import subprocess
import sys

TICKS = "600"


def trace(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    ticks = []
    for line in result.stdout.splitlines():
        first, x, y = line.split()
        if first == "tick":
            ticks.append({})
        else:
            ticks[-1][int(first)] = (float(x), float(y))
    return ticks, result.stderr.strip() if result.returncode else None


def compare(ours, theirs):
    """Returns what differs first or None, the greatest distance, and whether the edge was ever allowed for."""
    worst, allowed = 0.0, False
    for tick, (a, b) in enumerate(zip(ours, theirs, strict=True), 1):
        for number in a.keys() | b.keys():
            if number in a and number in b:
                worst = max(worst, math.dist(a[number], b[number]))
                if worst > 1:
                    return f"tick {tick}: bullet {number} is at {a[number]}, not {b[number]}", worst, allowed
            else:
                x, y = a.get(number) or b[number]
                allowed = True
                if min(x, 480 - x, y, 640 - y) > 1:
                    return f"tick {tick}: only {'we have' if number in a else 'it has'} bullet {number}", worst, allowed
    return None, worst, allowed


def main(tool, peer, *files):
    firing = matching = strictly = 0
    furthest = 0.0
    for file in files:
        theirs, refusal = trace(peer, "trace", file, TICKS)
        if refusal or not any(theirs):
            print(f"{file}: {refusal or 'fires nothing'} in libbulletml")
            continue
        firing += 1
        ours, fault = trace(tool, "trace-bulletml", file, TICKS)
        difference, worst, allowed = (fault, 0, False) if fault else compare(ours, theirs)
        if difference:
            print(f"{file}: {difference}")
        else:
            matching += 1
            strictly += not allowed
            furthest = max(furthest, worst)
    print(f"{matching} of the {firing} patterns that fire match, within {furthest:.3f} pixels; {strictly} need no allowance")
    return matching < 0.97 * firing


sys.exit(main(*sys.argv[1:]))
