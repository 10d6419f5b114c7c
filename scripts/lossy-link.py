#!/usr/bin/env python3
"""A bad network on loopback, for trying online play.

It prints a port of 127.0.0.1. What is sent there goes on to PORT, and the answers come back, but late, out of order,
twice, damaged or not at all. Give the first port to a guest's --via. It runs until it is stopped.
"""
import argparse
import heapq
import random
import select
import socket
import time


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("port", type=int, metavar="PORT", help="of the host or the relay, on 127.0.0.1")
    parser.add_argument("--round-trip", type=float, default=100, metavar="MS")
    parser.add_argument("--jitter", type=float, default=15, metavar="MS", help="more or less, each way")
    parser.add_argument("--loss", type=float, default=5, metavar="PERCENT", help="each way; a fifth of it is damage")
    parser.add_argument("--repeats", type=float, default=2, metavar="PERCENT")
    parser.add_argument("--outage", type=float, nargs=2, default=(0, 0), metavar=("AT", "FOR"),
                        help="in seconds, from the first datagram")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def spoil(data: bytes, chance: random.Random, options: argparse.Namespace) -> list[tuple[float, bytes]]:
    """The copies of a datagram that arrive, each with its delay in seconds."""
    copies = []
    for _ in range(2 if chance.uniform(0, 100) < options.repeats else 1):
        copy = bytearray(data)
        if chance.uniform(0, 100) < options.loss:
            if not copy or chance.random() < 0.8:
                continue
            copy[chance.randrange(len(copy))] ^= 1
        copies.append(((options.round_trip / 2 + chance.uniform(-options.jitter, options.jitter)) / 1000, bytes(copy)))
    return copies


def main() -> None:
    options = parse_arguments()
    chance = random.Random(options.seed)
    front, back = (socket.socket(socket.AF_INET, socket.SOCK_DGRAM) for _ in range(2))
    front.bind(("127.0.0.1", 0))
    back.bind(("127.0.0.1", 0))
    print(front.getsockname()[1], flush=True)
    guest = ("127.0.0.1", 0)
    began = None
    under_way: list[tuple[float, bool, bytes]] = []  # when it is due, and whether it is for the guest
    while True:
        wait = max(0.0, under_way[0][0] - time.monotonic()) if under_way else None
        for ready in select.select([front, back], [], [], wait)[0]:
            data, sender = ready.recvfrom(2048)
            now = time.monotonic()
            began = began or now
            guest = sender if ready is front else guest
            if not 0 <= now - began - options.outage[0] < options.outage[1]:
                for delay, copy in spoil(data, chance, options):
                    heapq.heappush(under_way, (now + delay, ready is back, copy))
        while under_way and under_way[0][0] <= time.monotonic():
            _, for_guest, data = heapq.heappop(under_way)
            if for_guest:
                front.sendto(data, guest)
            else:
                back.sendto(data, ("127.0.0.1", options.port))


if __name__ == "__main__":
    main()
