"""The sprites of Caravan's stage."""

from collections.abc import Callable
from functools import partial

import festival
import valley
from catalogue import Sprite, schematics
from relief import Field
from sheets import Cells, cropped

RED_PAPER = {0.1: "701008", 0.4: "e03810", 0.7: "ff9830", 1: "fff0b0"}
GREEN_PAPER = {0.1: "084820", 0.4: "18b048", 0.7: "90f070", 1: "f8ffd8"}


def craft(draw: Callable[[], Field], note: str = "") -> Sprite:
    """One frame, trimmed."""
    return Sprite(lambda: cropped([draw()]), note, dither=0)


def ground(*draws: Callable[[], Field], note: str) -> Sprite:
    """Frames that keep their size."""
    return Sprite(lambda: Cells([draw() for draw in draws]), note, dither=0)


CRAFT = {
    "caravan_lantern": craft(partial(festival.lantern, RED_PAPER)),
    "caravan_gift": craft(partial(festival.lantern, GREEN_PAPER)),
    "caravan_shell": craft(festival.shell),
    "caravan_bell": craft(festival.temple_bell),
    "caravan_swallow": craft(festival.swallow),
    "caravan_carp": craft(festival.carp),
    "caravan_hawk": craft(festival.hawk, "Beak 0, 25."),
    "caravan_crane": craft(festival.crane),
    "caravan_pinwheel": craft(festival.pinwheel, "Rockets 28 out."),
    "caravan_peacock": craft(festival.peacock, "The fan's hub is 0, 13."),
    "caravan_junk": craft(festival.junk, "Bow 0, 60; guns +-25 at -6, 9 and 24."),
    "lotus_petal": craft(festival.lotus_petal, "100 long."),
    "dragon_coil": craft(partial(festival.dragon_coil, False)),
    "dragon_legs": craft(partial(festival.dragon_coil, True)),
    "dragon_rib": craft(festival.dragon_rib),
    "dragon_tail": craft(festival.dragon_tail),
}

BOSSES = {"lotus": craft(festival.lotus), "dragon": craft(festival.dragon_head, "Jaws 0, 64.")}

SCENERY = {
    "caravan_terraces": ground(valley.terraces, note="It repeats every 360 by 480."),
    "caravan_block": ground(*(partial(valley.block, seed) for seed in (1, 2, 3)), note="It repeats every 150."),
    "caravan_pagoda": ground(valley.pagoda_roof, note="96 across the eaves."),
    "caravan_bridge": ground(valley.bridge, note="240 long."),
    "caravan_firework": ground(partial(festival.firework, 1), note="96 across."),
}

SPRITES = CRAFT | BOSSES | SCENERY | schematics(BOSSES, {})
