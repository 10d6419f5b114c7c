"""Cloud, rain, stars and light for the skies of every stage. Most are white, for a sky to tint."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from catalogue import Sprite
from paint import bell, blur, fractal, grid, image, ramp, shade, step
from sheets import Cells

Field = NDArray[np.float64]
WHITE = "ffffff"


def frames_of(draw: Callable[[int], Field], *seeds: int) -> Callable[[], Cells]:
    """A recipe with one frame for each seed."""
    return lambda: Cells([draw(seed) for seed in seeds])


def billows(x: Field, y: Field, seed: int, count: int, spread: float) -> Field:
    """The height of a heap of puffs, the large ones in its middle."""
    total = np.zeros_like(x)
    u = x + 0.3 * fractal(x * 1.3, y * 1.3, seed + 5, 2) + 0.05 * fractal(x * 6, y * 6, seed, 3)
    v = y + 0.42 * fractal(x * 1.6, y * 1.3, seed + 6, 2) + 0.07 * fractal(x * 6, y * 6, seed + 1, 3)
    aspect = x.shape[1] / x.shape[0]
    for turn, far, size in np.random.default_rng(seed).random((count, 3)):
        radius = (0.34 - 0.24 * far**0.6) * (0.6 + 0.5 * size)
        across = (u - spread * far**0.6 * np.cos(turn * 2 * np.pi)) * aspect
        down = v - 0.85 * spread * far**0.6 * np.sin(turn * 2 * np.pi)
        dome = np.sqrt(np.maximum(radius**2 - across**2 - down**2, 0))
        total = np.maximum(total, dome * (1 + 1.1 * (1 - far)))
    return total


def heap(seed: int, count: int, softness: float, stops: dict[float, str]) -> Field:
    """A cloud lit from the top left, in which each puff shades those behind it."""
    x, y = grid(288, 208)
    grain = fractal(x * 8, y * 6, seed + 2, 4)
    height = blur(billows(x, y, seed, count, 0.8), 1.5)
    hidden = sum(step(0, 0.14, np.roll(height, (n, n), (0, 1)) - height - 0.005 * n) for n in (3, 7, 13, 22))
    light = 0.3 + 0.2 * shade(blur(height + 0.05 * grain, 1) * 50) + 0.3 * shade(blur(height, 10) * 110)
    light += 0.35 * height - 0.075 * blur(hidden, 2.5)
    body = 0.45 * blur(height, 2) + 0.55 * blur(height, 11)
    alpha = step(0, softness, body * (1 + 0.9 * grain)) ** 0.8 * step(1, 0.85, np.maximum(abs(x), abs(y)))
    return image(ramp(light, stops), alpha)


def cumulus(seed: int) -> Field:
    """A fair-weather cloud."""
    return heap(seed, 150, 0.27, {0.3: "7888a6", 0.65: "b8c4d8", 0.9: "e6eaf2", 1.1: WHITE})


def storm_cloud(seed: int) -> Field:
    """A ragged, heavy cloud, which also serves as smoke."""
    return heap(seed, 190, 0.45, {0.3: "3c414c", 0.7: "747a88", 1: "a8aeba", 1.3: "d4d8e0"})


def cirrus(seed: int) -> Field:
    """Thin strands, combed out by the wind."""
    x, y = grid(256, 160)
    bent = y + 0.35 * x + 0.3 * fractal(x * 1.1, y * 1.1, seed, 3)
    strands = step(-0.25, 0.55, fractal(x * 1.1, bent * 6, seed + 1, 5))
    patch = step(1, 0.15, np.hypot(x, y) + 0.3 * fractal(x * 2, y * 2, seed + 2, 3))
    return image(WHITE, 0.85 * strands * patch * step(1, 0.8, np.hypot(x, y)))


def mist(seed: int) -> Field:
    """A soft bank with no shape of its own."""
    x, y = grid(160, 112)
    swirl = fractal(x * 1.5 + 0.6 * fractal(x * 2, y * 2, seed + 1, 3), y * 1.9, seed, 5)
    return image(WHITE, step(1, 0.1, np.hypot(x, y)) * np.clip(0.62 + 0.9 * swirl, 0, 1))


def scattered(side: int, seed: int, count: int, margin: int) -> Iterator[tuple[Field, Field, float]]:
    """For each of some random points in a square: every pixel's offset from it, and a number from 0 to 1."""
    y, x = np.mgrid[:side, :side].astype("f8")
    for across, down, share in np.random.default_rng(seed).random((count, 3)):
        room = side - 2 * margin
        yield x - margin - across * room, y - margin - down * room, share


