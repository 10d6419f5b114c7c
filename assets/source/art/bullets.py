"""Enemy bullets, the enemy beam and the player's shots."""

import numpy as np

from paint import FROST, GOLD, ION, JADE, bell, grid, image, radiance, ramp, step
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
    cells = bullet(reach, "c870ff", "8418f0")
    cells.frames[0][..., :3] += 0.6 * bell(reach - 0.56, 0.035)[..., None]
    return cells


def needle():
    """The thin bullet, pointed at both ends."""
    x, y = grid(22, 46)
    return bullet(0.86 * (abs(x) ** 1.5 + abs(y) ** 1.5) ** (1 / 1.5), "ffa0e4", "f830b0")


def star():
    """The four-pointed bullet."""
    x, y = grid(40, 40)
    softness = 0.002  # rounds the points, so that the rim closes around them
    reach = ((x * x + softness) ** 0.36 + (y * y + softness) ** 0.36) ** (1 / 0.72)
    return bullet(reach * 0.8, "ff80e4", "f018b0")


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


def ion_light(energy, stops=ION):
    """A shot of one frame, from a field of energy."""
    return Cells([radiance(energy, stops)])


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
    ends = step(1, 0.3, abs(y))
    strand = 0.42 * np.sin(y * 3 * np.pi)
    energy = 0.9 * bell(x, 0.22) + 0.25 * bell(abs(x) - abs(strand), 0.08)
    energy += 0.38 * bell(x, 0.6) * step(1, 0.7, abs(x))
    return ion_light(energy * ends, JADE)


def talon():
    """One of a charged swarm: a crescent with a short tail."""
    x, y = grid(56, 64)
    behind = y + 0.7 - 1.1 * x**2
    energy = bell(behind, np.where(behind < 0, 0.06, 0.3)) * step(0.95, 0.3, abs(x))
    return ion_light(energy + 0.5 * bell(x, 0.16) * step(-0.8, -0.4, y) * step(1, -0.4, y), JADE)


def shell():
    """The charged mortar's round: a comet, so as not to be taken for a bullet."""
    x, y = grid(88, 88)
    tongues = (0.72 + 0.28 * np.cos(x * 24)) * bell(x, 0.36) * step(-0.6, -0.3, y) * step(1.1, -0.5, y)
    front = bow_wave(1.25 * x, y, -0.86, 1.5, 2)
    return ion_light(bell(np.hypot(x, y + 0.42), 0.3) + 0.75 * tongues + 0.55 * front, GOLD)


def bow_wave(x, y, tip, sweep, power):
    """A front that is sharp ahead and trails off behind, swept back from y = tip."""
    behind = y - tip - sweep * abs(x) ** power
    return bell(behind, np.where(behind < 0, 0.05, 0.24)) * step(1, 0.45, abs(x)) * step(1, 0.7, y)


def fletch():
    """One of the fan's light shots: an arrowhead on a streak."""
    x, y = grid(40, 130)
    streak = bell(x, 0.22) * step(-0.9, -0.7, y) * step(1, -0.7, y)
    return ion_light(0.75 * bow_wave(x, y, -0.84, 0.6, 1.1) + 0.7 * streak)


def chevron():
    """The focused fan: one heavy arrowhead with two echoes."""
    x, y = grid(84, 112)
    energy = 1.05 * bow_wave(x, y, -0.84, 1.05, 1.05) + 0.4 * bow_wave(1.4 * x, y, -0.25, 0.75, 1.05)
    return ion_light(energy + 0.5 * bell(x, 0.12) * step(-0.9, -0.6, y) * step(1, -0.2, y))


def sunray():
    """A length of the gold laser: a white core in a sheath, which swells and narrows."""
    x, y = grid(48, 264)
    ends = np.clip(2 - 2 * abs(y), 0, 1) * 0.5 + 0.5 * step(1, 0, abs(y))
    swell = 1 + 0.14 * np.cos(y * 4 * np.pi)
    energy = 0.8 * bell(x, 0.24 * swell) + 0.38 * bell(x, 0.66) + 0.16 * bell(abs(x) - 0.56 / swell, 0.06)
    light = radiance(energy * step(1, 0.75, abs(x)), GOLD)
    return Cells([image(light[..., :3], light[..., 3] * ends)])


def quoit():
    """A pod's shot: a flat ring round a dart, with a fainter ring behind it."""
    x, y = grid(56, 84)
    energy = bell(np.hypot(x, (y + 0.42) * 2.6) - 0.72, 0.17) * (0.75 - 0.7 * (y + 0.42))
    energy += 0.4 * bell(np.hypot(x, (y - 0.2) * 2.6) - 0.46, 0.14)
    return ion_light(energy + 0.9 * bell(x, 0.13) * step(-1, -0.7, y) * step(1.1, -0.5, y), FROST)


def icicle():
    """A long, thin dart."""
    x, y = grid(24, 150)
    width = 0.42 * step(-1.05, -0.6, y) * step(1.8, -0.7, y) + 0.02
    energy = bell(x, width) + 0.3 * bell(x, 0.6) * step(1, 0.7, abs(x))
    return ion_light(energy * step(-1, -0.8, y) * step(1.1, -0.4, y), FROST)


def scythe():
    """A charged pod's shot: a broad crescent that trails streaks."""
    x, y = grid(200, 128)
    behind = y + 0.8 - 1.25 * x**2
    streaks = (0.5 + 0.5 * np.cos(x * 34)) * step(0, 0.1, behind) * step(1.5, 0, behind)
    trail = 0.36 * streaks * step(1, 0.3, abs(x)) * step(1, 0.6, y)
    return ion_light(1.15 * bow_wave(x, y, -0.8, 1.25, 2) + trail, FROST)


def mine():
    """A drifting mine: a spark with six spines."""
    x, y = grid(56, 56)
    reach = np.hypot(x, y)
    spines = np.cos(3 * np.arctan2(y, x)) ** 8 * step(1, 0.3, reach)
    return ion_light(bell(reach, 0.26) + 0.75 * spines + 0.45 * bell(reach - 0.52, 0.06))
