"""What is sculpted in the Core: the Meridian, the Valve's cusps, two of the swarm, and the tunnel's own bones."""

import numpy as np

from paint import bell, blur, fractal, grid, image, ramp, step
from relief import Field, Point, Relief, Stuff, along

BONE = Stuff("8c8470", "d4c6a0")
OLD_BONE = Stuff("2c3454", "8890a0")
HORN = Stuff("2c3558", "e4d4ac", 0.55)
PLATE = Stuff("c8b890", "222e58", 0.6)
SHELL = Stuff("101830", "34497c", 0.8)
FLESH = Stuff("16204a", "2c4088", 0.7, veins="e08a20")
SINEW = Stuff("23356c", "4a66a8", 0.7)
WEB = Stuff("33589c", "0c1430", 0.15, veins="245c98")
STEEL = Stuff("4c5566", "7a8496", 0.9)
BRASS = Stuff("9a6a24", "f0c868", 1)
AMBER = Stuff("c84800", "ffd060", 0.6, 0.9)


def gem(relief: Relief, at: Point, radius: float) -> None:
    """An amber light in a dark socket."""
    relief.ring(at, radius * 1.15, radius * 0.34, SHELL)
    relief.dome(at, radius, AMBER)


def scute(relief: Relief, root: Point, tip: tuple[float, float], width: float, stuff: Stuff = PLATE) -> None:
    """A pointed plate, with a midrib like a leaf's."""
    x, y, z = root
    dx, dy = tip[0] - x, tip[1] - y
    wide = width / np.hypot(dx, dy)
    left, right = ((x + 0.15 * dx - hand * wide * dy, y + 0.15 * dy + hand * wide * dx, z) for hand in (-1, 1))
    relief.plate([[root, left, (*tip, z)], [(*tip, z), right, root]], 0.22 * width, stuff)
    relief.tube(
        [(x, y, z + 0.17 * width), (x + 0.4 * dx, y + 0.4 * dy, z + 0.26 * width), (*tip, z)], [0.06 * width, 0.6], BONE
    )


def mantle() -> Field:
    """The Meridian's body: webbed wings on a yoke of bone, round the socket of its heart."""
    body = Relief(1000, 580)
    wrist: Point = (150, -70, -26)
    tips: list[Point] = [
        (130, -268, -20),
        (275, -262, -20),
        (400, -208, -20),
        (478, -100, -20),
        (452, 40, -20),
        (330, 118, -20),
        (170, 150, -20),
    ]
    for near, far in zip([(0, -250, -20), *tips], tips):
        sag = along([along([near, far], 0.5), wrist], 0.3)
        body.plate([[(100, -60, -34), near], [near, sag, far]], 5, WEB)
    for x, y, z in tips:
        finger: list[Point] = [wrist, ((x + 150) / 2 + 26, (y - 70) / 2 - 26, -8), (x, y, z)]
        body.tube(finger, [13, 8, 7, 11, 6, 5, 1], HORN)
        gem(body, along(finger, 0.52)[:2] + (-4,), 3.5)
    body.plate([[(0, -170, -22), (260, -190, 0), (300, -40, 0)], [(300, -40, 0), (200, 90, 0), (0, 150, 0)]], 12, FLESH)
    for n in range(5):
        body.tube(
            [(300 - 14 * n, -60, -4), (280 - 34 * n, 110 - 16 * n, 4), (70, 96 - 26 * n, -6)],
            [8, 7],
            STEEL if n % 2 else SINEW,
            26,
        )
    for n in range(6):
        x = 112 + 30 * n
        body.tube(
            [(x - 20, -130, 8), (x + 52, -50, 26), (x + 26, 50 - 8 * n, 18), (x - 44 + 5 * n, 128 - 17 * n, 4)],
            [8, 10, 8, 5, 1],
            OLD_BONE,
        )
    for n in range(5):
        scute(body, (44 + 44 * n, -140 + 3 * n * n, 10 - n), (66 + 66 * n, -246 + 5 * n * n), 44, SHELL)
    yoke: list[Point] = [(20, -128, 30), (130, -110, 36), (220, -200, 40), (310, -80, 30)]
    body.tube(yoke, [30, 21, 19, 23, 32], BONE, flutes=2.5)
    for n in range(6):
        x, y, z = along(yoke, 0.2 + 0.125 * n)
        body.tube([(x, y - 12, z), (x + 4 + 3 * n, y - 48, z + 6), (x + 18 + 9 * n, y - 66, z)], [9, 6, 0.6], HORN)
        gem(body, (x, y + 2, z + 17), 4)
    for reach, drop, z in ((438, -158, 34), (446, -64, 38), (392, 22, 42)):
        scute(body, (286, -80, z), (reach, drop), 62)
    body.dome((310, -74, 52), 36, SHELL, 0.5)
    body.ring((310, -74, 58), 32, 7, BONE, 14)
    gem(body, (310, -74, 66), 15)
    body.tube([(34, -170, 44), (130, -190, 60), (128, -250, 56), (64, -280, 50)], [22, 16, 10, 1], HORN, 15)
    body.tube([(52, 84, 20), (120, 130, 30), (96, 190, 26), (44, 216, 20)], [17, 14, 8, 1], HORN, 12)
    for n in range(5):
        scute(body, (0, 108 + 19 * n, 24 - 3 * n), (50 - 8 * n, 134 + 19 * n), 20 - 2 * n)
    for n in range(3):
        scute(body, (6, -128 - 26 * n, 58 - 5 * n), (84 - 12 * n, -156 - 36 * n), 46)
        gem(body, (34, -142 - 30 * n, 72 - 5 * n), 7 - n)
    body.hands = (1,)
    body.tube([(0, 96, 30), (0, 226, 14)], [17, 13, 8, 1], BONE, 7)
    scute(body, (0, -214, 72), (0, -96), 50)
    gem(body, (0, -176, 86), 9)
    body.dome((0, 0, 20), 98, Stuff("080a18", "6a3408", 0, 0.5, "ffb040"), 0.05)
    body.ring((0, 0, 28), 92, 4, BRASS)
    body.ring((0, 0, 30), 105, 12, BONE, 28)
    return body.lit()


