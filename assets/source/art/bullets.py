"""Enemy bullets, the enemy beam and the player's shots."""

import numpy as np

from paint import bell, grid, image, ramp, step
from sheets import Cells

RIM = "16020e"


def bullet(reach, bright, deep):
    """Colour a shape whose rim ends where reach is 0.76: white core, dark rim, soft halo."""
    stops = {0.27: "ffffff", 0.42: bright, 0.57: deep, 0.64: RIM, 0.72: RIM, 0.8: deep}
    alpha = np.maximum(step(0.79, 0.71, reach), 0.6 * step(1, 0.62, reach))
    x, y = grid(*reach.shape[::-1])
    inside_cell = step(1, 0.88, np.maximum(abs(x), abs(y)))
    return Cells([image(ramp(reach, stops), alpha * inside_cell)])


def orb():
    """The common round bullet."""
    return bullet(np.hypot(*grid(32, 32)), "ff6cc8", "f0108a")


def orb_big():
    """The heavy round bullet, with a bright ring inside its rim."""
    reach = np.hypot(*grid(52, 52))
    cells = bullet(reach, "ff4cd8", "c80ca8")
    cells.frames[0][..., :3] += 0.6 * bell(reach - 0.56, 0.035)[..., None]
    return cells


def needle():
    """The thin bullet, pointed at both ends."""
    x, y = grid(22, 46)
    return bullet(0.86 * (abs(x) ** 1.5 + abs(y) ** 1.5) ** (1 / 1.5), "f0a0ff", "c038ff")


def star():
    """The four-pointed bullet."""
    x, y = grid(40, 40)
    softness = 0.002  # rounds the points, so that the rim closes around them
    reach = ((x * x + softness) ** 0.36 + (y * y + softness) ** 0.36) ** (1 / 0.72)
    return bullet(reach * 0.8, "ff80ff", "d018f0")


def bead():
    """The smallest bullet, for dense strings."""
    return bullet(np.hypot(*grid(24, 24)), "ff8ad8", "ff2898")


def petal():
    """A drop with its blunt end forward, for patterns that bloom."""
    x, y = grid(30, 44)
    taper = 1 - 0.42 * step(-0.5, 0.9, y)
    return bullet(np.hypot(0.88 * x / taper, 0.92 * y), "ff9ad0", "f81878")


def hoop():
    """The largest bullet: a bright ring round a dark well, with a spark in the middle."""
    reach = np.hypot(*grid(88, 88))
    stops = {0.1: "ffffff", 0.17: "d070ff", 0.25: "38085c", 0.38: "5010a0", 0.48: "a838ff", 0.56: "ffffff"}
    stops |= {0.6: "ffffff", 0.66: "c058ff", 0.72: "8018e8", 0.76: RIM, 0.8: RIM, 0.85: "9028f0"}
    alpha = np.maximum(step(0.84, 0.8, reach), 0.55 * step(1, 0.72, reach))
    return Cells([image(ramp(reach, stops), alpha)])


def tracer():
    """The fast, aimed bullet: a long diamond."""
    x, y = grid(30, 60)
    return bullet(0.76 * (np.hypot(x, 0.04) + np.hypot(y, 0.04)), "ffa030", "ff3010")


def slug():
    """The bullet that does not conduct: a six-sided lump of iron with a pale edge and no glow."""
    x, y = grid(36, 36)
    reach = np.maximum(abs(x), 0.5 * abs(x) + 0.866 * abs(y))
    stops = {0.2: "ffffff", 0.28: "f0e0b0", 0.34: "282420", 0.48: "484440", 0.55: "e0d8c8", 0.61: "e0d8c8", 0.68: RIM}
    light = 1 - 0.3 * (x + y) * step(0.28, 0.36, reach)
    return Cells([image(ramp(reach, stops) * light[..., None], step(0.82, 0.74, reach))])


