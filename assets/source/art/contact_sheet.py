#!/usr/bin/python3
"""Lay baked sprites out over sea and land colours, to judge them as the player sees them."""

import argparse

from PIL import Image

import sheets
from paint import to_pil

GROUNDS = "#1a4352", "#46573a"
WIDTH = 1500
GAP = 6


def scaled_frames(name, scale):
    """The frames of a sprite as pictures; of headings, only every third."""
    cells = sheets.load(name)
    size = [round(side * scale) for side in cells.size]
    frames = cells.frames[::3] if cells.headings else cells.frames
    return [to_pil(frame).resize(size, Image.BILINEAR) for frame in frames]


def flow(pictures):
    """Set pictures in rows on a clear page."""
    places, x, y, bottom = [], GAP, GAP, 0
    for picture in pictures:
        if x + picture.width > WIDTH:
            x, y = GAP, bottom
        places.append((x, y))
        x, bottom = x + picture.width + GAP, max(bottom, y + picture.height + GAP)
    page = Image.new("RGBA", (WIDTH, bottom))
    for picture, place in zip(pictures, places):
        page.paste(picture, place)
    return page


def main():
    """Write the contact sheet that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", help="the PNG to write")
    parser.add_argument("names", nargs="*", help="sprite names (default: all)")
    parser.add_argument("--scale", type=float, default=0.5625, help="default: as at 1280x720")
    options = parser.parse_intermixed_args()
    names = options.names or sheets.read_manifest()
    page = flow([frame for name in names for frame in scaled_frames(name, options.scale)])
    sheet = Image.new("RGB", (WIDTH, page.height * len(GROUNDS)))
    for index, ground in enumerate(GROUNDS):
        panel = Image.alpha_composite(Image.new("RGBA", page.size, ground), page)
        sheet.paste(panel, (0, index * page.height))
    sheet.save(options.output)


if __name__ == "__main__":
    main()
