"""What flies in Caravan's stage: lanterns, kites and fireworks of paper and lacquer, the Lotus and the Dragon.

All are nose down.
"""

import numpy as np

from paint import bell, grid, image, ramp, stack, step
from relief import Field, Point, Relief, Stuff, along

PAPER = Stuff("c8c0b0", "fffaf0", 0.15, 0.12)
LACQUER = Stuff("8c1410", "e83820", 0.8)
FLAME = Stuff("c82010", "ffa030", 0.4, 0.15)
GOLD = Stuff("b07818", "ffdc70", 1)
INK = Stuff("101018", "303048", 0.8)
JADE = Stuff("0c6848", "48d898", 0.9)
SCALE = Stuff("d8c060", "109868", 0.9)
AZURE = Stuff("1848a8", "48a8f0", 0.6)
TEAK = Stuff("4c2410", "a06830", 0.3)
BRONZE = Stuff("28504c", "88b8a0", 1)
IVORY = Stuff("b8a070", "fff4d8", 0.7)
SILK = Stuff("e8a030", "c83818", 0.1, 0.3)
PETAL = Stuff("60c8b0", "f8fff4", 0.4, 0.15)
EMBER = Stuff("e06000", "fff0a0", 0.6, 0.9)


def polar(radius: float, degrees: float, z: float = 0, middle: tuple[float, float] = (0, 0)) -> Point:
    """A place so many degrees from straight down."""
    turn = np.radians(degrees)
    return middle[0] + radius * np.sin(turn), middle[1] + radius * np.cos(turn), z


def leaf(relief: Relief, root: Point, tip: Point, width: float, stuff: Stuff, belly: float = 0.4) -> None:
    """A pointed plate, widest at the share `belly` of its length."""
    x, y, z = along([root, tip], belly)
    across = np.array([root[1] - tip[1], tip[0] - root[0]])
    dx, dy = across * width / np.hypot(*across)
    relief.plate([[root, (x + dx, y + dy, z), tip], [tip, (x - dx, y - dy, z), root]], 0.25 * width, stuff)


def jewel(relief: Relief, at: Point, radius: float, stuff: Stuff = EMBER) -> None:
    """A stone in a gold setting."""
    relief.ring(at, radius * 1.15, radius * 0.3, GOLD)
    relief.dome(at, radius, stuff)


def enlarged(relief: Relief, factor: float) -> Field:
    """The finished frame, larger than it was sculpted. A relief has the samples for up to twice its size."""
    width, height = relief.size
    relief.size = 2 * round(width * factor / 2), 2 * round(height * factor / 2)
    return relief.lit()


def lantern(colours: dict[float, str]) -> Field:
    """A ribbed paper lantern, lit from within."""
    fittings = Relief(72, 96)
    for cap in (-25, 24):
        fittings.tube([(0, cap, 0), (9, cap, 0)], [4.5, 4.5], GOLD)
    fittings.tube([(0, 26, -2), (0, 37, -2)], [2, 2.5, 4], LACQUER, flutes=2)
    x, y = grid(72, 96)
    x, y = x * 36 / 29, y * 48 / 25
    out = (abs(x) ** 2.3 + abs(y) ** 2.3) ** (1 / 2.3)
    ribs = bell(np.sin(3.5 * np.arcsin((x / np.sqrt(1 - 0.8 * y.clip(-1, 1) ** 2)).clip(-1, 1)) + np.pi / 2), 0.33)
    light = (1 - 0.85 * out**1.6) * (1 - 0.4 * ribs)
    paper = image(ramp(light, colours), step(1.03, 0.97, out))
    frame: Field = stack(image("0c0408", 0.9 * step(1.11, 1.04, out)), paper, fittings.lit())
    return frame


def shell() -> Field:
    """A bundle of seven fireworks, from above."""
    body = Relief(80, 80, (1,), 6)
    body.ring((0, 0, 4), 29, 3, GOLD, 24)
    body.dome((0, 0, -8), 29, INK, 0.2)
    body.ring((0, 18, 4), 7.5, 2.4, PAPER)
    body.dome((0, 18, 2), 7, Stuff("1078e0", "a0f0ff", 0.6, 0.6))
    jewel(body, (0, 0, 6), 7)
    return body.lit()


