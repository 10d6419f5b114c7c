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


# A colour, and the polygons of a symbol in pixels from the centre.
SYMBOLS = {
    "hull": ("58c8ff", [[(0, -33), (27, -23), (25, 10), (0, 35), (-25, 10), (-27, -23)]]),
    "damage": ("ff8848", [chevron(-21), chevron(-3), chevron(15)]),
    "reload": ("a890ff", [rocket(-15), rocket(15)]),
    "charge": ("ffe060", [[(10, -37), (-22, 6), (-3, 6), (-10, 37), (22, -8), (3, -8)]]),
    "bombs": ("48e0f0", [arc(-2, 7, 24), [(6, -20), (16, -30), (25, -21), (15, -10)]]),
    "magnet": ("ff7080", [band(0, 3, 28, 12, 90, 270), box(-20, -6, 8, 10), box(20, -6, 8, 10),
                          box(-20, -25, 8, 5), box(20, -25, 8, 5)]),
    "chain": ("ffc040", [band(-13, 11, 20, 12), band(13, -11, 20, 12)]),
    "mending": ("58f08c", [box(0, 0, 29, 10), box(0, 0, 10, 29)]),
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
