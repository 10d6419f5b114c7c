"""The Foundry's sprites."""

import numpy as np

from bullets import bullet
from catalogue import model, schematics, smooth
from paint import bell, blur, grid, image, ramp, stack, step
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
    "ladle": model(
        animated, SOURCE, "Ladle", 3, (168, 128),
        note="Level to pouring. Lip 0, 22; nozzles +-27.5, -25.",
    ),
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

BULLETS = {
    "billet": smooth(billet, "Solid out to 6 from its middle."),
    "cinder": smooth(cinder, "Points up."),
}

COVERED_BY = {"mulciber": [("mulciber_stack", -96, -92), ("mulciber_stack", 96, -92)]}

SPRITES = FLIERS | FLOOR | MAZES | BOSSES | BULLETS | schematics(BOSSES, COVERED_BY)
