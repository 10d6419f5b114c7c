"""The Belt's sprites: rocks, the planet, the mining fleet, the marchers and the two large machines."""

from functools import partial

import numpy as np

import bullets
import orbit
from catalogue import Sprite, model, schematics, smooth
from paint import bell, fractal, grid, image, mix, ramp, stack, step
from sheets import Cells
from studio import animated, render, still, turning


def comet():
    """A head of ice falling down the screen, under a green tail that streams in four frames."""
    width, height, pivot = 96, 250, 202
    (head,) = render("belt_rocks.pov", ["CometHead()"], (width, width))
    head = np.pad(head, ((height - width, 0), (0, 0), (0, 0)))
    x, y = grid(width, height)
    behind = 2 * pivot / height - 1 - y
    coma = step(1, 0.4, np.hypot(x, behind * height / width))
    frames = []
    for seed in range(4):
        streaks = 1 + 0.7 * fractal(x * 5, y * 1.2, seed, octaves=3)
        tail = bell(x, 0.6 - 0.2 * behind) * step(-0.1, 0.1, behind) * step(1.6, 0, behind)
        energy = np.maximum(0.8 * coma, tail * streaks) * step(1, 0.7, abs(x))
        colour = ramp(energy, {0.1: "108858", 0.5: "50e890", 1: "e8ffe0"})
        frames.append(stack(image(colour, step(0, 0.9, energy)), head))
    return Cells(frames, (width // 2, pivot))


def shard():
    """A bullet cut like a crystal of ore."""
    x, y = grid(30, 40)
    reach = np.maximum(abs(x) * 1.05, 0.55 * abs(x) + 0.9 * abs(y))
    return bullets.bullet(reach, "e890ff", "a828f8")


# What the fleet's yellow and verdigris become, each from its darkest to its brightest.
COBALT = {0: "080a14", 0.5: "7c8498", 1: "f4f0e4"}, {0: "02030c", 0.45: "1838a0", 0.75: "3c80f0", 1: "b0e0ff"}
RUST = {0: "0a0404", 0.5: "58200e", 0.85: "b0501c", 1: "e08c48"}, {0: "08080a", 0.4: "787068", 0.7: "e0d8c4"}


def repaint(cells, livery):
    """Give a machine that was rendered in the fleet's two colours a paint of its own."""
    frames = []
    for frame in cells.frames:
        colour = frame[..., :3]
        red, green, blue = np.moveaxis(colour, -1, 0)
        value = colour.max(axis=-1)
        vivid = step(0.12, 0.3, 1 - colour.min(axis=-1) / (value + 1e-6))
        hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
        for (middle, reach), stops in zip(((44, 22), (172, 36)), livery):
            colour = mix(colour, ramp(value, stops), vivid * step(reach, reach * 0.6, abs(hue - middle)))
        frames.append(image(colour, frame[..., 3]))
    return Cells(frames, cells.pivot)


def painted(livery, renderer, *arguments, **options):
    """A ray-traced sprite from belt.pov, in a livery."""
    return Sprite(lambda: repaint(renderer("belt.pov", *arguments), livery), **options)


ROCKS = {
    "belt_boulder": model(
        animated, "belt_rocks.pov", "Boulder", 16, (168, 168), note="A looping tumble.", dither=0
    ),
    "belt_rock": model(
        animated, "belt_rocks.pov", "Rock", 14, (108, 108), note="A looping tumble.", dither=0
    ),
    "belt_pebble": model(
        animated, "belt_rocks.pov", "Pebble", 10, (72, 72), note="A looping tumble.", dither=0
    ),
    "belt_comet": Sprite(comet, "The head is on the pivot."),
    "belt_planet": Sprite(orbit.planet, "238 across.", dither=0),
}

GREAT_ROCK = {
    f"belt_great_{name}": Sprite(partial(orbit.rock_piece, name), f"Sits at {x}, {y} in the great rock.", dither=0)
    for name, (x, y) in orbit.PIECES.items()
}

FLEET = {
    "belt_cutter": model(animated, "belt.pov", "Cutter", 4, (84, 84), note="A looping spin."),
    "belt_auger": model(turning, "belt.pov", "Auger()", 96, note="Nose up: nozzle 0, 16."),
    "belt_fuel_pod": model(animated, "belt.pov", "FuelPod", 2, (80, 72), note="Dim, then lit."),
    "belt_tug": model(
        still, "belt.pov", "Tug()", (128, 160),
        note="Grabs +-20, 36; nozzles +-16.5, -25; a rock fits at 0, 36.",
    ),
    "belt_assayer": model(
        still, "belt.pov", "Assayer()", (164, 116), note="Core 0, -3; lens 0, 23; nozzle 0, -21."
    ),
    "belt_prospector": model(
        still, "belt.pov", "Prospector()", (148, 112), note="Drills +-25, 18; muzzle 0, 24; nozzle 0, -22."
    ),
    "belt_geode": model(animated, "belt.pov", "Geode", 2, (76, 76), note="Shut, then open."),
    "belt_ore_bin": model(still, "belt.pov", "OreBin()", (96, 80)),
    "belt_driver_base": model(still, "belt.pov", "DriverBase()", (92, 92)),
    "belt_driver_gun": model(turning, "belt.pov", "DriverGun()", 104, note="Nose up: muzzle 0, -23."),
}

MARCHERS = {
    f"belt_{name.lower()}": model(animated, "belt.pov", name, 2, (92, 76), note="Two steps.")
    for name in ("Pincer", "Wick", "Chafer")
}

BOSSES = {
    "belt_matron": painted(
        COBALT, animated, "Matron", 4, (332, 276),
        note="""Two steps, then the same two with her eggs bare. Core 0, -1; mouth 0, 40;
        claws +-42, 60; sacs +-44, 8.""",
        dither=0,
    ),
    "belt_brood_sac": model(
        still, "belt.pov", "BroodSac()", (72, 88), note="Sits at +-44, 8 on belt_matron."
    ),
    "belt_dredger": painted(
        RUST, animated, "Dredger", 3, (420, 328),
        note="""Frames: furnace shut, open, wrecked. Furnace 0, -7; throat 0, 52; hoppers +-48, -19;
        nozzles +-15, -77 and +-52, -68; wheels +-94, 16; grinders +-33, 60.""",
        dither=0,
    ),
    "belt_wheel": painted(
        RUST, animated, "BucketWheel", 4, (148, 148), note="A looping turn.", dither=0
    ),
    "belt_grinder_left": painted(RUST, animated, "LeftGrinder", 3, (96, 172), note="Tip 0, 38."),
    "belt_grinder_right": painted(
        RUST, animated, "RightGrinder", 3, (96, 172), note="Tip 0, 38."
    ),
}

LIMBS = {
    "belt_matron_thigh": painted(COBALT, still, "MatronThigh()", (40, 244), note="56 long."),
    "belt_matron_scythe_left": painted(COBALT, still, "MatronScythe(-1)", (60, 332), note="80 long."),
    "belt_matron_scythe_right": painted(COBALT, still, "MatronScythe(1)", (60, 332), note="80 long."),
    "belt_dredger_boom": painted(RUST, still, "Girder(150, 13)", (52, 340), note="75 long."),
    "belt_dredger_arm": painted(RUST, still, "Girder(104, 9)", (44, 240), note="52 long."),
}

COVERED_BY = {
    "belt_matron": [("belt_brood_sac", -88, 16), ("belt_brood_sac", 88, 16)],
    "belt_dredger": [
        ("belt_wheel", -188, 32),
        ("belt_wheel", 188, 32),
        ("belt_grinder_left", -66, 120),
        ("belt_grinder_right", 66, 120),
    ],
}

SPRITES = ROCKS | GREAT_ROCK | FLEET | MARCHERS | BOSSES | LIMBS | {"belt_shard": smooth(shard, "Points up.")}
SPRITES |= schematics(BOSSES, COVERED_BY)
