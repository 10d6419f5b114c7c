"""The upgrades' emblems: a symbol, embossed on a six-sided badge."""

import numpy as np

from paint import blur, halo, image, polygon_mask, rgb, shade, stack
from sheets import Cells

SIDE = 144


def box(x, y, half_width, half_height):
    """A rectangle by its centre."""
    return [(x + i * half_width, y + j * half_height) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def arc(x, y, radius, start=0, end=360, steps=32):
    """Points round a circle, in degrees clockwise from up."""
    angles = np.radians(np.linspace(start, end, steps))
    return list(zip(x + radius * np.sin(angles), y - radius * np.cos(angles)))


def band(x, y, outer, inner, start=0, end=360):
    """A ring, or a part of one."""
    return arc(x, y, outer, start, end) + arc(x, y, inner, end, start)


def chevron(y):
    """An arrowhead that points up."""
    return [(0, y - 12), (26, y + 8), (26, y + 18), (0, y - 1), (-26, y + 18), (-26, y + 8)]


def rocket(x):
    """A missile that points up."""
    return [(x, -33), (x + 7, -20), (x + 7, 14), (x + 13, 28), (x - 13, 28), (x - 7, 14), (x - 7, -20)]


def placed(polygon, x=0, y=0, scale=1, turn=0):
    """A polygon scaled, turned clockwise by degrees, and then moved."""
    cos, sin = scale * np.cos(np.radians(turn)), scale * np.sin(np.radians(turn))
    return [(x + i * cos - j * sin, y + i * sin + j * cos) for i, j in polygon]


BOLT = [(10, -37), (-22, 6), (-3, 6), (-10, 37), (22, -8), (3, -8)]
CRAFT = [(0, -22), (6, -4), (20, 10), (20, 16), (0, 11), (-20, 16), (-20, 10), (-6, -4)]
ARROW = [(0, -14), (11, 0), (4, 0), (4, 12), (-4, 12), (-4, 0), (-11, 0)]

# A colour, and the polygons of a symbol in pixels from the centre.
SYMBOLS = {
    "hull": ("58c8ff", [[(0, -33), (27, -23), (25, 10), (0, 35), (-25, 10), (-27, -23)]]),
    "damage": ("ff8848", [chevron(-21), chevron(-3), chevron(15)]),
    "reload": ("a890ff", [rocket(-15), rocket(15)]),
    "charge": ("ffe060", [BOLT]),
    "bombs": ("48e0f0", [arc(-2, 7, 24), [(6, -20), (16, -30), (25, -21), (15, -10)]]),
    "magnet": ("ff7080", [band(0, 3, 28, 12, 90, 270), box(-20, -6, 8, 10), box(20, -6, 8, 10),
                          box(-20, -25, 8, 5), box(20, -25, 8, 5)]),
    "chain": ("ffc040", [band(-13, 11, 20, 12), band(13, -11, 20, 12)]),
    "mending": ("58f08c", [box(0, 0, 29, 10), box(0, 0, 10, 29)]),
    "tail_gun": ("58c8ff", [placed(CRAFT, y=-16), placed(ARROW, -12, 19, turn=200), placed(ARROW, 12, 19, turn=160)]),
    "broadside": ("ff8848", [placed(CRAFT, scale=0.8), placed(ARROW, -30, 0, turn=270), placed(ARROW, 30, 0, turn=90)]),
    "drones": ("a8c0ff", [placed(CRAFT, y=-10), placed(CRAFT, -24, 19, 0.55), placed(CRAFT, 24, 19, 0.55)]),
    "mines": ("48e0f0", [arc(0, 0, 19), *(placed(box(0, 0, 3, 33), turn=turn) for turn in (0, 60, 120))]),
    "ioniser": ("ffc040", [arc(0, 0, 9), band(0, 0, 23, 17), band(0, 0, 37, 32)]),
    "plough": ("58f08c", [placed(CRAFT, y=16), band(0, 8, 42, 34, -55, 55), band(0, 8, 28, 22, -50, 50)]),
    "alchemy": ("ffe060", [band(0, 6, 28, 22), placed(box(0, -31, 6, 6), y=6, turn=40), placed(BOLT, 0, 6, 0.5)]),
    "earthing": ("58f08c", [placed(BOLT, 0, -17, 0.6), box(0, 10, 28, 3), box(0, 21, 18, 3), box(0, 32, 8, 3)]),
    "siphon": ("ff7080", [placed(BOLT, -14, -4, 0.8), box(18, 12, 16, 5), box(18, 12, 5, 16)]),
    "piercing": ("ff8848", [placed(ARROW, 0, -24, 1.2), box(0, 10, 4.8, 26), band(0, 10, 23, 16, 30, 150),
                            band(0, 10, 23, 16, 210, 330)]),
    "jump": ("48e0f0", [arc(-29, 17, 9), arc(29, -17, 9), placed(BOLT, scale=0.7, turn=45)]),
}


def emblem(name):
    """The badge for one of SYMBOLS."""
    colour, polygons = SYMBOLS[name]
    rim, face = (polygon_mask(SIDE, SIDE, arc(0, 0, radius, steps=7)) for radius in (62, 54))
    symbol = polygon_mask(SIDE, SIDE, *polygons)

    def embossed(mask, tint):
        return image(tint * (0.3 + 0.7 * shade(5 * blur(mask, 1.8)))[..., None], mask)

    return Cells([stack(
        halo(rim, 3.5, colour, 0.9), embossed(rim - face, rgb("9aa8bc")), image("08121f", face),
        halo(symbol, 8, colour, 0.8), embossed(symbol, rgb(colour)),
    )])
