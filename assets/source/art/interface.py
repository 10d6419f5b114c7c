"""Marks, the logo, the backdrop, target schematics and the program icon."""

import numpy as np
from scipy.ndimage import (
    affine_transform, distance_transform_edt, gaussian_gradient_magnitude, grey_dilation,
)

import sheets
import studio
from paint import (
    bell, blur, fractal, grid, halo, image, mix, polygon_mask, ramp, resize, rgb, shade, stack,
    step, text_mask,
)
from sheets import Cells

WHITE = "ffffff"
INK = "040814"
CONTINENTS = {-0.3: "0f3060", 0.1: "1d5c84", 0.14: "3c5a48", 0.45: "62644e"}
CHROME = {-0.5: WHITE, -0.25: "dcf0ff", -0.015: "8cc4f4", 0.015: "0c46d8", 0.42: "5aebff"}


def crosshair():
    """Four corner brackets."""
    corner = np.array([(22, 22), (9, 22), (9, 18), (18, 18), (18, 9), (22, 9)])
    corners = [corner * (x, y) for x in (-1, 1) for y in (-1, 1)]
    return Cells([image(WHITE, polygon_mask(48, 48, *corners))])


def hit_point():
    """The dot that marks where the player can be hit."""
    radius = np.hypot(*grid(20, 20))
    colour = ramp(radius, {0.36: WHITE, 0.46: "1478d8", 0.56: "38dcff", 0.66: "38dcff", 0.76: INK})
    return Cells([image(colour, step(0.97, 0.85, radius))])


def alert():
    """A warning triangle."""
    triangle = np.array([(0, -27), (23, 13), (-23, 13)])
    rim, face = (polygon_mask(48, 48, triangle * scale + (0, 7)) for scale in (1, 0.82))
    stem = [(-2.8, -5), (2.8, -5), (1.8, 8), (-1.8, 8)]
    dot = [(-2.2, 10.5), (2.2, 10.5), (2.2, 15), (-2.2, 15)]
    amber = ramp(grid(48, 48)[1], {-0.6: "fff070", 0.8: "ff9a1c"})
    mark = polygon_mask(48, 48, stem, dot)
    return Cells([stack(image(INK, rim), image(amber, face), image(INK, mark))])


def bevelled(colour, mask):
    """Light a colour field as if the mask were cut with a chamfered edge."""
    height, width = mask.shape
    fine = resize(mask, width * 3, height * 3) > 0.5
    slope = shade(blur(np.minimum(distance_transform_edt(fine), 11), 2))
    light = slope.reshape(height, 3, width, 3).mean(axis=(1, 3))
    shaded = colour * np.minimum(0.4 + 0.6 * light, 1)[..., None]
    return image(mix(shaded, rgb(WHITE), step(1, 1.6, light)), mask)


def logo():
    """Sheared chrome type with a streak of light along its horizon."""
    width, height = 1100, 280
    x, y = grid(width, height)
    letters = text_mask(width, height, "IONWAKE", 212, weight=3, slant=0.24)
    below = y - 0.07 + 0.06 * x
    chrome = ramp(below, CHROME)
    glow = blur(letters, 22) * 1.05 * step(1, 0.8, abs(y)) * step(1, 0.92, abs(x))
    outline = blur(grey_dilation(letters, 7), 0.8)
    streak = bell(below, 0.008 + 0.014 * bell(x - 0.6, 0.3)) * step(-0.7, 0.5, x) * step(1, 0.8, x)
    glint = np.exp(-np.hypot((x - 0.86) * 16, below * 14)) * step(1, 0.94, x)
    layers = image("1450ff", glow), image("04102e", 0.9 * outline), bevelled(chrome, letters)
    return Cells([stack(*layers, image("d0f8ff", streak + 1.4 * glint))])


def nebula(x, y):
    """Violet and teal gas with dust lanes, at pixel positions x, y."""
    u = x / 380 + 0.4 * fractal(x / 280, y / 280, 21)
    v = y / 380 + 0.4 * fractal(x / 280, y / 280, 22)
    banks = bell(x - 330 + y * 0.55, 300) + 0.8 * bell(x - 1250 + y * 0.5, 260)
    gas = (fractal(u, v, 23, 7) + 0.48) * banks
    violet = ramp(gas, {0: "04060e", 0.25: "0e1631", 0.5: "27235a", 0.9: "5b4288"})
    teal = ramp(gas, {0: "04060e", 0.3: "0b2233", 0.9: "2f6a82"})
    colour = mix(violet, teal, step(-0.05, 0.45, fractal(u * 0.7, v * 0.7, 24, 2)))
    dust = step(0.55, 0.85, fractal(u * 1.3, v * 1.3, 25, 6, ridged=True))
    return colour * (1 - 0.65 * dust[..., None])