def temple_bell() -> Field:
    """A bronze bell, from the side."""
    body = Relief(80, 88)
    body.ring((0, -29, 0), 6, 2.6, GOLD)
    body.plate([[(-29, 29, 0), (-20, 12, 0), (-28, -27, 0), (0, -27, 0)],
                [(0, -27, 0), (28, -27, 0), (20, 12, 0), (29, 29, 0)]], 16, BRONZE)
    body.tube([(0, 30, 12), (14, 30, 11), (27, 27, 4)], [4, 4], GOLD)
    body.tube([(0, 7, 15), (12, 7, 14), (22, 5, 6)], [1.8, 1.8], GOLD)
    for x, y, z in ((5, -14, 13), (14, -12, 11), (5, -4, 15), (15, -3, 12)):
        body.dome((x, y, z), 2.8, GOLD)
    jewel(body, (0, 17, 14), 4, AZURE)
    return body.lit()


def swallow() -> Field:
    """The commonest kite."""
    body = Relief(104, 104)
    leaf(body, (2, -4, -2), (17, -41, -2), 11, AZURE)
    body.plate([[(0, 18, 0), (32, 26, 0), (42, -10, 0)], [(42, -10, 0), (22, 2, 0), (0, -10, 0)]], 4, PAPER)
    body.tube([(0, 18, 4), (32, 26, 4), (42, -10, 2)], [4, 4, 1.5], AZURE)
    body.dome((20, 9, 3), 4.5, LACQUER, 0.5)
    body.tube([(0, -14, 4), (0, 24, 4)], [3, 8, 8, 6], PAPER)
    body.dome((0, 23, 6), 7.5, INK)
    body.tube([(0, 28, 6), (0, 37, 6)], [3, 0.8], GOLD)
    return body.lit()


def carp() -> Field:
    """A streamer shaped like a fish."""
    body = Relief(72, 112)
    leaf(body, (0, -22, -2), (17, -49, -2), 13, FLAME)
    leaf(body, (8, 20, -2), (30, 0, -2), 12, FLAME)
    body.tube([(0, -28, 0), (0, 30, 0)], [4, 10, 14, 15, 12], PAPER)
    for y, z in ((-16, 6), (-7, 9), (2, 11), (11, 12)):
        body.dome((0, y, z), 6, FLAME, 0.4)
        body.dome((z * 0.65, y + 4, z - 3), z * 0.45, FLAME, 0.5)
    jewel(body, (8, 30, 8), 3, INK)
    return body.lit()


def hawk() -> Field:
    """A fighting kite."""
    body = Relief(144, 120)
    for n in range(5):
        leaf(body, (6 + 7 * n, 12, n), polar(50 - 2 * n, 165 - 19 * n, n, (6 + 4 * n, 4)), 12, (GOLD, PAPER)[n % 2])
    body.tube([(0, 10, 8), (30, 30, 8), (64, 6, 6)], [6, 5, 1.5], LACQUER)
    body.tube([(0, -34, 8), (0, 28, 8)], [2, 9, 11, 7], INK)
    body.tube([(0, 28, 10), (0, 50, 10)], [6, 1], GOLD)
    jewel(body, (0, 4, 17), 5)
    return body.lit()


def crane() -> Field:
    """A white crane."""
    body = Relief(196, 144)
    for n in range(8):
        root = (6 + 6 * n, 6, n * 0.4)
        leaf(body, root, polar(30 + n, 178 - 11 * n, n * 0.4, root[:2]), 9, PAPER if n < 6 else INK)
    body.tube([(0, 2, 5), (26, 16, 5), (52, 6, 5)], [8, 6, 3], PAPER)
    body.tube([(2, -20, 0), (4, -60, 0)], [1.6, 1.2], GOLD)
    body.tube([(0, -28, 6), (0, 42, 6)], [4, 10, 8, 3, 3, 5], PAPER)
    body.dome((0, 42, 9), 3.5, LACQUER)
    body.tube([(0, 46, 6), (0, 61, 6)], [2.2, 0.7], GOLD)
    return body.lit()


def pinwheel() -> Field:
    """A wheel of six rockets and vanes."""
    body = Relief(152, 152, (1,), 6)
    body.plate([[(0, 10, 0), (34, 18, 0), (22, 56, 0)], [(22, 56, 0), (6, 38, 0), (-12, 40, 0)]], 6, AZURE)
    body.ring((0, 0, 3), 50, 3, GOLD, 36)
    body.tube([(-16, 54, 8), (16, 56, 8)], [7.5, 7.5], LACQUER, 3)
    body.tube([(18, 56, 9), (32, 57, 9)], [7, 1], GOLD)
    body.dome((-22, 54, 9), 4.5, EMBER)
    body.ring((0, 0, 8), 20, 5, INK, 12)
    jewel(body, (0, 0, 10), 12)
    return body.lit()


