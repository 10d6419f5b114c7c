"""Pick-ups: a ray-traced capsule, a symbol and a halo."""

import numpy as np

import studio
from paint import blur, halo, image, polygon_mask, rgb, stack, text_mask
from sheets import cropped

SIZE = 96, 80


def capsule(colour, symbol, ink):
    """A capsule of the given colour with a symbol mask on its lens."""
    tint = "<{:.3f},{:.3f},{:.3f}>".format(*1.3 * rgb(colour) ** 2.2)
    (case,) = studio.render("props.pov", [f"Capsule({tint})"], SIZE)
    outline = image("04080e", np.clip(blur(symbol, 1.2) * 2.4, 0, 0.85))
    return cropped([stack(halo(case[..., 3], 3.5, colour, 1.2), case, outline, image(ink, symbol))])


def lettered(text, colour):
    """A capsule with white lettering."""
    size = 33 if len(text) == 1 else 19
    return capsule(colour, text_mask(*SIZE, text, size, weight=0.5), "ffffff")


def repair():
    """A white capsule with a green cross."""
    bar = [(-12, -4), (12, -4), (12, 4), (-12, 4)]
    return capsule("ffffff", polygon_mask(*SIZE, bar, np.fliplr(bar)), "28e868")
