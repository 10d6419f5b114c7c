"""The Canyon's sprites."""

import numpy as np

import bullets
from catalogue import model, schematics, smooth
from paint import grid
from sheets import cropped
from studio import animated, render, still, turning

SOURCE = "canyon.pov"
RAILWAY = "iron_horse.pov"


def quill():
    """A bullet like an arrowhead, pointing up."""
    x, y = grid(34, 42)
    swept = y + 0.22 - 0.75 * np.hypot(x, 0.1)
    return bullets.bullet(np.hypot(x, swept * 1.2), "ff78e8", "e010c0")


def grit():
    """The small grain that whirlwinds are made of."""
    x, y = grid(24, 32)
    return bullets.bullet(np.hypot(x, y), "e088ff", "a828f8")


def wing(hand):
    """One of the Manticore's wings, from spread to folded, on a canvas centred on its middle."""
    poses = [f"ManticoreWing({hand}, {fold}) translate <{-hand * 104},0,-60>" for fold in range(4)]
    cells = cropped(render(SOURCE, poses, (340, 290)))
    cells.pivot = (cells.pivot[0] - hand * 104, cells.pivot[1] + 60)
    return cells


FAUNA = {
    "canyon_shrike": model(turning, SOURCE, "Shrike()", 100, note="Nose up: nozzle 0, 11."),
    "canyon_tumbler": model(animated, SOURCE, "Tumbler", 6, (84, 84), note="A looping spin."),
    "canyon_scarab": model(turning, SOURCE, "Scarab()", 100, note="Nose up: muzzle 0, -17."),
    "canyon_devil": model(animated, SOURCE, "DustDevil", 6, (132, 132), note="A looping spin."),
    "canyon_perch": model(still, SOURCE, "SniperPerch()", (84, 84)),
    "canyon_redoubt": model(still, SOURCE, "Redoubt()", (116, 120)),
    "canyon_rifle": model(turning, SOURCE, "SniperRifle()", 108, note="Nose up: muzzle 0, -24."),
    "canyon_burrower": model(
        animated, SOURCE, "Burrower", 5, (116, 108), note="Buried, then from shut to wide open."
    ),
    "canyon_vulture": model(
        still, SOURCE, "Vulture()", (268, 152), note="Beak 0, 34; muzzles +-19, 21; tail 0, -22."
    ),
    "canyon_jackal": model(still, SOURCE, "Jackal()", (112, 116), note="Nose up: muzzle 0, -26; nozzles +-11, 19."),
    "canyon_owl": model(still, SOURCE, "Owl()", (216, 116), note="Eyes +-7, 11; muzzles +-22, 21."),
}

BOSSES = {
    "iron_horse_engine": model(
        animated, RAILWAY, "Locomotive", 2, (250, 440),
        note="Nose up. Frames: firebox barred, open. Firebox 0, 48; funnels +-27, -46; sponsons +-46, 20.",
    ),
    "iron_horse_wagon": model(still, RAILWAY, "Wagon()", (210, 180), note="Gun ring on the pivot; 80 long."),
    "iron_horse": model(
        animated, SOURCE, "IronHorse", 2, (300, 172),
        note="Frames: firebox barred, open. Muzzles +-28, 39; funnels +-42, 0; couplings +-63, 0.",
    ),
    "iron_horse_guns": model(
        still, SOURCE, "GunWagon()", (168, 116), note="Turret ring on the pivot; couplings +-37, 0."
    ),
    "iron_horse_left": model(still, SOURCE, "MortarWagon(-1)", (192, 116), note="Coupling 30, 0."),
    "iron_horse_right": model(still, SOURCE, "MortarWagon(1)", (192, 116), note="Coupling -30, 0."),
    "manticore": model(
        animated, SOURCE, "Manticore", 3, (340, 380),
        note="""Frames: scorpion, raptor, stooping. Core 0, 6; shoulders +-29, 4; jaws 0, 63;
        beak 0, 90; nozzles +-17, -59.""",
    ),
    "manticore_claw_left": model(
        still, SOURCE, "ManticoreClaw(-1)", (84, 212), note="Sits at -57, 68. Muzzle 0, 30."
    ),
    "manticore_claw_right": model(
        still, SOURCE, "ManticoreClaw(1)", (84, 212), note="Sits at 57, 68. Muzzle 0, 30."
    ),
    "manticore_sting": model(
        still, SOURCE, "ManticoreSting()", (84, 264), note="Sits at 0, -32. Point 0, 31."
    ),
    "manticore_wing_left": model(wing, -1, note="From spread to folded. Lamp -43, 8."),
    "manticore_wing_right": model(wing, 1, note="From spread to folded. Lamp 43, 8."),
}

SPRITES = FAUNA | BOSSES | schematics(BOSSES, {})
SPRITES |= {
    "canyon_track": model(still, RAILWAY, "Track()", (240, 336), note="160 long.", dither=0),
    "canyon_trestle": model(still, RAILWAY, "Trestle()", (820, 92), dither=0),
    "canyon_lantern": model(still, RAILWAY, "Lantern()", (56, 56)),
    "iron_horse_cannon": model(still, RAILWAY, "Cannon()", (96, 280), note="Muzzles +-6, 64."),
    "manticore_arm": model(still, SOURCE, "ManticoreArm()", (76, 200), note="The next hinge is at 0, 44."),
    "manticore_pincer_left": model(still, SOURCE, "ManticorePincer(-1)", (130, 370), note="Muzzle 0, 70."),
    "manticore_pincer_right": model(still, SOURCE, "ManticorePincer(1)", (130, 370), note="Muzzle 0, 70."),
    "manticore_vertebra": model(still, SOURCE, "ManticoreVertebra()", (88, 148), note="The next hinge is at 0, 27."),
    "manticore_barb": model(still, SOURCE, "ManticoreBarb()", (104, 220), note="Point 0, 52."),
    "manticore_legs": model(animated, SOURCE, "ManticoreLegs", 4, (372, 260), note="One stride."),
    "canyon_quill": smooth(quill, "Points up."),
    "canyon_grit": smooth(grit, "Points up."),
}
