#!/usr/bin/python3
"""Bake sprites into assets/sprites and declare them in assets/content/*_models.wake."""

import argparse
import time

import catalogue
import interface
import sheets
from paint import to_pil

ICON = "icon"
CATALOGUES = catalogue.load_all()
SPRITES = {name: group for group, sprites in CATALOGUES.items() for name in sprites}


def bake_sprite(name):
    """Draw one sprite, save it and update its declaration."""
    group = SPRITES[name]
    sprite = CATALOGUES[group][name]
    cells = sprite.draw()
    sheets.save(name, cells, sprite.dither)
    blocks = sheets.read_manifest() | {name: sheets.declaration(name, cells)}
    sheets.write_manifest(group, blocks, {key: each.note for key, each in CATALOGUES[group].items()})


def bake_icon():
    """Draw and save the program icon."""
    to_pil(interface.icon()).save(sheets.ASSETS / "icon.png", optimize=True)


def with_schematics(names):
    """Put names in baking order, adding the schematics that are traced from them."""
    wanted = {*names, *(f"{name}_schematic" for name in names)}
    return [name for name in [*SPRITES, ICON] if name in wanted]


def main():
    """Bake the sprites named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"sprite names, or '{ICON}' (default: all)")
    known = [*SPRITES, ICON]
    names = parser.parse_args().names or known
    for name in names:
        if name not in known:
            parser.error(f"no sprite '{name}'; choose from {', '.join(known)}")
    for name in with_schematics(names):
        start = time.monotonic()
        if name == ICON:
            bake_icon()
        else:
            bake_sprite(name)
        print(f"{name}: {time.monotonic() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main()
