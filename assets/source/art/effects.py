"""Lights, bombs, water, clouds and decals. The white ones are tinted by the game."""

import numpy as np

from paint import FROST, ION, JADE, bell, blur, fractal, grid, image, mix, radiance, ramp, rgb, shade, stack, step
from sheets import Cells

WHITE = "ffffff"


def around(x, y, frequency, seed):
    """Noise that depends only on the direction from the centre."""
    radius = np.hypot(x, y)
    return fractal(x / radius * frequency, y / radius * frequency, seed, 3)


def glow():
    """A radial light."""
    radius = np.hypot(*grid(128, 128))
    return Cells([image(WHITE, np.clip(1 - radius, 0, 1) ** 2.4)])


def ring():
    """A shock wave: a thin front, fading inwards."""
    ahead = np.hypot(*grid(256, 256)) - 0.94
    wake = 0.42 * np.exp(np.minimum(ahead, 0) * 9) * step(0.02, 0, ahead) * step(-0.6, -0.2, ahead)
    return Cells([image(WHITE, bell(ahead, 0.018) + wake)])


def spark():
    """A streak with its bright end up."""
    x, y = grid(8, 32)
    return Cells([image(WHITE, 1.3 * bell(x, 0.4) * step(-1, -0.65, y) * step(1, -0.6, y))])


def flare():
    """A four-rayed star."""
    x, y = grid(64, 64)
    alpha = bell(np.hypot(x, y), 0.2) + 0.35 * step(0.75, 0, np.hypot(x, y)) ** 2
    for along, across in (x, y), (y, x):
        left = np.clip(0.98 - abs(along), 0, 1)
        alpha += bell(across, 0.015 + 0.085 * left**2) * left**0.7
    return Cells([image(WHITE, alpha)])


def droplets(x, y, age):
    """Spray flying out from a splash."""
    total = np.zeros_like(x)
    for turn, speed, size in np.random.default_rng(2).random((70, 3)):
        reach = (0.35 + 0.58 * speed) * (1 - np.exp(-4 * age - 0.2))
        angle = turn * 2 * np.pi
        distance = np.hypot(x - reach * np.cos(angle), y - reach * np.sin(angle))
        total += bell(distance, 0.014 + 0.02 * size) * step(0.7 + 0.4 * size, 0.4, age)
    return total


def splash():
    """A burst of white water that collapses into a ring of foam."""
    x, y = grid(96, 96)
    radius, spikes, lace = np.hypot(x, y), around(x, y, 4, 4), fractal(x * 7, y * 7, 5, 3)
    frames = []
    for age in (np.arange(8) + 0.7) / 8:
        front = 0.85 - 0.7 * np.exp(-2.8 * age)
        crown = step(1.1, 0.5, radius / front - 0.7 * spikes + 0.3 * lace)
        crown *= step(-0.3, 0.4, radius / front + lace + 0.9 - 2.2 * age) * step(1.05, 0.35, age)
        ripple = bell(radius - front + 0.05 * spikes, 0.05) * (0.6 + lace) * step(1.15, 0.5, age)
        colour = ramp(shade((blur(crown, 1.5) + 0.3 * lace) * 6), {0.2: "9cc4d8", 1: WHITE})
        alpha = crown + 0.7 * ripple * step(0.1, 0.4, age) + droplets(x, y, age)
        frames.append(image(colour, alpha * step(1, 0.92, radius)))
    return Cells(frames)


def foam():
    """A patch of wake."""
    x, y = grid(48, 48)
    lace = fractal(x * 2.6, y * 2.6, 7, 3, ridged=True)
    patch = step(0.95, 0.1, np.hypot(x, y))
    return Cells([image(WHITE, patch * (0.35 + 0.65 * step(0.35, 0.75, lace)))])


def crater_frame(seed):
    """Soot thrown out in rays around a lit bowl with a few embers."""
    x, y = grid(96, 96)
    grain = fractal(x * 7, y * 7, seed, 3)
    radius = np.hypot(x, y) + 0.12 * fractal(x * 2.5, y * 2.5, seed + 1, 3)
    soot = step(0.92, 0.35, radius - 0.4 * around(x, y, 3.5, seed) * radius + 0.15 * grain)
    height = 3.5 * bell(radius - 0.44, 0.11) - 8 * step(0.45, 0, radius) + 1.6 * grain
    earth = ramp(radius, {0.1: "141110", 0.34: "2a231e", 0.46: "4a4034", 0.66: "171412"})
    earth *= (0.35 + 0.75 * shade(height))[..., None]
    hot = step(0.22, 0.45, grain) * step(0.42, 0.15, radius)
    alpha = 0.92 * soot * step(1, 0.85, np.hypot(x, y))
    return image(mix(earth, rgb("e8500e"), hot), alpha)


def crater():
    """Two scorch marks."""
    return Cells([crater_frame(seed) for seed in (11, 17)])


