"""The Core's sprites."""

from collections.abc import Callable

import numpy as np
from PIL import Image

import ossuary
from bullets import bullet
from catalogue import Sprite, model, schematics, smooth
from paint import from_pil, grid, to_pil
from relief import Field
from sheets import Cells, cropped
from studio import animated, render, still, turning

SOURCE = "core.pov"
GIANT = "scale 1.3"


def cell(radius):
    """A wobbling cell."""
    side = round(2.6 * radius) + 12
    return cropped(render(SOURCE, [f"Cell({frame}, {radius})" for frame in range(4)], (side, side)))


def meridian():
    """The body of the last boss in old replays."""
    return cropped(render(SOURCE, [f"Warm() Meridian({state}) {GIANT}" for state in range(3)], (560, 488)))


def spore():
    """A round bullet with six knobs."""
    x, y = grid(36, 36)
    reach = np.hypot(x, y)
    return bullet(reach * (1.05 + 0.13 * np.cos(6 * np.arctan2(y, x)) * reach), "f490ff", "c020f0")


def droplet():
    """A drop, blunt in front."""
    x, y = grid(28, 44)
    return bullet(np.hypot(x * (1 + 0.45 * y), y), "ff6ca8", "f01068")


def in_few_colours(cells: Cells, colours: int) -> Cells:
    """Cut down a large sprite's colours and grades of opacity, to keep its file small."""
    strip = np.hstack(cells.frames)
    reduced = to_pil(strip).convert("RGB").quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=3)
    strip = np.dstack([from_pil(reduced.convert("RGB")), np.round(strip[..., 3] * 4) / 4])
    return Cells(np.hsplit(strip, len(cells.frames)), cells.pivot)


def retired(draw: Callable[..., Cells], *arguments: object, note: str = "") -> Sprite:
    """A sprite that only old replays show, and so may have little room."""
    return Sprite(lambda: in_few_colours(draw(*arguments), 20), note, dither=0)


def sculpted(draw: Callable[..., Field], *poses: tuple[float, ...], note: str = "", colours: int = 40) -> Sprite:
    """A relief, with a frame for each pose."""
    return Sprite(lambda: in_few_colours(cropped([draw(*pose) for pose in poses or [()]]), colours), note, dither=0)


SWARM = {
    "core_phage": model(turning, SOURCE, "Phage() scale 1.2", 96),
    "core_cell": model(cell, 50, note="A looping wobble."),
    "core_half_cell": model(cell, 27, note="A looping wobble."),
    "core_serpent_head": model(turning, SOURCE, "SerpentHead() scale 1.2", 120),
    "core_serpent_link": model(turning, SOURCE, "SerpentLink() scale 1.2", 96),
    "core_medusa": model(animated, SOURCE, "Medusa", 4, (116, 180), note="Spread to clenched."),
    "core_polyp": model(animated, SOURCE, "Polyp", 3, (108, 108), note="Shut to open."),
    "core_watcher": model(animated, SOURCE, "Watcher", 3, (124, 124), note="Shut to open."),
}

BOSSES = {
    "valve": model(animated, SOURCE, "Valve", 2, (448, 196), note="Shut, open. Glands +-66, 22."),
    "valve_gland": model(still, SOURCE, "Gland()", (84, 124), note="Muzzle 0, 27."),
    "meridian": retired(
        meridian,
        note="""Frames: behind its breastbone, bare, in mid-beat. Eye on the pivot; ribs +-75, 0;
        sentinels +-128, -42; arteries +-83, -95; nozzles +-38, -95.""",
    ),
    "meridian_ribs_left": retired(still, SOURCE, f"Warm() Ribs(-1) {GIANT}", (328, 308)),
    "meridian_ribs_right": retired(still, SOURCE, f"Warm() Ribs(1) {GIANT}", (328, 308)),
    "meridian_sentinel": model(still, SOURCE, "Warm() Sentinel()", (112, 112)),
    "meridian_mind": retired(animated, SOURCE, "Warm() Mind", 4, (272, 272), note="A looping spin."),
}

GIANTS = {
    "meridian_mantle": sculpted(ossuary.mantle, note="Heart on the pivot; shoulders +-155, -37."),
    "meridian_eye": sculpted(ossuary.eye),
}

SCULPTURES = {
    "meridian_heart": sculpted(ossuary.heart, (1,), (1.14,), note="At rest, and in mid-beat."),
    "meridian_arm": sculpted(ossuary.arm, (190, 27), note="The next hinge is at 0, 95."),
    "meridian_scythe_left": sculpted(ossuary.scythe, (-1,), note="Tip 0, 120."),
    "meridian_scythe_right": sculpted(ossuary.scythe, (1,), note="Tip 0, 120."),
    "meridian_rib_left": sculpted(ossuary.rib, (-1,), note="Tip 0, 95."),
    "meridian_rib_right": sculpted(ossuary.rib, (1,), note="Tip 0, 95."),
    "meridian_iris": sculpted(ossuary.iris),
    "meridian_spoke": sculpted(ossuary.arm, (260, 19), note="The next hinge is at 0, 130."),
    "meridian_plume": sculpted(ossuary.plume, note="Tip 0, 110."),
    "meridian_halo": sculpted(ossuary.halo, colours=12),
    "valve_cusp_left": sculpted(ossuary.cusp, (-1,), note="Tip 0, 190."),
    "valve_cusp_right": sculpted(ossuary.cusp, (1,), note="Tip 0, 190."),
    "core_ray": sculpted(ossuary.ray, (0,), (1,), (2,), note="Wings back to forward. Muzzle 0, 30."),
    "core_lancet": sculpted(ossuary.lancet, note="Muzzle 0, 30."),
}

SCENERY = {
    "core_vault": sculpted(ossuary.vault, note="Spans the field at scale 2.", colours=32),
    "core_ganglion": Sprite(lambda: Cells([ossuary.ganglion(seed) for seed in (2, 7)]), "80 by 80.", dither=0),
    "core_membrane": Sprite(lambda: Cells([ossuary.membrane()]), "128 by 64.", dither=0),
}

BULLETS = {"core_spore": smooth(spore), "core_droplet": smooth(droplet, "Points up.")}

SPRITES = SWARM | BOSSES | GIANTS | SCULPTURES | SCENERY | BULLETS | schematics(BOSSES | GIANTS, {})
