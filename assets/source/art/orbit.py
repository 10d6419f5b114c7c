"""The Belt's two large pictures: the great rock, cut into the slabs that blasts break off it, and the planet."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt
from scipy.spatial import KDTree

from paint import (
    SUN,
    bell,
    blur,
    fractal,
    grid,
    image,
    mix,
    ramp,
    rgb,
    shade,
    stack,
    step,
)
from sheets import BORDER, Cells

Field = NDArray[np.float64]
WIDTH, HEIGHT = 1080, 900
TONES = 14  # so few keep the sheets small

# Each piece's pivot, in field pixels from the rock's middle.
# A slab is what lies nearest to its pivot, outside the heart.
PIECES = {
    "heart": (0, 0),
    "west": (-180, -20),
    "southwest": (-135, 110),
    "south": (0, 150),
    "southeast": (135, 110),
    "east": (180, -20),
}


def facets(x: Field, y: Field, seed: int, count: int) -> Field:
    """Peaks with flat sides and creases between them, as on broken stone."""
    random = np.random.default_rng(seed)
    seeds = (random.random((count, 2)) - 0.5) * (WIDTH, HEIGHT)
    far, _ = KDTree(seeds).query(np.dstack([x, y]), 2)
    ridges: Field = far[..., 1] - far[..., 0]
    return ridges


def craters(x: Field, y: Field) -> Field:
    """Bowls with raised rims: a few large ones and many small."""
    total = np.zeros_like(x)
    for across, down, size in np.random.default_rng(12).random((46, 3)):
        radius = 11 + 66 * size**4
        out = np.hypot(x - (across - 0.5) * WIDTH * 0.9, y - (down - 0.5) * HEIGHT * 0.9) / radius
        total += radius * (0.13 * bell(out - 1, 0.24) - 0.4 * np.maximum(1 - out**2, 0))
    return total


@cache
def great_rock() -> tuple[Field, NDArray[np.int64]]:
    """The whole picture, and the number in PIECES of each pixel's piece, or -1."""
    u, v = grid(WIDTH, HEIGHT)
    x, y = u * WIDTH / 2, v * HEIGHT / 2
    bent_x, bent_y = (axis + 34 * fractal(x / 130, y / 130, seed, 4) for axis, seed in ((x, 1), (y, 2)))
    out = np.hypot(bent_x / 492, bent_y / 404) + 0.07 * fractal(x / 260, y / 260, 3, 2)
    piece = 1 + np.argmin([np.hypot(bent_x - 2 * a, bent_y - 2 * b) for a, b in list(PIECES.values())[1:]], axis=0)
    from_heart = np.hypot(bent_x / 245, bent_y / np.where(bent_y > 0, 190, 470))
    piece[from_heart + 0.2 * fractal(x / 150, y / 150, 8, 2) < 1] = 0
    piece[out > 1] = -1
    inset = sum(distance_transform_edt(piece == number) for number in range(len(PIECES)))
    seam = step(1, 0, inset / (8 + 9 * fractal(x / 40, y / 40, 9, 2)).clip(3)) * step(1, 0.95, out)

    height = 210 * np.sqrt(np.maximum(1.02 - out**2, 0)) + 15 * step(0, 26, inset) + craters(bent_x * 0.3 + x * 0.7, y)
    height += 0.26 * facets(bent_x, bent_y, 4, 60) + 0.13 * facets(x, y, 5, 520) + 3.2 * fractal(x / 22, y / 22, 6, 2)
    hidden = np.max([step(0, 5, np.roll(height, (n, n), (0, 1)) - height - n) for n in (4, 9, 18)], axis=0)
    light = 0.1 + 0.5 * shade(blur(height, 0.8)) ** 1.3 * (1 - 0.7 * hidden) + 0.12 * fractal(x / 170, y / 170, 7, 2)
    stops = {0: "0e1018", 0.2: "2a282e", 0.5: "66564a", 0.8: "a08a6c", 1.1: "d0bc98"}
    stone = ramp(np.round(light * TONES) / TONES, stops)
    # Blue light from the planet, so that the dark side's edge can be seen against space.
    dy, dx = np.gradient(blur(height, 0.8))
    backlight = step(0.3, 1.15, -(0.3 * dx + dy) / np.sqrt(1 + dx**2 + dy**2))
    backlight *= step(0.4, 0.1, light) * step(0.6, 1, out)
    stone = mix(stone, rgb("486488"), np.round(backlight * 7) / 7)
    ore = ramp(np.round(seam * 3) / 3, {0.33: "1c0c08", 0.67: "902808", 1: "ff8820"})
    return image(np.where(seam[..., None] > 0.17, ore, stone), np.ones_like(x)), piece


def rock_piece(name: str) -> Cells:
    """One piece of the great rock."""
    picture, pieces = great_rock()
    alpha = np.round(step(0.1, 0.6, blur((pieces == list(PIECES).index(name)) * 1.0, 0.8)) * 2) / 2
    rows, columns = np.nonzero(alpha)
    top, left = rows.min() - BORDER, columns.min() - BORDER
    frame = image(picture[..., :3], alpha)[top:rows.max() + 1 + BORDER, left:columns.max() + 1 + BORDER]
    across, down = PIECES[name]
    return Cells([frame], (WIDTH // 2 + 2 * across - left, HEIGHT // 2 + 2 * down - top))


def planet() -> Cells:
    """Sea, land and cloud under a rim of air. It is dim, so that bullets stand out against it."""
    x, y = (axis / 0.93 for axis in grid(512, 512))
    out = np.hypot(x, y)
    z = np.sqrt(np.maximum(1 - out**2, 0))
    u, v = x / (0.75 + z), y / (0.75 + z)
    land = fractal(u * 3, v * 3, 11, 6)
    stops = {-0.3: "0a2450", 0.03: "14507c", 0.06: "2c7c90", 0.075: "3c6440", 0.2: "6c7048", 0.36: "94805c"}
    ground = ramp(land, stops)
    swirl = 0.5 * fractal(u * 3, v * 3, 12, 2)
    cloud = step(0.02, 0.34, fractal(u * 4 + 2 * swirl, v * 7 - 2 * swirl, 13, 5))
    colour = mix(mix(ground, rgb("c8d4e4"), 0.85 * cloud), rgb("58a0f0"), 0.8 * (1 - z) ** 3)
    day = step(-0.2, 0.9, x * SUN[0] + y * SUN[1] + z * 0.3)
    air = image("58a8ff", step(1.07, 0.98, out) ** 2 * step(-0.6, 0.7, -(x + y) / 1.414))
    return Cells([stack(air, image(colour * (0.1 + 0.75 * day)[..., None], step(1.004, 0.994, out)))])
