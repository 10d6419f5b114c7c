"""Explosions and smoke, rendered as lit volumes; engine flames; and a wall of fire."""

import numpy as np
from scipy.ndimage import map_coordinates

from paint import SUN, bell, blur, fractal, grid, image, mix, ramp, stack, step
from sheets import Cells

VOXELS = 112
SLICES = 72
FIRE = {0: "240806", 0.2: "8c1806", 0.4: "f04c0a", 0.6: "ff9c1e", 0.8: "ffdc68", 1.05: "fffef2"}


def on_sphere(random):
    """A random unit vector."""
    direction = random.normal(size=3)
    return direction / np.linalg.norm(direction)


def lobes(random, count):
    """Spheres (centre, radius) spread evenly around the view axis, alternately near and far out."""
    for index in range(count):
        angle = (index + random.uniform(-0.4, 0.4)) * 2 * np.pi / count
        outer = index % 2
        reach = random.uniform(0.42, 0.56) if outer else random.uniform(0.18, 0.36)
        depth = random.uniform(-0.12, 0.08) if outer else random.uniform(0.2, 0.36)
        centre = np.array([reach * np.cos(angle), reach * np.sin(angle), depth])
        yield centre, random.uniform(0.16, 0.26)


def billows(seed):
    """A cauliflower of three sizes of sphere, as depth below its surface in a cube of side 2."""
    random = np.random.default_rng(seed)
    spheres = list(lobes(random, 18))
    for count, share in (6, 0.52), (2, 0.4):
        spheres += [
            (centre + on_sphere(random) * radius * 0.8, radius * share)
            for centre, radius in spheres
            for _ in range(count)
        ]
    axis = np.linspace(-1, 1, VOXELS, dtype="f4")
    depth = np.full((VOXELS,) * 3, -1, "f4")
    for (x, y, z), radius in [((0, 0, 0), 0.42), *spheres]:
        squares = (axis - z)[:, None, None] ** 2 + (axis - y)[:, None] ** 2 + (axis - x) ** 2
        depth = np.maximum(depth, radius - np.sqrt(squares.astype("f4")))
    return depth + 0.009 * volume_noise(random, 1.3)


def volume_noise(random, grain):
    """Smooth noise in the cube, with a standard deviation of 1."""
    values = blur(random.normal(size=(VOXELS,) * 3).astype("f4"), grain, mode="wrap")
    return values / values.std()


def slice_points(size, scale, turn=0.0):
    """Sample points (z, y, x) in the cube, nearest slice first, for a body magnified by scale."""
    x, y = grid(size, size)
    z = np.linspace(1, -1, SLICES, dtype="f4")[:, None, None]
    x, y = x / scale, y / scale
    x, z = x * np.cos(turn) + z * np.sin(turn), z * np.cos(turn) - x * np.sin(turn)
    return np.array(np.broadcast_arrays(z, y, x), "f4")


def sample(volume, points):
    """Read a cube at points."""
    return map_coordinates(volume, (points + 1) * (VOXELS - 1) / 2, order=1, mode="nearest")


def sunlight(depth):
    """How much sun reaches each voxel, judged by the smoke on the way to it."""
    solid = step(-0.03, 0.05, depth)
    shadow = np.zeros_like(solid)
    for distance in 2, 4, 7, 11, 17:
        shadow += np.roll(solid, (-SUN[::-1] * distance).round().astype(int), (0, 1, 2))
    return np.exp(-0.55 * shadow)


def project(density, *fields):
    """Look through the slices: return alpha, then the visible mean of each field."""
    clear = np.cumprod(1 - density, axis=0)
    weight = density * np.concatenate([np.ones_like(clear[:1]), clear[:-1]])
    alpha = weight.sum(axis=0)
    return alpha, *((weight * field).sum(axis=0) / (alpha + 1e-6) for field in fields)


def embers(size, age):
    """Streaks thrown out ahead of the fireball."""
    x, y = grid(size, size)
    total = np.zeros_like(x)
    for turn, speed in np.random.default_rng(3).random((30, 2)):
        cos, sin = np.cos(turn * 2 * np.pi), np.sin(turn * 2 * np.pi)
        along = x * cos + y * sin - (0.62 + 0.3 * speed) * (1 - np.exp(-6 * age - 0.4))
        streak = bell(along, 0.11 * (1 - age) ** 2 + 0.012) * bell(y * cos - x * sin, 0.01)
        total += streak * step(0.45 + 0.4 * speed, 0.2, age)
    return image(ramp(total - age, {-0.4: "ff6a14", 0.6: "fff0b8"}), total)