def streaks(side: int, seed: int, count: int, length: int, slant: float) -> Field:
    """Lines that are brightest at their lower ends."""
    alpha = np.zeros((side, side))
    for x, y, near in scattered(side, seed, count, length // 2 + 2):
        along = y / (length / 2 * (0.45 + 0.55 * near))
        line = bell(x - slant * y, 0.7 + 0.6 * near) * step(-1, 0.7, along) * step(1, 0.75, along)
        alpha += line * (0.3 + 0.7 * near**2)
    return image(WHITE, alpha)


def flakes(seed: int) -> Field:
    """Specks, the nearest of them out of focus."""
    alpha = np.zeros((256, 256))
    for x, y, near in scattered(256, seed, 16, 14):
        distance = np.hypot(x, y * 0.8)
        alpha += bell(distance, 1.5 + 2.4 * near**3) + 0.22 * bell(distance, 4 + 3 * near)
    return image(WHITE, alpha)


def stars(seed: int) -> Field:
    """Many faint stars and a few with rays, from blue to amber."""
    alpha = np.zeros((384, 384))
    warmth = np.zeros_like(alpha)
    for index, (x, y, share) in enumerate(scattered(384, seed, 70, 16)):
        bright = share**7
        star = bell(np.hypot(x, y), 0.9 + 1.5 * bright) * (0.3 + 0.9 * share**2)
        star += bright * 0.45 * (bell(x, 0.8) * bell(y, 8) + bell(y, 0.8) * bell(x, 8))
        warmth = np.where(star > alpha, index % 5 / 4, warmth)
        alpha = np.maximum(alpha, star)
    return image(ramp(warmth, {0: "a8c4ff", 0.6: WHITE, 1: "ffd8a8"}), alpha)


def glitter(frame: int) -> Field:
    """Sun on ripples: one of six frames, in which each spark waxes and wanes."""
    alpha = np.zeros((160, 160))
    for x, y, phase in scattered(160, 5, 46, 10):
        lit = max(0, np.sin((frame / 6 + phase) * 2 * np.pi)) ** 2
        alpha += lit * bell(x, 1.5 + 3 * lit) * bell(y, 1.1)
    return image(WHITE, alpha * step(1.1, 0.3, np.hypot(*grid(160, 160))))


def sunbeams(seed: int) -> Field:
    """Shafts of light that slant down from the top left."""
    x, y = grid(192, 192)
    along, across = (x + y) / 1.414, (x - y) / 1.414
    rays = step(-0.3, 0.5, fractal(across / (along + 3) * 14, along * 0.15, seed, 3))
    return image(WHITE, rays * step(0.62, 0.1, abs(across)) * step(1, 0.25, np.hypot(x, y)))


def searchlight() -> Cells:
    """A cone of light that points up from its lamp."""
    x, y = grid(96, 320)
    far = (0.94 - y) / 1.94
    cone = step(1, 0.55, abs(x) / (0.06 + 0.88 * np.maximum(far, 0))) * step(-0.01, 0.01, far)
    alpha = cone * step(1, 0.45, far) * (0.42 + 0.58 * np.exp(-4 * abs(far)))
    return Cells([image(WHITE, alpha + bell(np.hypot(x * 48, far * 310), 4))], (48, 310))


def lightning() -> Cells:
    """A forked stroke, in the glow of its cloud."""
    random = np.random.default_rng(14)
    stroke = np.zeros((384, 256))
    forks = [(128.0, 24.0, 0.0, 1.0)]
    while forks:
        x, y, aim, strength = forks.pop()
        heading = aim
        for pace in range(int(760 * strength**1.5)):
            if pace % 14 == 0:
                heading = aim + random.uniform(-0.9, 0.9)
                if strength > 0.3 and random.random() < 0.22:
                    forks.append((x, y, aim + random.choice((-0.7, 0.7)), strength * random.uniform(0.25, 0.5)))
            x, y = x + 0.5 * np.sin(heading), y + 0.5 * np.cos(heading)
            if 20 < x < 236 and 10 < y < 366:
                stroke[int(y), int(x)] = max(stroke[int(y), int(x)], strength)
    core = 3 * blur(stroke, 0.9)
    alpha = (core + 7 * blur(stroke, 5) + 12 * blur(stroke, 18)) * step(1, 0.8, np.abs(grid(256, 384)).max(axis=0))
    return Cells([image(ramp(core, {0: "a0a8ff", 0.6: WHITE}), alpha)])


SPRITES = {
    "cumulus": Sprite(frames_of(cumulus, 3, 21, 34), "144 by 104. Opaque in its middle; best at scale 1.5 to 3."),
    "storm_cloud": Sprite(frames_of(storm_cloud, 8, 45), "144 by 104, grey and ragged. Tint it brown for smoke."),
    "cirrus": Sprite(frames_of(cirrus, 4, 17), "128 by 80, thin strands; best at scale 3 or 4."),
    "mist": Sprite(frames_of(mist, 2, 9, 27), "80 by 56, soft; best at scale 4 to 7. It also makes a nebula."),
    "rain": Sprite(
        frames_of(lambda seed: streaks(320, seed, 34, 64, -0.2), 1, 2),
        "160 by 160. It falls one pixel left for five down.",
    ),
    "speed_streaks": Sprite(
        frames_of(lambda seed: streaks(320, seed, 6, 220, 0), 3, 4), "160 by 160, straight down."
    ),
    "flakes": Sprite(frames_of(flakes, 1, 2, 3), "128 by 128: snow or ash, or embers if it glows."),
    "star_field": Sprite(frames_of(stars, 1, 2, 3), "192 by 192."),
    "sun_glitter": Sprite(frames_of(glitter, *range(6)), "80 by 80, for water. Animate it."),
    "sunbeams": Sprite(frames_of(sunbeams, 6, 12), "96 by 96; best glowing, at scale 5 to 8."),
    "searchlight": Sprite(searchlight, "155 long, pointing up from its lamp, which is on the pivot."),
    "lightning_stroke": Sprite(lightning, "128 by 192."),
}
