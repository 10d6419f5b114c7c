"""The Foundry's sprites."""

import numpy as np

from bullets import bullet
from catalogue import Sprite, model, schematics, smooth
from paint import bell, blur, fractal, grid, image, ramp, stack, step
from sheets import Cells
from studio import animated, render, still, turning

SOURCE = "foundry.pov"
SHADOW_FALL = 7  # image pixels, to the right and down


def tiles(macro, count, canvas, tile):
    """Frames cut from the middle of larger renders, so that they meet without a seam."""
    left, top = ((outer - inner) // 2 for outer, inner in zip(canvas, tile))
    cells = []
    for frame in render(SOURCE, [f"{macro}({index})" for index in range(count)], canvas):
        shadow = blur(np.roll(frame[..., 3], (SHADOW_FALL, SHADOW_FALL), axis=(0, 1)), 2)
        shaded = stack(image("000000", 0.6 * shadow), frame)
        cells.append(shaded[top : top + tile[1], left : left + tile[0]])
    return Cells(cells)


def billet():
    """The square bullet that grids and bars are built of."""
    x, y = grid(32, 32)
    return bullet((x**6 + y**6) ** (1 / 6), "ff6cc8", "f0108a")


def cinder():
    """The small diamond that hammers and welders strike off."""
    x, y = grid(28, 36)
    return bullet(0.9 * (abs(x) ** 1.15 + abs(y) ** 1.15) ** (1 / 1.15), "e8a0ff", "b030ff")


def hot_slug(bright: str, deep: str) -> Cells:
    """The six-sided slug, while it still glows and conducts."""
    x, y = grid(38, 38)
    return bullet(np.maximum(abs(x), 0.5 * abs(x) + 0.866 * abs(y)), bright, deep)


def lava_veins() -> Cells:
    """Bright currents, to drift over the lava's crust."""
    x, y = grid(160, 160)
    frames = []
    for seed in 3, 8:
        heat = bell(fractal(x * 1.5, y * 1.1, seed, 4), 0.075) + 0.35 * step(-0.2, 0.4, fractal(x, y, seed + 1, 3))
        frames.append(image(ramp(heat, {0.2: "ff3800", 1.2: "ffb040"}), 0.75 * heat * step(1, 0.3, np.hypot(x, y))))
    return Cells(frames)


def firing_line() -> Cells:
    """The band of red chevrons, across a maze's floor, past which hunters set up their guns."""
    y, x = np.mgrid[-15.5:16, 0:968]
    chevrons = step(4.5, 3.5, abs(y + 0.5 * abs(x % 44 - 22) - 5)) * step(19, 17, abs(x % 44 - 22))
    return Cells([image("f02830", np.maximum(0.9 * chevrons, 0.3 * bell(y, 11) * step(16, 12, abs(y))))])


def shield():
    """The six-sided field that a maze's runners carry."""
    x, y = grid(104, 104)
    reach = np.maximum(abs(y), abs(x) * 0.866 + abs(y) / 2)
    edge = bell(reach - 0.8, 0.035)
    alpha = np.maximum(edge, 0.45 * step(0.45, 0.8, reach) * step(0.86, 0.8, reach))
    return Cells([image(ramp(edge, {0: "20e0b0", 1: "d8fff0"}), 0.85 * alpha)])


FLIERS = {
    "sprocket": model(animated, SOURCE, "Sprocket", 4, (76, 76), note="A looping spin."),
    "welder": model(still, SOURCE, "Welder()", (92, 112), note="Torch 0, 23; nozzles +-10.5, -21."),
    "blank_fighter": model(turning, SOURCE, "Blank()", 100, note="Nose up: nozzle 0, 15."),
    "riveter": model(still, SOURCE, "Riveter()", (96, 120), note="Muzzle 0, 26; nozzle 0, -20."),
    "stoker": model(still, SOURCE, "Stoker()", (128, 116), note="Scoop 0, 24; nozzles +-22, -21."),
    "ladle": model(
        animated, SOURCE, "Ladle", 3, (168, 128),
        note="Level to pouring. Lip 0, 22; nozzles +-27.5, -25.",
    ),
}

BUILDING = {
    "works_roof": model(tiles, "RoofBay", 2, (440, 344), (320, 320), note="Tiles every 160: plain, with fans.", dither=0),
    "works_lantern": model(still, SOURCE, "Lantern()", (264, 264), note="Radius 61.", dither=0),
    "works_girder": model(tiles, "Girder", 1, (280, 112), (240, 104), note="Tiles every 120 across."),
    "works_runway": model(tiles, "Runway", 1, (112, 280), (104, 240), note="Tiles every 120 down."),
    "works_crane": model(still, SOURCE, "Crane()", (124, 232), note="The girder runs through the pivot."),
    "works_hearth": model(tiles, "Hearth", 1, (280, 128), (240, 120), note="Tiles every 120 across; its fire is 40 long."),
    "lava_veins": Sprite(lava_veins, "80 by 80; best glowing, at scale 3 or 4."),
}

FLOOR = {
    "stamping_press": model(animated, SOURCE, "Press", 3, (144, 96), note="Open to shut."),
    "conveyor": model(
        tiles, "Conveyor", 4, (280, 112), (240, 104),
        note="Tiles every 120 across. The slats move 2 to the right in each frame.",
    ),
}

MAZES = {
    "maze_wall": model(tiles, "MazeWall", 16, (116, 116), (88, 88), note="One cell of 44."),
    "maze_gate": model(animated, SOURCE, "MazeGate", 2, (96, 96), note="Lock capped, lock bare."),
    "maze_line": Sprite(firing_line, "484 wide.", dither=0),
    "maze_sluice": model(animated, SOURCE, "Sluice", 3, (100, 100), note="Winding back, set, shut."),
    "maze_towed_gun": model(still, SOURCE, "TowedGun()", (72, 240), note="Hitch on the pivot; axle 0, 34."),
    "maze_siege_gun": model(still, SOURCE, "SiegeGun()", (100, 124), note="Muzzle 0, 26."),
    "maze_garage": model(still, SOURCE, "Garage()", (96, 96)),
    "maze_shield": smooth(shield, "A ring of radius 23."),
    "maze_strongbox": model(still, SOURCE, "Strongbox()", (80, 72)),
    "maze_hunter": model(turning, SOURCE, "Hunter()", 96, note="Nose up: muzzle 0, -17."),
    "maze_scout": model(turning, SOURCE, "Scout() scale 1.2", 88),
}

BOSSES = {
    "lodestone": model(
        still, SOURCE, "Lodestone()", (452, 200),
        note="""Core on the pivot; muzzles +-15, 45; the rail runs out to +-95, 0;
        nozzles +-23, -43 and +-101, -38.""",
    ),
    "lodestone_magnet": model(still, SOURCE, "Magnet()", (96, 136), note="Poles +-13.5, 30."),
    "mulciber": model(
        animated, SOURCE, "Mulciber", 3, (620, 380),
        note="""Frames: furnace barred, furnace open, meltdown. Furnace on the pivot, radius 23;
        spout 0, 80; muzzles +-45, 46; stacks +-48, -46; shoulders +-118, 24;
        nozzles +-12, -81 and +-31, -75 and +-108, -57 and +-126, -53.""",
    ),
    "mulciber_hammer": model(
        still, SOURCE, "ForgeHammer()", (148, 364),
        note="Slides under mulciber, from +-118, 46 to +-118, 106. Face 0, 25.",
    ),
    "mulciber_stack": model(
        still, SOURCE, "ForgeStack()", (84, 84), note="Sits at +-48, -46 on mulciber."
    ),
}

LIMBS = {
    "lodestone_jib": model(still, SOURCE, "MagnetJib()", (88, 332), note="Poles +-12, 79."),
    "mulciber_arm": model(still, SOURCE, "ForgeArm()", (84, 260), note="The next hinge is at 0, 62."),
    "mulciber_sledge": model(still, SOURCE, "ForgeSledge()", (144, 348), note="Face 0, 82."),
}

BULLETS = {
    "slug_molten": smooth(lambda: hot_slug("ffc8e0", "ff3898")),
    "slug_dull": smooth(lambda: hot_slug("d03880", "701048")),
    "billet": smooth(billet, "Solid out to 6 from its middle."),
    "cinder": smooth(cinder, "Points up."),
}

COVERED_BY = {"mulciber": [("mulciber_stack", -96, -92), ("mulciber_stack", 96, -92)]}

SPRITES = FLIERS | BUILDING | FLOOR | MAZES | BOSSES | LIMBS | BULLETS | schematics(BOSSES, COVERED_BY)