def peacock() -> Field:
    """A bird whose tail is a fan."""
    body = Relief(216, 176)
    hub = (0, 26)
    for reach, count, z in ((98, 5, 0), (66, 4, 8)):
        for n in range(count):
            turn = 180 - (n + 0.5) * 96 / count
            leaf(body, polar(8, turn, z, hub), polar(reach + 4, turn, z, hub), reach * 0.29, JADE, 0.85)
            jewel(body, polar(reach * 0.76, turn, z + 7, hub), reach * 0.062, AZURE)
    leaf(body, (4, 34, 18), (40, 8, 18), 18, GOLD)
    body.tube([(0, 10, 20), (0, 60, 20)], [10, 15, 8, 6, 8], AZURE)
    body.tube([(0, 64, 22), (0, 78, 22)], [4, 0.8], GOLD)
    jewel(body, (0, 24, 32), 6)
    return body.lit()


def junk() -> Field:
    """A flying ship, with battened sails spread to either side."""
    body = Relief(300, 260)
    for mast, reach, z in (((26, -14), 116, 0), ((20, 62), 72, 4)):
        battens = [polar(reach * (1 - 0.05 * n), 78 + 17 * n, z, mast) for n in range(6)]
        for near, far in zip(battens, battens[1:]):
            sag = along([along([near, far], 0.5), (*mast, z)], 0.1)
            body.plate([[(*mast, z), near], [near, sag, far]], 4, SILK)
        for tip in battens:
            body.tube([(*mast, z + 5), (*tip[:2], z + 3)], [2.6, 1.6], INK)
            body.dome(tip[:2] + (z + 4,), 3, GOLD)
    side: list[Point] = [(28, -104, 14), (48, -30, 14), (42, 60, 14), (8, 112, 14)]
    body.plate([side, [(-x, y, z) for x, y, z in side[::-1]]], 2, TEAK)
    body.tube([(x, y, 18) for x, y, _ in side], [6, 6, 4], LACQUER, 9)
    body.tube([(0, 100, 20), (0, 122, 20)], [9, 6, 1], GOLD, 3)
    for y in (-20, 10, 40):
        body.tube([(18, y, 22), (50, y + 8, 22)], [5.5, 4.5], BRONZE, 3)
    for x in range(3, 32, 6):
        body.tube([(x * 0.8, -76, 36), (x, -108, 24)], [3.4, 3.4], JADE)
        body.tube([(x * 0.8, -76, 36), (x, -44, 24)], [3.4, 3.4], JADE)
    body.tube([(0, -76, 40), (30, -76, 40)], [3, 3, 4.5], GOLD)
    jewel(body, (0, 8, 22), 12)
    jewel(body, (0, 66, 20), 7)
    return body.lit()


def lotus() -> Field:
    """The mid-boss's heart."""
    body = Relief(168, 168, (1,), 8)
    leaf(body, (0, 16, 0), (0, 78, 0), 40, JADE)
    leaf(body, polar(14, 22.5, 8), polar(64, 22.5, 8), 30, PETAL)
    body.ring((0, 0, 18), 31, 5, GOLD, 24)
    body.dome((0, 0, 12), 29, INK, 0.3)
    body.dome((0, 21, 19), 4, EMBER)
    jewel(body, (0, 0, 22), 12)
    return enlarged(body, 1.3)


def lotus_petal() -> Field:
    """Its hinge is the pivot."""
    body = Relief(100, 280)
    leaf(body, (0, -2, -4), (0, 134, -4), 80, GOLD, 0.55)
    leaf(body, (0, 4, 10), (0, 126, 10), 68, PETAL, 0.55)
    body.tube([(0, 8, 20), (0, 60, 30), (0, 116, 18)], [2.4, 1], GOLD)
    body.tube([(2, 14, 20), (24, 62, 28), (7, 102, 20)], [1.4, 0.8], JADE)
    jewel(body, (0, 74, 27), 6)
    return enlarged(body, 1.5)