def heart(swell: float) -> Field:
    """The heart, whose fire shows the more as it swells."""
    flesh = Relief(280, 280, (1,))
    muscle = Stuff("16204e", "34509c", 0.7, veins="ffc050" if swell > 1 else "a85410")
    flesh.dome((0, 0, 4), 76 * swell, AMBER, 0.3)
    for x, lean, girth in ((-40, -84, 12), (-8, -34, 15), (28, 70, 18)):
        flesh.tube([(x, -40, 22), (x, -112, 34), (lean, -100, 10)], [girth + 2, girth, girth - 2], SINEW, 11)
    for n in range(11):
        spin = np.exp(2j * np.pi * n / 11) * swell
        apex = 1 + 0.3 * bell(n - 2.6, 1.1)
        fibre: list[Point] = [
            (place.real, place.imag, z)
            for place, z in ((22 * spin, 30), ((70 - 14j) * spin, 40), ((62 + 50j) * spin * apex, 6))
        ]
        flesh.tube(fibre, [4, 9, 13, 19, 13], muscle, flutes=1.5)
    flesh.ring((0, 0, 52), 26 * swell, 6, BRASS, 16)
    flesh.dome((0, 0, 48), 23 * swell**2, AMBER)
    return flesh.lit()


def arm(length: int, girth: float) -> Field:
    """Twin bones round a sinew, hanging from a knuckle."""
    limb = Relief(150, 2 * length + 70)
    limb.tube([(0, 0, 0), (0, length, 0)], [0.6 * girth, 0.8 * girth, 0.5 * girth], SINEW, 18)
    limb.tube(
        [(0.4 * girth, 6, 8), (1.05 * girth, length / 2, 14), (0.3 * girth, length - 6, 6)],
        [0.6 * girth, 0.34 * girth, 0.3 * girth, 0.5 * girth],
        BONE,
    )
    for n in range(3):
        y = length * (0.24 + 0.2 * n)
        limb.tube(
            [(0.7 * girth, y, 6), (1.5 * girth, y - 4, 8), ((2.1 - 0.25 * n) * girth, y - 30, 4)], [7, 4, 0.6], HORN
        )
    limb.hands = (1,)
    for n in range(4):
        gem(limb, (0, length * (0.34 + 0.14 * n), 0.66 * girth), 3.6)
    scute(limb, (0, -girth, 22), (0, 0.32 * length), 1.9 * girth)
    gem(limb, (0, 0, 22 + 0.52 * girth), 0.33 * girth)
    return limb.lit()


def scythe(hand: int) -> Field:
    """The last joint of an arm: a toothed blade that curves towards the middle."""
    blade = Relief(200, 520, (hand,))
    back: list[Point] = [(0, 0, 8), (66, 70, 14), (56, 180, 10), (0, 240, 4)]
    blade.plate([[(-16, 10, 0), (0, 0, 0)], back, [(0, 240, 0), (24, 160, 0), (10, 80, 0), (-16, 10, 0)]], 8, SHELL)
    for n in range(7):
        x, y, _ = along(back, 0.16 + 0.1 * n)
        blade.tube([(x, y, 8), (x - 22, y + 2, 10), (x - 50 + 3.5 * n, y + 24, 6)], [7, 5, 0.6], HORN)
    blade.tube(back, [17, 13, 11, 7, 0.8], BONE, flutes=1.5)
    blade.tube([(x + 1, y, z + 9) for x, y, z in back], [2, 2.4, 2, 1, 0.1], AMBER)
    blade.dome((0, 0, 16), 22, PLATE)
    gem(blade, (0, 0, 32), 8)
    return blade.lit()