def stars(shape):
    """Many faint stars and a few bright ones."""
    random = np.random.default_rng(3)
    light = 0
    for share, size, gain in (0.003, 0.5, 0.6), (0.0002, 0.8, 2.8), (0.00002, 1.3, 10):
        light += gain * blur((random.random(shape) < share) * random.random(shape), size)
    return light[..., None] * rgb("c8d8ff")


def with_planet(sky, x, y):
    """Put a planet's sunlit limb across the bottom of the sky."""
    u, v = (x - 960) / 1080, (y - 1400) / 1080
    radius = np.hypot(u, v)
    depth = np.sqrt(np.clip(1 - radius**2, 0, 1))
    sun = np.clip(-0.4 * u - 0.72 * v - 0.5 * depth, 0, 1)
    s, t = u / (1 + depth) * 13, v / (1 + depth) * 13
    land = ramp(fractal(s, t, 26, 7), CONTINENTS)
    weather = step(-0.1, 0.55, fractal(s + fractal(s, t, 28), t * 1.3, 27, 7))
    surface = mix(land, rgb("a3b2c0"), weather) * (0.08 + sun)[..., None]
    air = np.exp(-abs(radius - 1) * np.where(radius > 1, 90, 30)) * sun
    return mix(sky, surface, step(1, 0.9985, radius)) + rgb("3d7fc0") * air[..., None]


def backdrop():
    """Space, with its interest at the sides because the field hides the middle."""
    y, x = np.mgrid[:720, :1280].astype("f4")
    colour = with_planet(nebula(x, y) + stars(x.shape), x, y)
    return Cells([image(colour * 0.85, np.ones_like(x))])


def rail():
    """One tile, rendered between its neighbours so that shadows and bloom join up."""
    tiles = "#local Tile = union { RailTile() }"
    tiles += "".join(f"object {{ Tile translate z*{shift} }}" for shift in (-300, 0, 300))
    (frame,) = studio.render("props.pov", [tiles], (28, 360))
    return Cells([frame[30:-30]])


def cover(source, parts):
    """How much of each pixel of a sprite is hidden by parts, each (name, x, y) from its pivot."""
    hidden = np.zeros(source.frames[0].shape[:2])
    for name, x, y in parts:
        part = sheets.load(name)
        corner = np.subtract(part.pivot, source.pivot) - (x, y)
        alpha = part.frames[0][..., 3]
        hidden += affine_transform(alpha, np.eye(2), corner[::-1], hidden.shape, order=0)
    return hidden.clip(0, 1)


def schematic(name, parts=()):
    """Trace a baked sprite's first frame in white lines, leaving out what its parts hide."""
    source = sheets.load(name)
    frame = source.frames[0]
    solid = step(0.6, 1, frame[..., 3])
    tone = np.sqrt(frame[..., :3].max(axis=-1)) * solid
    seams = step(0.005, 0.075, blur(tone, 2.2) - blur(tone, 0.8))
    outline = step(0.1, 0.32, gaussian_gradient_magnitude(blur(solid, 0.6), 0.8))
    alpha = np.maximum(outline, solid * np.maximum(0.85 * seams, 0.04 + 0.14 * tone**2))
    alpha *= 1 - cover(source, parts)
    return Cells([image(WHITE, np.round(alpha * 15) / 15)], source.pivot)


def icon():
    """The player's fighter on twin wakes, in a rounded tile."""
    x, y = grid(256, 256)
    edge = (x**6 + y**6) ** (1 / 6)
    sky = ramp(np.hypot(x, y - 0.3), {0: "1c6cf0", 0.6: "10307c", 1.3: "060b22"})
    wake = bell(abs(x) - 0.168, 0.09) * step(0.45, 0.6, y) * step(1.4, 0.65, y)
    (ship,) = studio.render("kestrel.pov", ["Kestrel(2) scale 3.9 translate z*12"], (512, 512))
    ship = resize(ship, 256, 256)
    tile = stack(
        image(sky, np.ones_like(x)),
        image(ramp(wake, {0.2: "28b8ff", 0.9: WHITE}), wake * 1.3),
        halo(ship[..., 3], 5, INK, 0.8),
        ship,
        image("38dcff", step(0.925, 0.935, edge)),
    )
    tile[..., 3] = step(0.97, 0.96, edge)
    return tile
