"""Sprite sheets on disk, and their declarations in the content."""

import io
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from paint import from_pil, to_pil
from palettes import with_fewer_colours

ASSETS = Path(__file__).resolve().parents[2]
CONTENT = ASSETS / "content"
MAX_WIDTH = 2048
BORDER = 2
HEADER = """\
# Written by assets/source/art/bake.py: edit its catalogue there, not this file.
# A pivot is in image pixels. Figures in comments are field pixels (two image
# pixels each) from the pivot, x right and y down; +-x is a mirrored pair."""


@dataclass
class Cells:
    """The frames of one sprite, all of one size."""

    frames: list
    pivot: tuple = None  # None for the centre
    headings: bool = False

    @property
    def size(self):
        """The width and height of one frame."""
        return self.frames[0].shape[1::-1]

    @property
    def columns(self):
        """Frames a row: all of them, halved until the sheet is narrow enough."""
        columns = len(self.frames)
        while columns * self.size[0] > MAX_WIDTH:
            columns = (columns + 1) // 2
        return columns


def cropped(frames, headings=False):
    """Trim centred frames to what any of them covers, with the pivot on the old centre."""
    covered = np.any([frame[..., 3] > 0.01 for frame in frames], axis=0)
    rows, columns = np.nonzero(covered)
    height, width = covered.shape
    top, left = rows.min() - BORDER, columns.min() - BORDER
    bottom, right = rows.max() + 1 + BORDER, columns.max() + 1 + BORDER
    if top < 0 or left < 0 or bottom > height or right > width:
        raise ValueError(f"the picture overflows its {width}x{height} canvas")
    frames = [frame[top:bottom, left:right] for frame in frames]
    return Cells(frames, (width // 2 - left, height // 2 - top), headings)


def sheet_path(name):
    """Where the PNG of a sprite lives."""
    return ASSETS / "sprites" / f"{name}.png"


def pack(cells):
    """Lay the frames out row by row."""
    width, height = cells.size
    rows = -(-len(cells.frames) // cells.columns)
    sheet = Image.new("RGBA", (cells.columns * width, rows * height))
    for index, frame in enumerate(cells.frames):
        row, column = divmod(index, cells.columns)
        sheet.paste(to_pil(frame), (column * width, row * height))
    return sheet


def edge_colour(sheet):
    """The mean colour of the faintest pixels."""
    pixels = np.asarray(sheet).reshape(-1, 4)
    faint = pixels[(pixels[:, 3] > 0) & (pixels[:, 3] < 128)]
    return faint[:, :3].mean(axis=0).round().astype(int).tolist() if len(faint) else [0, 0, 0]


def quantised(sheet, dither):
    """Reduce to a palette whose clear entries have the edge colour, so filtering adds no fringe."""
    source = io.BytesIO()
    sheet.save(source, "PNG", compress_level=1)
    command = ["pngquant", "--speed=1", f"--floyd={dither}", "-"]
    done = subprocess.run(command, input=source.getvalue(), capture_output=True, check=True)
    result = Image.open(io.BytesIO(done.stdout))
    clear = np.asarray(result.convert("RGBA"))[..., 3] == 0
    palette = np.reshape(result.getpalette(), (-1, 3))
    palette[np.unique(np.asarray(result)[clear])] = edge_colour(sheet)
    result.putpalette(palette.ravel().tolist())
    return result


def save(name, cells, dither):
    """Write a sprite's PNG: with a palette, or in full colour if dither is None."""
    sheet = pack(cells)
    if dither is not None:
        sheet = quantised(sheet, dither)
        if dither < 1:  # full dither is for wide gradients, which would band
            sheet = with_fewer_colours(sheet)
    sheet.save(sheet_path(name), optimize=True)
    subprocess.run(["advpng", "--recompress", "--shrink-insane", "--iter=4", "--quiet", sheet_path(name)], check=True)


def declaration(name, cells):
    """The model block for a sprite, with no line at its default."""
    lines = [f'image "sprites/{name}.png"']
    if len(cells.frames) > 1:
        lines.append(f"frames {len(cells.frames)}")
    if cells.columns < len(cells.frames):
        lines.append(f"columns {cells.columns}")
    if cells.pivot and tuple(2 * part for part in cells.pivot) != cells.size:
        lines.append("pivot {}, {}".format(*cells.pivot))
    if cells.headings:
        lines.append("headings")
    body = "".join(f"    {line}\n" for line in lines)
    return f"model {name} {{\n{body}}}"


def read_manifest():
    """Return the model blocks of every catalogue by name."""
    text = "".join(path.read_text() for path in CONTENT.glob("*_models.wake"))
    return {block[1]: block[0] for block in re.finditer(r"^model (\w+) \{[^}]*\}", text, re.M)}


def write_manifest(group, blocks, notes):
    """Write the blocks in the order of notes, each under its note as a comment."""
    sections = [HEADER]
    for name, note in notes.items():
        if name in blocks:
            comment = "".join(f"# {line.strip()}\n" for line in note.strip().splitlines())
            sections.append(comment + blocks[name])
    (CONTENT / f"{group}_models.wake").write_text("\n\n".join(sections) + "\n")


def load(name):
    """Read a baked sprite back, cut up as the content declares it."""
    block = read_manifest()[name]
    fields = dict(re.findall(r"^ +(\w+) ?(.*)$", block, re.M))
    count = int(fields.get("frames", 1))
    columns = int(fields.get("columns", count))
    sheet = from_pil(Image.open(sheet_path(name)).convert("RGBA"))
    rows = np.vsplit(sheet, -(-count // columns))
    frames = [frame for row in rows for frame in np.hsplit(row, columns)]
    height, width = frames[0].shape[:2]
    pivot = tuple(map(int, fields.get("pivot", f"{width // 2}, {height // 2}").split(",")))
    return Cells(frames[:count], pivot, "headings" in fields)
