"""The ground under Caravan's stage: rice terraces, and a river town on the night of its festival.

Each is dark, so that bullets stand out, and has few tones, so that its file is small.
"""

import numpy as np
from numpy.typing import NDArray

from paint import bell, blur, grid, image, mix, ramp, rgb, shade, stack, step

Field = NDArray[np.float64]
TILE = 720, 960  # of the terraces, without the margin by which tiles overlap
MARGIN = 4
BLOCK = 304  # the side of a block of houses, with its overlap
SLATE = {0: "080a18", 0.6: "1a2444", 1: "2c3c64", 1.6: "5870a0"}
LAMPLIGHT = {0: "14101c", 0.3: "502418", 0.65: "a85420", 1: "e8a048", 1.4: "ffe0a0"}


def stepped(field: Field, tones: int) -> Field:
    """A field rounded to so many tones for each unit."""
    return np.round(field * tones) / tones


def swell(seed: int, size: float) -> Field:
    """Noise that repeats as the terraces' tile does, with a deviation of 1."""
    white = np.fft.rfft2(np.random.default_rng(seed).standard_normal(TILE[::-1]))
    waves = np.hypot(np.fft.fftfreq(TILE[1], 1.0)[:, None], np.fft.rfftfreq(TILE[0], 1.0))
    field = np.fft.irfft2(white * bell(waves, 1 / size) * (waves > 0))
    return field / field.std()


def terraces() -> Field:
    """Hills cut into paddies. The flooded ones hold the evening sky."""

    def wrapped(field: Field) -> Field:
        return np.pad(field, 24, "wrap")

    height = wrapped(4 * swell(5, 330) + 0.45 * swell(2, 120) + 0.04 * swell(3, 30))
    level = np.floor(height).astype(int)
    inset = (height - level) / (np.hypot(*np.gradient(height)) + 1e-4)  # pixels from the paddy's outer bank
    fields = wrapped(swell(4, 200))
    plots = fields + level * 0.37
    dyke = abs(plots - np.round(plots)) / (np.hypot(*np.gradient(fields)) + 1e-4)
    crop = np.random.default_rng(1).random((64, 64))[level % 64, np.floor(plots).astype(int) % 64]
    sheen = stepped(0.56 + 0.045 * level + 0.3 * (crop - 0.4), 12)  # the valleys are already in shadow
    ripples = wrapped(blur(swell(7, 9), (0, 9), mode="wrap")) * 3.4 + wrapped(swell(6, 200)) > 1.9
    water = ramp(sheen + ripples / 12, {0: "1c2850", 0.3: "2c5078", 0.55: "508090", 0.78: "a09478", 1: "d8a058"})
    rows = np.indices(height.shape).sum(0) % 8 < 3
    rice = ramp(sheen - 0.25 * rows, {0: "102c2c", 0.55: "306030", 1.1: "788430"})
    colour = np.where((crop < 0.76)[..., None], water, rice)
    colour = mix(colour, rgb("587038"), stepped(np.maximum(step(3.2, 1.6, inset), step(1.6, 0.6, dyke)), 2))

    def under(down: int, across: int) -> NDArray[np.bool_]:
        """Whether a higher terrace lies so far up the picture, and to the left."""
        higher: NDArray[np.bool_] = np.roll(level, (down, across), (0, 1)) > level
        return higher

    colour = mix(colour, rgb("0c1430"), 0.42 * under(13, 9))
    colour = mix(colour, rgb("242820"), 1.0 * under(6, 0))  # a wall, as if seen a little from the south
    colour = mix(colour, rgb("485028"), 1.0 * under(2, 0))
    crowns = blur(wrapped(swell(8, 13)), 0.6)
    wood = np.maximum(blur(height, 3) - 6.8, 2.5 * (wrapped(swell(9, 75)) - 2.15)) + 0.45 * crowns
    colour = mix(colour, rgb("060c14"), stepped(0.7 * step(-0.3, 0, np.roll(wood, (6, 6), (0, 1))), 2))
    leaves = ramp(stepped(shade(crowns * 2.4), 3), {0: "08141c", 1: "14342c", 1.7: "3c6038"})
    colour = np.where((wood > 0)[..., None], leaves, colour)
    cut = slice(24 - MARGIN, MARGIN - 24)
    frame: Field = image(colour, np.ones_like(height))[cut, cut]
    return frame