def dragon_head() -> Field:
    """The boss, with antlers, mane and whiskers."""
    body = Relief(280, 280)
    for n in range(8):
        tip = polar(112 - 4 * n - 14 * (n % 2), 174 - 14 * n)
        body.tube([(8, -6, n % 2 * 4), (tip[0] * 0.9, tip[1] * 0.3, 2), tip], [12, 15, 8, 1], FLAME, flutes=2)
    body.tube([(20, 84, 16), (100, 130, 16), (60, 10, 16), (128, 44, 16)], [3.4, 2.6, 1.2], GOLD)
    for n in range(4):
        body.tube([(20, 40 + 13 * n, 10), (38 - n, 50 + 14 * n, 10)], [5, 0.8], IVORY)
        leaf(body, (26, 30 - 13 * n, 16), (68 - 3 * n, 8 - 20 * n, 16), 17, SCALE)
    body.tube([(0, -26, 12), (0, 78, 12)], [30, 40, 34, 22, 21, 25], JADE)
    for n in range(5):
        leaf(body, (0, 74 - 15 * n, 30 + 3 * n), (0, 46 - 15 * n, 30 + 3 * n), 17, SCALE)
    body.ring((14, 86, 27), 6.5, 3.2, GOLD)
    body.dome((14, 86, 26), 5, INK)
    body.tube([(10, 98, 10), (13, 116, 10)], [5, 0.8], IVORY)
    leaf(body, (12, 36, 39), (38, 10, 39), 17, EMBER)
    body.dome((24, 24, 42), 3.4, INK)
    body.tube([(8, 30, 44), (18, 6, 50), (54, -4, 40)], [4, 6.5, 1], GOLD, flutes=2)
    antler: list[Point] = [(16, -14, 44), (42, -50, 50), (22, -84, 50), (48, -126, 50)]
    body.tube(antler, [8, 6, 5, 1.2], IVORY, 9)
    body.tube([along(antler, 0.3), (56, -58, 50), (66, -84, 50)], [5, 1], IVORY)
    body.tube([along(antler, 0.6), (14, -88, 50), (12, -104, 50)], [4, 1], IVORY)
    jewel(body, (0, -10, 46), 9, AZURE)
    return enlarged(body, 1.25)


def dragon_coil(legs: bool) -> Field:
    """One length of the Dragon's scaly body."""
    body = Relief(240, 140)
    for fin in (-8, 18):
        body.tube([(24, fin + 8, -6), (48, fin, -6), (54, fin - 24, -6)], [10, 8, 1], FLAME, flutes=2)
    if legs:
        wrist: Point = (84, 14, 2)
        body.tube([(24, 0, 2), (74, -36, 2), wrist], [15, 10, 8], JADE, 7)
        for turn in (-25, 20, 65, 110):
            body.tube([wrist, polar(20, turn + 14, 4, wrist[:2]), polar(31, turn, 2, wrist[:2])], [6, 4.5, 0.8], GOLD)
    body.dome((0, 0, -4), 39, JADE, 0.5)
    for row in range(5):
        for x in range(row % 2 * 8, 33, 16):
            y, z = -18 + 13 * row - x * x / 110, 17 + 1.5 * row - x * x / 70
            leaf(body, (x, y + 8, z), (x * 1.08, y - 20, z), 19, SCALE, 0.5)
    for y in (-8, 26):
        body.tube([(0, y + 6, 28), (0, y - 24, 32)], [6, 5, 1], FLAME)
    return enlarged(body, 1.18)


def dragon_rib() -> Field:
    """The frame that a coil is built on."""
    body = Relief(80, 92)
    body.tube([(0, -34, 4), (0, 34, 4)], [6, 6], LACQUER, 5)
    for y in (-12, 18):
        body.tube([(0, y, 6), (22, y + 2, 4), (29, y - 18, 0)], [4, 3.4, 1.2], GOLD)
    return enlarged(body, 1.18)


def dragon_tail() -> Field:
    """A plume."""
    body = Relief(150, 240)
    for n in range(4):
        tip = polar(112 - 13 * n, 176 - 15 * n)
        body.tube([(0, 0, -n), (tip[0] * 0.1, tip[1] * 0.6, -n), tip], [6, 13, 9, 1], FLAME, flutes=2)
    body.tube([(0, 20, 8), (0, -56, 8)], [20, 13, 2], JADE, 7)
    return enlarged(body, 1.18)


def firework(seed: int) -> Field:
    """A white burst of thin streaks, for an effect to tint."""
    x, y = grid(192, 192)
    alpha = 0.5 * bell(np.hypot(x, y), 0.12)
    for n, (nudge, share) in enumerate(np.random.default_rng(seed).random((54, 2))):
        turn, reach = (n + nudge) * 2 * np.pi / 54, (0.92, 0.7, 0.48)[n % 3] * (0.88 + 0.12 * share)
        out, aside = (x * np.cos(turn) + y * np.sin(turn)) / reach, y * np.cos(turn) - x * np.sin(turn)
        alpha += bell(aside, 0.006 + 0.008 * out.clip(0, 1) ** 3) * step(0.3, 1, out) * step(1.03, 0.98, out)
    frame: Field = image("ffffff", np.round(alpha * 12) / 12)
    return frame