def fireball(volumes, size, age):
    """The burning cloud at an age from 0 to 1."""
    scale = 1.1 - 0.82 * np.exp(-5 * age)
    points = slice_points(size, scale, turn=0.35 * age)
    depth, light, warmth, holes = (sample(volume, points) for volume in volumes)
    thinning = step(0.5, 1.1, age)
    density = step(-0.015, 0.025 + 0.08 * thinning, depth) * 0.85 * (1 - thinning) ** 2
    density *= step(-0.8, 0.8, holes + 4.2 - 4.4 * age)
    alpha, light, warmth = project(density, light, warmth)
    radius = np.hypot(*grid(size, size)) / scale
    heat = 1.36 - 2 * age**0.85 + warmth * (1 + 0.7 * age) - 0.75 * radius**2
    soot = ramp(light, {0: "121015", 0.3: "383234", 0.8: "877c76"})
    return image(mix(soot, ramp(heat, FIRE), step(-0.15, 0.22, heat)), alpha)


def explosion():
    """A flash that swells into a fireball, cools from its crests inwards and thins to smoke."""
    size, count = 160, 16
    depth = billows(5)
    random = np.random.default_rng(9)
    creases = np.minimum(blur(step(-0.02, 0.02, depth), 3) - 0.45, 0.28)
    mottle = 0.08 * volume_noise(random, 4) + 0.05 * volume_noise(random, 1.2)
    volumes = depth, sunlight(depth), creases + mottle, volume_noise(random, 4)
    radius = np.hypot(*grid(size, size))
    frames = []
    for age in (np.arange(count) + 0.5) / count:
        flash = image("ff8a28", step(min(1, 0.55 + 3 * age), 0, radius) * step(0.55, 0, age))
        frames.append(stack(flash, embers(size, age), fireball(volumes, size, age)))
    return Cells(frames)


def smoke():
    """Four soft puffs, pale enough to be tinted."""
    frames = []
    for seed in range(4):
        depth = billows(20 + seed)
        points = slice_points(64, 1.1)
        density = 0.1 * step(-0.09, 0.14, sample(depth, points))
        alpha, light = project(density, sample(sunlight(depth), points))
        edge = step(1, 0.6, np.hypot(*grid(64, 64)))
        frames.append(image(ramp(light, {0: "686a74", 0.55: "e8e4e0"}), blur(alpha, 0.8) * edge))
    return Cells(frames)


def plume(stops):
    """An exhaust plume with shock diamonds, nozzle end up."""
    x, y = grid(40, 110)
    width = 0.5 * step(1.6, -0.8, y) + 0.03
    energy = bell(x, width) * step(-1, -0.76, y) * step(1.2, -0.8, y)
    energy *= 0.85 + 0.35 * fractal(x * 5, y * 1.5, 3, 3) * step(-0.8, 0.2, y)
    diamonds = bell(x, width * 0.4) * np.cos(y * 9) ** 2
    energy += 0.3 * diamonds * step(0.7, -0.3, y) * step(-1, -0.7, y)
    alpha = step(0, 0.55, energy) * step(1, 0.75, abs(x))
    return Cells([image(ramp(energy, stops), alpha)])


def flame():
    """The enemy's exhaust."""
    return plume({0.1: "d8280a", 0.5: "ff9a28", 0.8: "ffe8a0", 1: "ffffff"})


def jet():
    """The player's exhaust."""
    return plume({0.1: "1440ff", 0.5: "30b8ff", 0.8: "b8f4ff", 1: "ffffff"})


def fire_wall():
    """The Osprey's bomb: a front of flame that rolls up the field, and leaves smoke behind."""
    x, y = grid(640, 320)
    u, v = x * 7, y * 2.6
    rolls = fractal(u + 0.5 * fractal(u, v, 21, 3), v + 0.5 * fractal(u, v, 22, 3), 23, 5)
    tongues = fractal(x * 13 + rolls, y * 1.3, 24, 3)
    behind = y + 0.7 - 0.3 * x**2 + 0.2 * rolls
    heat = 1.2 * np.exp(-1.25 * np.maximum(behind, 0)) + (0.55 * rolls + 0.7 * tongues) * step(-0.2, 0.5, behind)
    alpha = step(-0.05, 0.03, behind) * step(1, 0.35, y + 0.4 * tongues) * step(1, 0.9, y)
    glow = image("ff7818", 0.7 * step(-0.55, 0.1, behind) ** 2 * step(0.3, 0.1, behind) * step(-1, -0.75, y))
    return Cells([stack(glow, image(ramp(heat - 0.1, FIRE), alpha))])
