"""Plain bullets in whole ticks of the simulation, beside the bare loop of bullet_limit.c."""

from . import PEERS, ROUNDS, TOOL, figure, number, output, row


def measure() -> None:
    tables, limits = zip(*((output(TOOL, "bench"), output(PEERS / "bullet_limit")) for _ in range(ROUNDS)))
    print(min(tables, key=lambda table: figure(table, "1000 plain bullets")))
    for count in 1000, 10000:
        own = min(figure(table, f"{count} plain bullets") for table in tables)
        bare = min(number(rf"n={count} .* with replace (\S+)", limit) for limit in limits)
        row(f"{count} plain bullets, ns", f"{own}; bullet_limit {bare} ({own / bare:.2f} times as long)")
