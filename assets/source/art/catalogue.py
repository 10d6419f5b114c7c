"""What a catalogue is made of.

Each module in catalogues/ has SPRITES, a dict from name to Sprite, and its own file of declarations.
Canvas sizes only need to be large enough; renders are cropped afterwards.
"""

import importlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable

import interface


@dataclass
class Sprite:
    """A recipe. dither is pngquant's strength, or None to keep full colour."""

    draw: Callable
    note: str = ""
    dither: float = 0.3


def model(renderer, *arguments, **options):
    """A ray-traced sprite."""
    return Sprite(partial(renderer, *arguments), **options)


def smooth(draw, note=""):
    """A small sprite of soft gradients, which a palette would band."""
    return Sprite(draw, note, dither=None)


def schematics(names, covered_by):
    """Line drawings for the target panel.

    covered_by lists what is drawn over a sprite, and where, in image pixels from its pivot.
    """
    return {
        f"{name}_schematic": Sprite(
            partial(interface.schematic, name, covered_by.get(name, ())), dither=0
        )
        for name in names
    }


def load_all():
    """Every catalogue's SPRITES, by the catalogue's name."""
    paths = sorted((Path(__file__).resolve().parent / "catalogues").glob("*.py"))
    return {path.stem: importlib.import_module(f"catalogues.{path.stem}").SPRITES for path in paths}