def roof(x: Field, y: Field, half_width: float, half_length: float) -> tuple[Field, Field]:
    """The moonlight on a hipped roof of ribbed tiles, and each pixel's depth inside its upswept eaves."""
    in_x = half_width * (1 + 0.1 * (y / half_length) ** 4).clip(0, 1.12) - abs(x)
    in_y = half_length * (1 + 0.1 * (x / half_width) ** 4).clip(0, 1.12) - abs(y)
    depth = np.minimum(in_x, in_y)
    peak = min(half_width, half_length)
    ribs = np.cos(np.where(in_x < in_y, y, x).round() * np.pi / 3)
    ridge = np.maximum(bell(in_x - in_y, 2.2), bell(depth - peak, 2))
    light = shade(0.55 * peak * (depth.clip(0) / peak) ** 1.5) * (1 + 0.22 * ribs)
    return light * (1 - ridge) + 1.5 * ridge, depth


def lamps(x: Field, y: Field, places: list[tuple[float, float]]) -> tuple[Field, Field]:
    """The light that lamps cast, and the lamps themselves."""
    far = [np.hypot(x - across, y - down) for across, down in places]
    return np.sum([bell(each, 17) for each in far], 0), np.max([bell(each, 2.4) for each in far], 0)


def block(seed: int) -> Field:
    """Houses between lanes that are hung with lamps, on a quay."""
    random = np.random.default_rng(seed)
    x, y = (axis * BLOCK / 2 for axis in grid(BLOCK, BLOCK))
    plots = [(-134.0, -142.0, 134.0, 142.0)]
    for _ in range(8):
        left, top, right, bottom = plots.pop(0)
        share = random.uniform(0.36, 0.64)
        if right - left > bottom - top:
            cut = round(left + share * (right - left))
            plots += [(left, top, cut, bottom), (cut, top, right, bottom)]
        else:
            cut = round(top + share * (bottom - top))
            plots += [(left, top, right, cut), (left, cut, right, bottom)]
    places = [(side * 143.0, float(down)) for side in (-1, 1) for down in range(-125, 150, 50)]
    places += [(left, top + (bottom - top) * share) for left, top, _, bottom in plots[::2] for share in (0.2, 0.5, 0.8)]
    places += [(left + (right - left) * share, top) for left, top, right, _ in plots[1::2] for share in (0.25, 0.75)]
    glow, bulbs = lamps(x, y, places)
    colour = ramp(stepped(0.14 + 0.5 * glow + bulbs, 10), LAMPLIGHT)
    for left, top, right, bottom in plots:
        size = (right - left) / 2 - 9, (bottom - top) / 2 - 9
        light, depth = roof(x - (left + right) / 2, y - (top + bottom) / 2, *size)
        tiles = ramp(stepped(light * random.uniform(0.7, 1.1), 6), SLATE)
        tiles = mix(tiles, rgb("b86428"), stepped(0.6 * glow.clip(0, 1) * step(9, 0, depth), 4))
        colour = np.where((depth > 0)[..., None], tiles, colour * (1 - 0.5 * (depth > -2))[..., None])
    frame: Field = image(np.where((abs(x) > 148)[..., None], rgb("384058"), colour), np.ones_like(x))
    return frame


def pagoda_roof() -> Field:
    """One storey of a pagoda, over the glow of its gallery. A sky stacks several, each nearer than the last."""
    x, y = (axis * 128 for axis in grid(256, 256))
    light, depth = roof(x, y, 96, 96)
    tiles = ramp(stepped(light, 7), {0: "04141c", 0.6: "0c3438", 1: "185450", 1.6: "589880"})
    tiles = mix(tiles, rgb("e09838"), stepped(step(4, 2, depth), 2))
    finial = ramp(stepped(np.hypot(x + 4, y + 4) / 16, 5), {0: "f0d080", 1: "603810"})
    tiles = np.where((np.hypot(x, y) < 13)[..., None], finial, tiles)
    shadow = image("040208", stepped(0.6 * step(-20, -2, depth), 8))
    glow = image("e06820", stepped(0.7 * step(-9, 0, depth), 6))
    frame: Field = stack(shadow, glow, image(tiles, stepped(step(-0.7, 0.7, depth), 2)))
    return frame


def bridge() -> Field:
    """A humped bridge with lamps on its rails, and its shadow on the water."""
    x, y = grid(480, 120)
    x, y = x * 240, y * 60 + 12
    glow, bulbs = lamps(x, y, [(across, side * 26.0) for side in (-1, 1) for across in range(-200, 240, 80)])
    planks = 0.2 + 0.05 * np.cos(x.round() * np.pi / 4) - 0.1 * x / 240
    colour = ramp(stepped(planks + 0.45 * glow + bulbs, 12), LAMPLIGHT)
    colour = np.where(((abs(y) > 24) & (bulbs < 0.2))[..., None], rgb("802018"), colour)
    shadow = image("02040c", stepped(0.6 * step(0, -6, abs(y - 20) - 20 - 26 * (1 - (x / 240) ** 2)) * (y > 0), 4))
    frame: Field = stack(shadow, image(colour, (abs(y) < 30) * 1.0))
    return frame
