"""The Core's sprites."""

import numpy as np

from bullets import bullet
from catalogue import model, schematics, smooth
from paint import grid
from sheets import cropped
from studio import animated, render, still, turning

SOURCE = "core.pov"
GIANT = "scale 1.3"


def cell(radius):
    """A wobbling cell."""
    side = round(2.6 * radius) + 12
    return cropped(render(SOURCE, [f"Cell({frame}, {radius})" for frame in range(4)], (side, side)))


def meridian():
    """The last boss's body."""
    return cropped(render(SOURCE, [f"Meridian({state}) {GIANT}" for state in range(3)], (560, 488)))


def spore():
    """A round bullet with six knobs."""
    x, y = grid(36, 36)
    reach = np.hypot(x, y)
    return bullet(reach * (1.05 + 0.13 * np.cos(6 * np.arctan2(y, x)) * reach), "f490ff", "c020f0")


def droplet():
    """A drop, blunt in front."""
    x, y = grid(28, 44)
    return bullet(np.hypot(x * (1 + 0.45 * y), y), "ff6ca8", "f01068")


SWARM = {
    "core_phage": model(turning, SOURCE, "Phage() scale 1.2", 96),
    "core_cell": model(cell, 50, note="A looping wobble."),
    "core_half_cell": model(cell, 27, note="A looping wobble."),
    "core_serpent_head": model(turning, SOURCE, "SerpentHead() scale 1.2", 120),
    "core_serpent_link": model(turning, SOURCE, "SerpentLink() scale 1.2", 96),
    "core_medusa": model(animated, SOURCE, "Medusa", 4, (116, 180), note="Spread to clenched."),
    "core_polyp": model(animated, SOURCE, "Polyp", 3, (108, 108), note="Shut to open."),
    "core_watcher": model(animated, SOURCE, "Watcher", 3, (124, 124), note="Shut to open."),
}

BOSSES = {
    "valve": model(animated, SOURCE, "Valve", 2, (448, 196), note="Shut, open. Glands +-66, 22."),
    "valve_gland": model(still, SOURCE, "Gland()", (84, 124), note="Muzzle 0, 27."),
    "meridian": model(
        meridian,
        note="""Frames: behind its breastbone, bare, in mid-beat. Eye on the pivot; ribs +-75, 0;
        sentinels +-128, -42; arteries +-83, -95; nozzles +-38, -95.""",
    ),
    "meridian_ribs_left": model(still, SOURCE, f"Ribs(-1) {GIANT}", (328, 308)),
    "meridian_ribs_right": model(still, SOURCE, f"Ribs(1) {GIANT}", (328, 308)),
    "meridian_sentinel": model(still, SOURCE, "Sentinel()", (112, 112)),
    "meridian_mind": model(animated, SOURCE, "Mind", 4, (272, 272), note="A looping spin."),
}

BULLETS = {"core_spore": smooth(spore), "core_droplet": smooth(droplet, "Points up.")}

SPRITES = SWARM | BOSSES | BULLETS | schematics(BOSSES, {})
