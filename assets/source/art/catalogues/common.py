"""The sprites that every stage uses, and the Coast's."""

from functools import partial

import bullets
import effects
import emblems
import fire
import interface
import pickups
from catalogue import Sprite, model, schematics, smooth
from studio import animated, still, turning

PLAYER = {
    "kestrel": model(
        animated, "ships.pov", "Kestrel", 5, (112, 124),
        note="""Banks from hard left to hard right. Nose 0, -27; wing guns +-11.5, -10;
        wing tips +-22, 10; nozzles +-5.5, 24.""",
    ),
    "merlin": model(
        animated, "ships.pov", "Merlin", 5, (112, 128), note="Banks likewise. Nozzle 0, 25."
    ),
    "osprey": model(
        animated, "ships.pov", "Osprey", 5, (124, 124),
        note="Banks likewise. Nozzles +-12.5, 24.",
    ),
    "harrier": model(
        animated, "ships.pov", "Harrier", 5, (120, 128), note="Banks likewise. Nozzles +-4, 21."
    ),
    "harrier_pod": model(still, "ships.pov", "WingPod(Indigo) scale 1.35", (56, 68), note="Muzzle 0, -14; nozzle 0, 11."),
    "escort_pod": model(still, "ships.pov", "WingPod(Ochre) scale 1.35", (56, 68), note="Likewise."),
    "hammer": model(still, "ships.pov", "Hammer()", (32, 48), note="Nozzle 0, 7."),
    "missile": model(still, "ships.pov", "Missile()", (32, 48), note="Nozzle 0, 7."),
}

AIRCRAFT = {
    "drone": model(
        turning, "aircraft.pov", "Drone()", 100,
        note="Nose up: muzzles +-7, -9; nozzles +-3, 14.",
    ),
    "dart": model(turning, "aircraft.pov", "Dart()", 88, note="Nose up: nozzle 0, 15."),
    "hornet": model(
        turning, "aircraft.pov", "Hornet()", 132,
        note="Rotor mast on the pivot. Nose up: muzzle 0, -18; rocket pods +-9.5, -7.",
    ),
    "rocket": model(turning, "aircraft.pov", "Rocket()", 60, note="Nose up: nozzle 0, 10."),
    "bomber": model(
        still, "aircraft.pov", "Bomber()", (228, 168),
        note="""Core 0, 3; nose 0, 38; muzzles +-22, 28; wing tips +-49.5, 9;
        nozzles +-13.5, -33 and +-23.5, -31.""",
    ),
    "courier": model(
        still, "aircraft.pov", "Courier()", (116, 100),
        note="""Cargo lamp 0, -2.5; eyes +-3.5, 14.5; fans +-18, -11 and +-18, 9;
        nozzles +-4.5, -21.5.""",
    ),
}

SURFACE = {
    "tank_hull": model(turning, "ground.pov", "TankHull()", 104, note="Turret ring on the pivot."),
    "tank_turret": model(
        turning, "ground.pov", "TankTurret()", 100, note="Nose up: muzzle 0, -21."
    ),
    "boat_hull": model(
        turning, "navy.pov", "BoatHull()", 136,
        note="Turret ring on the pivot. Nose up: bow 0, -26; stern 0, 30.",
    ),
    "gun_turret": model(turning, "navy.pov", "GunTurret()", 80, note="Nose up: muzzles +-2, -16."),
    "frigate": model(
        still, "navy.pov", "Frigate()", (108, 316),
        note="""Turret rings 0, 40 and 0, -43; missile hatches 0, 24.5; funnel 0, -20.5;
        bow 0, 75; stern 0, -73; half beam 23.""",
    ),
    "depot": model(still, "ground.pov", "Depot()", (96, 64)),
    "radar": model(animated, "ground.pov", "Radar", 8, (120, 100), note="One clockwise turn."),
    "bunker": model(
        animated, "ground.pov", "Bunker", 4, (112, 92), note="Closed to open. Core 0, -1."
    ),
}

MORRIGAN_POD = """Sits at {}, -10 on morrigan, over the body and the wing.
    Core on the pivot, radius 8; muzzles +-4.5, 79; nozzle 0, -66."""
MORRIGAN_WING = """Sits at {}, -6 on morrigan, under the body and the pod.
    Missile rack {}, 36; tip of the spear {}, 62; lamp {}, 0."""

BOSSES = {
    "breakwater": model(
        still, "breakwater.pov", "Breakwater()", (416, 372),
        note="""Core on the pivot, radius 9; pods +-54, -2; turret rings +-88, 0;
        bow muzzles +-5.5, 88; outrigger bows +-88, 55; tail nozzles +-8.5, -86;
        outrigger nozzles +-88, -57; bow jet nozzles +-23, 42 and +-33, 40.5 and +-42.5, 39.""",
    ),
    "breakwater_pod": model(
        still, "breakwater.pov", "BreakwaterPod()", (84, 116),
        note="Sits at +-54, -2 on breakwater. Muzzles +-4, 25 and +-11, 24.",
    ),
    "morrigan": model(
        animated, "morrigan.pov", "Morrigan", 3, (320, 372),
        note="""Frames: core shuttered, core open, wrecked. Core 0, -5, radius 13;
        turret rings +-44, -1; cannon muzzle 0, 78; jaw tips +-17, 87;
        nozzles +-9.5, -85 and +-31, -73 and +-46, -67; pods +-74, -10; wings +-108, -6.""",
    ),
    "morrigan_pod_left": model(
        still, "morrigan.pov", "GunPod(-1)", (84, 332), note=MORRIGAN_POD.format(-74)
    ),
    "morrigan_pod_right": model(
        still, "morrigan.pov", "GunPod(1)", (84, 332), note=MORRIGAN_POD.format(74)
    ),
    "morrigan_wing_left": model(
        still, "morrigan.pov", "OuterWing(-1)", (204, 264),
        note=MORRIGAN_WING.format(-108, 6, -13.5, -13.5),
    ),
    "morrigan_wing_right": model(
        still, "morrigan.pov", "OuterWing(1)", (204, 264),
        note=MORRIGAN_WING.format(108, -6, 13.5, 13.5),
    ),
}

