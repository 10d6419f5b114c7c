"""Pick-ups: a ray-traced capsule, a symbol and a halo."""

import numpy as np

import studio
from paint import blur, halo, image, polygon_mask, rgb, stack, text_mask
from sheets import cropped

SIZE = 96, 80


def capsule(colour, symbol, ink):
    """One frame: a capsule of the given colour with a symbol mask on its lens."""
    tint = "<{:.3f},{:.3f},{:.3f}>".format(*1.3 * rgb(colour) ** 2.2)
    (case,) = studio.render("props.pov", [f"Capsule({tint})"], SIZE)
    outline = image("04080e", np.clip(blur(symbol, 1.2) * 2.4, 0, 0.85))
    return stack(halo(case[..., 3], 3.5, colour, 1.2), case, outline, image(ink, symbol))


def lettered(*faces):
    """A capsule with white lettering; each face is a text and a colour, and becomes a frame."""
    masks = [text_mask(*SIZE, text, 33 if len(text) == 1 else 19, weight=0.5) for text, _ in faces]
    return cropped([capsule(colour, mask, "ffffff") for mask, (_, colour) in zip(masks, faces)])


def repair():
    """A white capsule with a green cross."""
    bar = [(-12, -4), (12, -4), (12, 4), (-12, 4)]
    return cropped([capsule("ffffff", polygon_mask(*SIZE, bar, np.fliplr(bar)), "28e868")])


def power():
    """An orange capsule with two arrowheads that point up."""
    heads = [[(0, y - 7), (12, y + 3), (12, y + 9), (0, y), (-12, y + 9), (-12, y + 3)] for y in (-7, 4)]
    return cropped([capsule("f08828", polygon_mask(*SIZE, *heads), "ffffff")])
