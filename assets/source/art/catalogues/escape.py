"""The sprites of the way home."""

import numpy as np

from bullets import bullet
from catalogue import Sprite, model, schematics, smooth
from paint import bell, fractal, grid, image, ramp, step
from sheets import Cells
from studio import animated, still, turning

SOURCE = "escape.pov"


def fuse() -> Cells:
    """A bullet that will burst: a bead with four short thorns."""
    x, y = grid(34, 34)
    reach = np.hypot(x, y)
    return bullet(reach * (1.1 + 0.3 * np.cos(4 * np.arctan2(y, x)) * reach), "e8a0ff", "a030ff")


def contrail() -> Cells:
    """A puff of the enemy's own wake. Puffs overlap into a ribbon."""
    reach = np.hypot(*grid(48, 48))
    return Cells([image(ramp(reach, {0: "90ffb0", 0.6: "10b060"}), bell(reach, 0.45) * step(1, 0.7, reach))])


def crackle(seed: int) -> np.ndarray:
    """Forks of green fire round a point."""
    x, y = grid(96, 96)
    reach = np.hypot(x, y)
    forks = bell(fractal(x * 1.6, y * 1.6, seed, 4), 0.035) * step(1, 0.25, reach)
    energy = forks + 0.9 * bell(reach, 0.16) + 0.25 * step(0.9, 0, reach)
    return image(ramp(energy, {0.1: "10a050", 0.5: "60ff98", 1: "f4fff4"}), step(0, 0.7, energy))


def firestorm(seed: int) -> np.ndarray:
    """A bank of flame that rises from its lower edge."""
    x, y = grid(192, 128)
    heat = step(-1, 1, y) + 0.55 * fractal(x * 3, y * 1.1, seed, 5) - 0.12
    edges = step(1, 0.45, abs(x)) * step(-1, -0.6, y) * step(1, 0.8, y)
    stops = {0.1: "701008", 0.45: "f05010", 0.75: "ffb030", 1.05: "fff4c0"}
    return image(ramp(heat, stops), step(0.05, 0.6, heat) * edges)


BROOD = {
    "escape_gleed": model(turning, SOURCE, "Gleed()", 84),
    "escape_fetch": model(turning, SOURCE, "Fetch()", 140),
    "escape_lantern": model(animated, SOURCE, "Lantern", 4, (152, 152), note="A looping spin."),
    "escape_harrow": model(still, SOURCE, "Harrow()", (260, 176), note="Muzzles 0, 32 and +-20, 25 and +-40, 25."),
}

BOSSES = {
    "ferryman": model(still, SOURCE, "Ferryman()", (220, 470), note="Oars +-28 at -40, 0 and 40; stern lamp 0, 70."),
    "corposant": model(animated, SOURCE, "Corposant", 2, (260, 310), note="Masked, bare. Nose 0, 69."),
}

LIMBS = {
    "ferryman_oar": model(still, SOURCE, "Oar()", (72, 410), note="95 long."),
    "corposant_pinion": model(still, SOURCE, "Pinion()", (96, 300), note="60 long."),
    "corposant_primary": model(still, SOURCE, "Primary()", (72, 350), note="80 long."),
}

LIGHTS = {
    "escape_fuse": smooth(fuse),
    "escape_contrail": smooth(contrail),
    "escape_crackle": Sprite(lambda: Cells([crackle(seed) for seed in (1, 2, 3)])),
    "escape_firestorm": Sprite(lambda: Cells([firestorm(seed) for seed in (4, 5, 6, 7)]), "96 by 64."),
}

SPRITES = BROOD | BOSSES | LIMBS | LIGHTS | schematics(BOSSES, {})