def rotor():
    """Four blurred blades through a quarter turn, over a faint disc."""
    x, y = grid(100, 100)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    disc = step(0.96, 0.93, radius)
    colour = ramp(radius, {0.1: "30343c", 0.76: "aab2c0", 0.8: "ff6050", 0.88: "f4f4f4"})
    steel = ramp(radius + 0.5 * (x + y), {0: "d8dce4", 0.14: "20232a"})
    hub = image(steel, step(0.11, 0.08, radius))
    frames = []
    for frame in range(4):
        behind = (frame * np.pi / 8 - angle) % (np.pi / 2)
        blade = step(0, 0.02, behind * radius) * np.exp(-np.maximum(behind - 0.05 / radius, 0) * 5)
        frames.append(stack(image(colour, disc * (0.07 + 0.6 * blade)), hub))
    return Cells(frames)


def cloud_frame(seed):
    """A wind-drawn cloud that fades out well inside its cell."""
    x, y = grid(384, 256)
    u = x * 1.7 + 0.45 * fractal(x * 1.6, y * 1.6, seed + 1, 4)
    v = y * 1.7 + 0.45 * fractal(x * 1.6, y * 1.6, seed + 2, 4)
    radius = np.hypot(x, y)
    mass = step(-0.1, 1, 0.85 * fractal(u, v + 0.4 * u, seed, 6) + 0.85 - 1.1 * radius)
    mass *= step(1, 0.7, radius)
    colour = ramp(shade(blur(mass, 2.5) * 34), {0.4: "8fa2bc", 1: "dce4ee", 1.35: WHITE})
    return image(colour, 0.62 * mass)


def cloud():
    """Three clouds."""
    return Cells([cloud_frame(seed) for seed in (31, 42, 57)])


def nova_sun():
    """The Kestrel's bomb: a boiling blue star, with a bright limb and arches of flame."""
    x, y = grid(480, 480)
    reach = np.hypot(x, y) / 0.7
    bulge = 1 / (0.55 + np.sqrt(np.clip(1 - reach**2, 0, 1)))  # wraps the noise round a ball
    u, v = x * bulge * 5.5, y * bulge * 5.5
    veins = fractal(u + 0.7 * fractal(u, v, 2, 3), v + 0.7 * fractal(u, v, 3, 3), 4, 4, ridged=True)
    ball = 0.12 + 0.95 * veins**3 + 0.85 * bell(reach, 0.42) + 0.6 * reach**9
    licks = fractal(x * 9 / reach**0.75, y * 9 / reach**0.75, 6, 4, ridged=True)
    corona = np.exp((1 - np.maximum(reach, 1)) * (13 - 13 * licks)) * step(1.42, 1.1, reach)
    inside = step(1.01, 0.98, reach)
    light = radiance(ball * inside + corona * (1 - inside), ION)
    return Cells([image(light[..., :3], np.maximum(light[..., 3], 0.92 * inside))])


def sunburst():
    """Rays of uneven length from a point."""
    x, y = grid(320, 320)
    reach = np.hypot(x, y)
    rays = step(-0.05, 0.55, around(x, y, 9, 8)) + 0.5 * step(0, 0.4, around(x, y, 22, 9))
    return Cells([image(WHITE, rays * step(1, 0.15, reach) + bell(reach, 0.16))])


def feather_wheel():
    """The Merlin's bomb: three tiers of swept blades round an open eye."""
    x, y = grid(512, 512)
    reach, angle = np.hypot(x, y), np.arctan2(y, x)
    tiers = []
    for count, root, tip, heat in (14, 0.46, 0.99, 0), (14, 0.4, 0.76, 0.1), (28, 0.38, 0.56, 0.22):
        along = np.clip((reach - root) / (tip - root), 0, 1)
        across = ((angle + 1.15 * reach**2 + root * 4) * count / (2 * np.pi)) % 1 * 2 - 1
        inside = 0.95 * np.sin(np.pi * along**0.75) - abs(across)
        barbs = 0.025 * np.sin(along * 70 - abs(across) * 16)
        energy = heat + 0.05 + 0.6 * along**2 + barbs + 0.3 * across
        energy += 0.8 * bell(inside, 0.16)
        tiers.append(image(ramp(energy, JADE), step(0, 0.08, inside) * np.clip(0.25 + energy, 0.3, 1)))
    return Cells([stack(*tiers, radiance(1.1 * bell(reach - 0.41, 0.014) + 0.4 * bell(reach - 0.41, 0.05), JADE))])


def whirlpool():
    """The Harrier's bomb: arms of light that wind into a black hole."""
    x, y = grid(512, 512)
    reach = np.hypot(x, y)
    wound = np.arctan2(y, x) + 2.6 * np.log(reach)
    u, v = np.cos(wound), np.sin(wound)
    strands = fractal(u * 3.5 + reach * 2, v * 3.5 - reach * 2, 12, 4, ridged=True)
    arms = (0.55 + 0.45 * np.cos(3 * wound)) * strands**2 * 1.9 * step(1.05, 0.2, reach)
    stars = step(0.52, 0.66, fractal(x * 60, y * 60, 13, 1) * 1.5) * step(1, 0.6, reach)
    energy = arms + stars + 0.75 * bell(reach - 0.2, 0.1) + bell(reach - 0.2, 0.015)
    night = image("030214", 0.92 * step(1, 0.62, reach))
    return Cells([stack(night, radiance(energy, FROST), image("000004", step(0.195, 0.18, reach)))])