def rib(hand: int) -> Field:
    """One of the ribs that close over the heart."""
    bone = Relief(130, 420, (hand,))
    path: list[Point] = [(0, 0, 0), (40, 50, 10), (36, 140, 10), (0, 190, 0)]
    bone.tube(path, [13, 10, 13, 9, 10, 6, 0.8], BONE, flutes=1.5)
    for t in (0.33, 0.64):
        x, y, z = along(path, t)
        bone.tube([(x, y, z), (x + 16, y + 4, z), (x + 22, y + 26, z)], [7, 4, 0.6], HORN)
    bone.dome((0, 0, 6), 16, SHELL)
    gem(bone, (0, 0, 17), 6)
    return bone.lit()


def eye() -> Field:
    """The mind: an eyeball in a corona of bone. Its iris is a sprite of its own."""
    corona = Relief(420, 420, (1,), 12)
    corona.tube([(90, 24, 0), (150, 40, 6), (196, 52, 0)], [15, 9, 0.8], HORN, 9)
    scute(corona, (88, 0, 10), (178, 0), 50, SHELL)
    scute(corona, (76, 0, 22), (146, 0), 40)
    gem(corona, (108, 0, 34), 5)
    corona.tube([(96, 26, 30), (76, 22, 48), (58, 12, 50)], [8, 6, 0.8], HORN)
    corona.turns = 1
    corona.dome((0, 0, 0), 124, FLESH, 0.15)
    corona.ring((0, 0, 30), 80, 7, BRASS, 36)
    corona.dome((0, 0, 24), 76, Stuff("5a70b0", "f4f0e4", 1, veins="603000"), 0.4)
    return corona.lit()


def iris() -> Field:
    """It looks down, so that it follows a ship when it is turned as a limb."""
    x, y = grid(130, 130)
    y = y - 0.22
    out = np.hypot(x, y) / 0.68
    fibres = fractal(9 * x / (out + 0.01), 9 * y / (out + 0.01), 3, 3)
    colour = ramp(out + 0.3 * fibres, {0.2: "fffbe0", 0.5: "ffc040", 0.85: "d05808", 1.05: "401400"})
    pupil = step(0.9, 1.1, abs(x) / 0.13 + (y / 0.52) ** 2)
    frame: Field = image(colour * (pupil * step(1, 0.88, out))[..., None], step(1.03, 0.98, out))
    return frame


def plume() -> Field:
    """The outer joint of one of the mind's rays: a feather of bone with a burning quill."""
    feather = Relief(150, 470)
    for n in range(8):
        scute(
            feather,
            (2, 14 + 21 * n, 10 - 1.5 * n),
            (58 * np.sin(0.9 + 0.27 * n), 70 + 20 * n),
            22,
            SHELL if n % 2 else PLATE,
        )
    feather.hands = (1,)
    feather.tube([(0, 0, 14), (0, 222, 6)], [11, 8, 6, 0.8], BRASS, 14)
    feather.tube([(0, 20, 22), (0, 196, 10)], [3, 3, 1], AMBER)
    feather.dome((0, 0, 18), 17, PLATE)
    gem(feather, (0, 0, 30), 7)
    return feather.lit()


def halo() -> Field:
    """A graduated circle, as on an armillary sphere."""
    circle = Relief(600, 600, (1,), 24)
    circle.tube([(236, 0, 4), (288, 0, 4)], [1, 5, 3, 0.5], BRASS)
    circle.dome((247, 32.5, 2), 4, AMBER)
    circle.turns = 1
    for radius, girth in ((240, 2.5), (258, 4)):
        circle.ring((0, 0, 0), radius, girth, BRASS)
    return circle.lit()