def beam():
    """A slice across the enemy beam."""
    across = abs(grid(64, 16)[0])
    stops = {0.2: "ffffff", 0.34: "ff8ad8", 0.6: "f0108a", 0.7: RIM, 0.76: RIM, 0.84: "f0108a"}
    alpha = np.maximum(step(0.82, 0.74, across), 0.55 * step(1, 0.7, across))
    return Cells([image(ramp(across, stops), alpha)])


def ion_light(energy):
    """Colour a field of energy from deep blue through cyan to white."""
    stops = {0.08: "1040ff", 0.35: "1c84ff", 0.65: "48e0ff", 1: "f4ffff"}
    return Cells([image(ramp(energy, stops), step(0, 0.55, energy) ** 0.8)])


def shot():
    """A bolt with a sharp head and a tapering tail."""
    x, y = grid(30, 84)
    width = 0.36 * step(-1.05, -0.55, y) * step(1.7, -0.7, y) + 0.02
    bolt = bell(x, width) * step(-0.95, -0.7, y) * step(1.15, -0.5, y)
    glow = bell(x, 0.55) * step(1, 0.7, abs(x)) * step(-1, -0.5, y) * step(1, -0.5, y)
    return ion_light(0.85 * bolt + 0.25 * glow)


def lance():
    """The charge shot: a spearhead behind bow waves, with a braided tail."""
    x, y = grid(90, 170)
    width = 0.3 * step(-1.1, -0.4, y) * step(1.5, -0.5, y) + 0.01
    energy = bell(x, width) * step(-0.98, -0.8, y) * step(1.1, -0.1, y)
    for tip, spread, strength in (-0.88, 0.85, 0.8), (-0.45, 0.65, 0.55), (-0.05, 0.5, 0.35):
        behind = y - tip - 1.15 * abs(x) ** 1.5
        wave = bell(behind, np.where(behind < 0, 0.025, 0.13))
        energy += strength * wave * step(spread + 0.1, spread * 0.3, abs(x))
    braid = 0.3 * np.sin(y * 9) * step(1.5, -0.2, y)
    energy += 0.4 * bell(abs(x) - abs(braid), 0.04) * step(-0.4, 0, y) * step(1, 0.4, y)
    return ion_light(energy + 0.3 * step(1, 0, np.hypot(x, y)))


def ray():
    """A length of the piercing beam; lengths overlap into one."""
    x, y = grid(36, 168)
    ends = step(1, 0.55, abs(y))
    ripple = 1 + 0.18 * np.cos(y * 3 * np.pi)
    energy = bell(x, 0.2 * ripple) + 0.36 * bell(x, 0.6) * step(1, 0.7, abs(x))
    return ion_light(energy * ends)


def surge():
    """A length of the bending stream: two strands wound round a core, in green."""
    x, y = grid(40, 176)
    ends = 0.85 * step(1, 0.3, abs(y))
    strand = 0.42 * np.sin(y * 3 * np.pi)
    energy = 0.75 * bell(x, 0.17) + 0.5 * bell(abs(x) - abs(strand), 0.08)
    energy += 0.25 * bell(x, 0.6) * step(1, 0.7, abs(x))
    stops = {0.08: "00705c", 0.35: "10c890", 0.65: "70ffc8", 1: "f4fff8"}
    return Cells([image(ramp(energy * ends, stops), step(0, 0.55, energy * ends) ** 0.8)])


def talon():
    """One of a charged swarm: a crescent with a short tail."""
    x, y = grid(56, 64)
    behind = y + 0.7 - 1.1 * x**2
    energy = bell(behind, np.where(behind < 0, 0.06, 0.3)) * step(0.95, 0.3, abs(x))
    return ion_light(energy + 0.5 * bell(x, 0.16) * step(-0.8, -0.4, y) * step(1, -0.4, y))


def shell():
    """The charged mortar's round: a ball of light in a ring."""
    reach = np.hypot(*grid(88, 88))
    return ion_light(1.2 * bell(reach, 0.36) + 0.6 * bell(reach - 0.66, 0.06) + 0.25 * step(1, 0.3, reach))