PICKUPS = {
    "pickup_power": Sprite(
        partial(pickups.lettered, ("S", "f08828"), ("L", "2878ff"), ("T", "30f070")),
        "Spread, laser, tracker: for a pack's pick-up that offers them.",
    ),
    "pickup_level": Sprite(pickups.power, "A level of power for whichever gun the ship has."),
    "pickup_missile": Sprite(
        partial(pickups.lettered, ("M", "8a6cff"), ("H", "e8c828")), "Seeker missiles, hammers."
    ),
    "pickup_bomb": Sprite(partial(pickups.lettered, ("B", "28c8e8"))),
    "pickup_repair": Sprite(pickups.repair),
    "pickup_ship": Sprite(partial(pickups.lettered, ("1UP", "ffd030"))),
    "medal": model(animated, "props.pov", "Medal", 8, (56, 48), note="A looping spin."),
}

BULLETS = {
    "orb": smooth(bullets.orb, "Solid out to radius 6."),
    "orb_big": smooth(bullets.orb_big, "Solid out to radius 10."),
    "needle": smooth(bullets.needle, "Points up."),
    "star": smooth(bullets.star),
    "bead": smooth(bullets.bead),
    "petal": smooth(bullets.petal, "Points up."),
    "hoop": smooth(bullets.hoop),
    "tracer": smooth(bullets.tracer, "Points up."),
    "slug": smooth(bullets.slug),
    "beam": smooth(bullets.beam, "A cross-section that tiles vertically."),
    "shot": smooth(bullets.shot, "Additive. The head is at 0, -13."),
    "ray": smooth(bullets.ray, "Additive."),
    "surge": smooth(bullets.surge, "Additive."),
    "talon": smooth(bullets.talon, "Additive."),
    "shell": smooth(bullets.shell, "Additive."),
    "lance": smooth(bullets.lance, "Additive. The head is at 0, -30."),
    "fletch": smooth(bullets.fletch, "Additive."),
    "chevron": smooth(bullets.chevron, "Additive."),
    "sunray": smooth(bullets.sunray, "Additive. Lengths 66 apart join up."),
    "quoit": smooth(bullets.quoit, "Additive."),
    "icicle": smooth(bullets.icicle, "Additive."),
    "scythe": smooth(bullets.scythe, "Additive."),
    "ion_mine": smooth(bullets.mine, "Additive."),
}

EFFECTS = {
    "explosion": Sprite(fire.explosion),
    "smoke": Sprite(fire.smoke, "Four variants."),
    "flame": smooth(fire.flame, "Additive. The nozzle end is at 0, -22."),
    "jet": smooth(fire.jet, "Additive. The nozzle end is at 0, -22."),
    "crater": Sprite(effects.crater, "Two variants."),
    "rotor": Sprite(effects.rotor, "A looping spin."),
    "debris": model(animated, "props.pov", "Debris", 8, (36, 32), note="Eight variants."),
    "glow": smooth(effects.glow),
    "ring": smooth(effects.ring, "The wave front is at radius 60."),
    "spark": smooth(effects.spark, "Head up."),
    "flare": smooth(effects.flare),
    "nova_sun": Sprite(effects.nova_sun, "The limb is at radius 84."),
    "sunburst": Sprite(effects.sunburst, "Radius 80."),
    "feather_wheel": Sprite(effects.feather_wheel, "The eye has radius 52, and the tips 127."),
    "whirlpool": Sprite(effects.whirlpool, "The hole has radius 24, and the arms 128."),
    "fire_wall": Sprite(fire.fire_wall, "320 by 160. The front is at 0, -56."),
    "splash": Sprite(effects.splash),
    "foam": smooth(effects.foam),
    "cloud": Sprite(effects.cloud, "Three variants.", dither=0.7),
}

INTERFACE = {
    "crosshair": smooth(interface.crosshair),
    "hit_point": smooth(interface.hit_point),
    "alert": smooth(interface.alert),
    "logo": Sprite(interface.logo, dither=1),
    "backdrop": Sprite(interface.backdrop, dither=1),
    "rail": Sprite(interface.rail, "Tiles vertically."),
}

COVERED_BY = {
    "breakwater": [("breakwater_pod", -108, -4), ("breakwater_pod", 108, -4)],
    "morrigan": [("morrigan_pod_left", -148, -20), ("morrigan_pod_right", 148, -20)],
    "morrigan_wing_left": [("morrigan_pod_left", 68, -8)],
    "morrigan_wing_right": [("morrigan_pod_right", -68, -8)],
}

SPRITES = PLAYER | AIRCRAFT | SURFACE | BOSSES | PICKUPS | BULLETS | EFFECTS | INTERFACE
SPRITES |= {f"upgrade_{name}": Sprite(partial(emblems.emblem, name)) for name in emblems.SYMBOLS}
SPRITES |= schematics(BOSSES, COVERED_BY)
