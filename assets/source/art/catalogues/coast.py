"""The Coast's great ships, its bosses' limbs, and the craft that are first met there."""

import numpy as np
from PIL import Image

from catalogue import Sprite, model
from paint import from_pil, to_pil
from sheets import Cells, cropped
from studio import animated, render, still

SHIPS = "capital_ships.pov"


def wing(macro: str, hand: int) -> Cells:
    """One of Morrigan's limbs. It is lit as it lies when spread, then laid nose down as a limb must be."""
    return cropped([np.rot90(frame, -hand) for frame in render("morrigan.pov", [f"{macro}({hand})"], (440, 240))])


def large(source: str, macro: str, size: tuple[int, int]) -> Cells:
    """A picture so large that it is given few colours, to keep its file small."""
    cells = still(source, f"{macro}()", size)
    reduced = to_pil(cells.frames[0]).convert("RGB").quantize(80, Image.Quantize.MAXCOVERAGE, kmeans=2)
    cells.frames[0][..., :3] = from_pil(reduced.convert("RGB"))
    return cells


def section(macro: str, note: str) -> Sprite:
    """A piece of the battleship's hull."""
    return model(large, SHIPS, macro, (500, 676), note=f"320 long, half beam 120. {note}", dither=0)


CAPITAL_SHIPS = {
    "carrier": model(large, SHIPS, "Carrier", (428, 1136), note="Bow 0, -280; catapult 0, 145.", dither=0),
    "battleship_bow": section("Bow", "Turret rings +-60, -120."),
    "battleship_deck": section("GunDeck", "Barbette on the pivot; turret rings +-98, -85 and +-98, 75."),
    "battleship_citadel": section("Citadel", "Bridge 0, 36; funnels +-23, -88; turret rings +-98, -55 and +-98, 85."),
    "battleship_stern": section("Stern", "Landing pad 0, -55."),
    "battleship_turret": model(
        animated, SHIPS, "GreatTurret", 2, (176, 360), note="At rest, and recoiled. Muzzles 0, 86 and +-15, 86."
    ),
    "battleship_gun": model(
        animated, SHIPS, "SecondaryGun", 2, (76, 160), note="Twin, with muzzles +-4, 26; and single, with one at 0, 36."
    ),
    "battleship_silo": model(animated, SHIPS, "Silo", 2, (164, 176), note="Shut, and open. Wells +-15, 0 and +-22."),
    "battleship_bridge": model(still, SHIPS, "Bridge()", (240, 256), note="Core 0, 3; wing tips +-51, 6."),
    "battleship_wreck": model(still, SHIPS, "Wreck()", (240, 240)),
}

AIRCRAFT = {
    "heron": model(still, "aircraft.pov", "Heron()", (152, 112), note="Core 0, 2; muzzle 0, 24; nozzle 0, -14."),
    "skua": model(still, "aircraft.pov", "Skua()", (92, 120), note="Muzzle 0, 27; nozzle 0, -20."),
    "pelican": model(
        still, "aircraft.pov", "Pelican()", (236, 180),
        note="Core 0, 2; muzzles 0, 42 and +-44, 27; nozzles +-22, -24.",
    ),
}

LIMBS = {
    "breakwater_arm": model(still, "breakwater.pov", "BreakwaterArm()", (64, 252), note="Muzzles +-3, 59."),
    "morrigan_arm_left": model(wing, "WingArm", -1, note="The next hinge is at 0, 70."),
    "morrigan_arm_right": model(wing, "WingArm", 1, note="The next hinge is at 0, 70."),
    "morrigan_blade_left": model(wing, "WingBlade", -1, note="Muzzle 0, 90."),
    "morrigan_blade_right": model(wing, "WingBlade", 1, note="Muzzle 0, 90."),
}

SPRITES = CAPITAL_SHIPS | AIRCRAFT | LIMBS
SPRITES["morrigan_overhead"] = model(large, "morrigan.pov", "Overtaking", (660, 340), note="At 70%.", dither=0)