def cusp(hand: int) -> Field:
    """A leaf of the Valve: a web on a spar, with fingers on its downstream side."""
    leaf = Relief(290, 800, (hand,))
    spar: list[Point] = [(0, 0, 10), (-34, 120, 16), (-30, 270, 14), (0, 380, 6)]
    tips: list[Point] = [(112 * np.sin(1.2 + 0.27 * n), 44 + 54 * n, 0) for n in range(6)]
    for n, (near, far) in enumerate(zip(tips, [*tips[1:], (0, 380, 0)])):
        root, after = along(spar, 0.14 * n), along(spar, 0.14 * n + 0.2)
        leaf.plate(
            [[(*root[:2], -6), near], [near, along([along([near, far], 0.5), root], 0.25), far], [far, after]], 4, WEB
        )
        leaf.tube([root, (near[0] * 0.6, near[1] - 40, 12), near], [10, 6, 7, 4, 0.8], HORN)
        gem(leaf, (*root[:2], root[2] + 17 - 1.7 * n), 4.5)
    leaf.tube(spar, [24, 18, 15, 10, 1], BONE, 9, 1.5)
    leaf.dome((0, 0, 16), 32, SHELL)
    leaf.ring((0, 0, 28), 27, 6, BONE, 12)
    gem(leaf, (0, 0, 40), 11)
    return leaf.lit()


def ray(stroke: int) -> Field:
    """A broad swimmer, at one point in the stroke of its wings."""
    fish = Relief(270, 220)
    tips: list[Point] = [
        ((122 - 9 * abs(stroke - 1)) * np.cos(0.34 * n), 10 - 26 * n + 13 * (stroke - 1) * (1 - n / 4), 0)
        for n in range(4)
    ]
    for near, far in zip(tips, [*tips[1:], (0, -56, 0)]):
        fish.plate(
            [[(0, 22, -6), near], [near, along([along([near, far], 0.5), (0, 0, 0)], 0.2), far]],
            4,
            Stuff("4a74b4", "1c3068"),
        )
        fish.tube([(10, 14, 6), (near[0] * 0.7, near[1] + 34, 10), near], [7, 4.5, 3, 0.8], BONE)
    fish.tube([(14, 26, 10), (36, 48, 12), (12, 72, 8)], [8, 6, 0.8], HORN)
    scute(fish, (4, 30, 14), (46, -22), 34)
    fish.hands = (1,)
    fish.tube([(0, 10, 14), (0, -50, 10), (9 * (stroke - 1), -100, 4)], [17, 12, 6, 1], BONE, 10)
    gem(fish, (0, 18, 28), 12)
    return fish.lit()


def lancet() -> Field:
    """A sniper, which is mostly sting."""
    sting = Relief(110, 140)
    for n in range(3):
        sting.tube([(6, -2 - 8 * n, 0), (34 - 4 * n, -6 * n, 4), (44 - 13 * n, -30 - 13 * n, 0)], [7, 5, 0.8], HORN)
    scute(sting, (8, -18, 6), (15, 34), 18, SHELL)
    sting.hands = (1,)
    sting.tube([(0, -30, 8), (0, 62, 6)], [7, 14, 6, 3, 0.6], BONE, 8)
    gem(sting, (0, -6, 19), 8)
    return sting.lit()


def vault() -> Field:
    """A pair of the ribs that roof the tunnel, with torn membrane at their roots. They do not meet."""
    roof = Relief(550, 200)
    arch: list[Point] = [(256, 70, 0), (230, -10, 10), (160, -56, 14), (84, -60, 10)]
    roof.plate(
        [[(250, -70, -10), (250, 60, 0)], [(250, 60, 0), (140, -40, 0)], [(140, -40, 0), (220, -20, 0), (250, -70, 0)]],
        3,
        WEB,
    )
    roof.tube(arch, [0.1, 15, 12, 13, 9, 6, 0.6], BONE, flutes=1.5)
    for t in (0.3, 0.5, 0.7):
        x, y, z = along(arch, t)
        roof.tube([(x, y, z), (x - 14, y + 14, z), (x - 34, y + 18, z)], [6, 3, 0.5], HORN)
    return roof.lit()


def ganglion(seed: int) -> Field:
    """A knot of glowing nerves, white for a sky to tint."""
    x, y = grid(160, 160)
    out = np.hypot(x, y)
    nerves = bell(fractal(1.1 * x / (out + 0.25) + seed, 1.1 * y / (out + 0.25), seed, 4), 0.035)
    light = (0.75 * nerves + 1.2 * blur(nerves, 4)) * step(1, 0.1, out) + bell(out, 0.2)
    frame: Field = image("ffffff", np.round(light.clip(0, 1) * 24) / 24)
    return frame


def membrane() -> Field:
    """A veined film, white for a sky to tint."""
    x, y = grid(256, 128)
    film = step(0, 0.3, 1 - np.hypot(x, y) * 1.15 + 0.4 * fractal(2 * x, y, 4, 3)) * step(1, 0.9, np.hypot(x, y))
    veins = bell(fractal(3 * x, 2.4 * y, 5, 3), 0.04)
    frame: Field = image("ffffff", np.round((film * (0.3 + 0.5 * veins) + 1.6 * film * (1 - film)) * 16) / 16)
    return frame
