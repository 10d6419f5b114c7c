"""The Station's sprites: its black and gold guard, their shields, and two bullets."""

from functools import partial

import numpy as np

import bullets
from catalogue import Sprite, model, schematics, smooth
from paint import bell, grid, image, noise, ramp, step
from sheets import Cells
from studio import animated, still, turning

SOURCE = "station.pov"


def nought():
    """A bullet shaped like an O."""
    radius = np.hypot(*grid(40, 40))
    return bullets.bullet(np.minimum(abs(radius - 0.38) * 1.75, 0.66 + radius**3), "ff6cc8", "f0108a")


def cross():
    """A bullet shaped like an X."""
    x, y = grid(40, 40)
    along, across = (abs(x) + abs(y)) / 2**0.5, abs(abs(x) - abs(y)) / 2**0.5
    return bullets.bullet(np.hypot(across, np.maximum(along - 0.52, 0)) * 2.1, "ff90ec", "ec20c0")


def honeycomb(x, y):
    """For hexagons one unit across: 0 on their edges to 0.5 in their middles, and their middles."""
    pitch = 3**0.5
    first = x % 1 - 0.5, y % pitch - pitch / 2
    second = (x - 0.5) % 1 - 0.5, (y - pitch / 2) % pitch - pitch / 2
    u, v = np.where(np.hypot(*first) < np.hypot(*second), first, second)
    return 0.5 - np.maximum(abs(u), abs(u) / 2 + abs(v) * pitch / 2), x - u, y - v


def bubble(width, height, cell):
    """A dome of hexagons, cell image pixels across at its top: whole, then cracked."""
    x, y = grid(width, height)
    radius = np.hypot(x, y) / 0.96
    bulge = np.arcsin(np.minimum(radius, 1) * 0.95) / np.maximum(radius, 1e-3) / cell / 2
    inset, middle_x, middle_y = honeycomb(x * bulge * width, y * bulge * height)
    inside = step(1.01, 0.99, radius)
    mesh = bell(inset, 1.3 / cell) * (0.16 + 0.6 * radius**3) * inside
    film = (0.06 + 0.36 * radius**6 + 0.2 * bell(np.hypot(x + 0.45, y + 0.55), 0.25)) * inside
    rim = bell(radius - 1, 6 / height)
    kept = noise(middle_x * 0.47, middle_y * 0.47, 5) > -0.05
    splits = bell(noise(x * 2 + 9 + inset * 0.1, y * 2 + 9, 3), 0.016) * inside
    stops = {0.05: "38c8ff", 0.45: "70ecff", 0.9: "ffffff"}
    energies = mesh + film + 0.8 * rim, (0.8 * (mesh + film) + 0.7 * rim) * kept + 0.6 * splits
    return Cells([image(ramp(energy, stops), np.round(energy * 24) / 27) for energy in energies])


GUARD = {
    "station_nought": model(animated, SOURCE, "Nought", 4, (80, 76), note="A looping spin."),
    "station_saltire": model(animated, SOURCE, "Saltire", 4, (92, 88), note="A looping spin."),
    "station_halberd": model(turning, SOURCE, "Halberd()", 88, note="Nose up: nozzle 0, 14."),
    "station_pavise": model(
        animated, SOURCE, "Pavise", 3, (144, 120),
        note="Closed to open. Muzzles +-4.5, 18; nozzles +-6.5, -21.",
    ),
    "station_rook": model(still, SOURCE, "Rook()", (160, 160), note="Muzzles 36 out on each side."),
    "station_sentry": model(animated, SOURCE, "Sentry", 4, (92, 84), note="Closed to open."),
    "station_hangar": model(animated, SOURCE, "Hangar", 4, (148, 108), note="Closed to open."),
    "station_pylon": model(still, SOURCE, "Pylon()", (92, 88), note="Lenses +-15, 0."),
    "station_capacitor": model(still, SOURCE, "Capacitor()", (104, 76)),
    "station_knight": model(still, SOURCE, "Knight()", (128, 140), note="Muzzle 0, 31."),
    "station_queen": model(still, SOURCE, "Queen()", (216, 216), note="Eight muzzles, 45 out."),
    "station_truss": model(still, SOURCE, "Truss()", (1060, 104), note="520 wide.", dither=0),
}

LIMBS = {
    "orrery_hour_hand": model(still, SOURCE, "Lapis() ClockHand(184)", (48, 390), note="92 long."),
    "orrery_minute_hand": model(still, SOURCE, "Lapis() ClockHand(272)", (48, 566), note="136 long."),
    "warden_arm": model(still, SOURCE, "WardenArm(120)", (76, 262), note="60 long."),
}

ORGAN = "Sits at {}, -8 on warden. Eye 0, -3; the feet of the pipes are about 0, 36."

BOSSES = {
    "orrery": model(
        animated, SOURCE, "Lapis() Orrery", 2, (316, 304), note="Sun shuttered, then open. Rim at radius 55."
    ),
    "orrery_planet": model(still, SOURCE, "Lapis() Planet()", (80, 76)),
    "warden": model(
        animated, SOURCE, "Warden", 3, (324, 364),
        note="""Frames: masked, mask parted, broken. Eye 0, -8, radius 15; breastplate 0, 42;
        muzzles +-10, 77.""",
    ),
    "warden_organ_left": model(still, SOURCE, "Organ(-1)", (160, 244), note=ORGAN.format(-96)),
    "warden_organ_right": model(still, SOURCE, "Organ(1)", (160, 244), note=ORGAN.format(96)),
    "warden_nought_seal": model(still, SOURCE, "NoughtSeal()", (100, 100)),
    "warden_cross_seal": model(still, SOURCE, "CrossSeal()", (104, 104)),
}

ENERGY = {
    "warden_bubble": Sprite(partial(bubble, 600, 420, 40), "Whole, then cracked.", dither=0),
    "station_bubble": Sprite(partial(bubble, 140, 140, 22), "Whole, then cracked.", dither=0),
    "station_o": smooth(nought, "Solid out to radius 8."),
    "station_x": smooth(cross, "Solid out to radius 8."),
}

SPRITES = GUARD | BOSSES | LIMBS | ENERGY | schematics(BOSSES, {})
