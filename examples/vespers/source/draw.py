"""Draws every picture of the pack into ../art. Run it with Python 3, NumPy and Pillow.

A picture is a Window: panes of colour are laid one over another, and wherever two meet there is a line of lead.
Lengths are pixels of the picture, two to a pixel of the field, measured from its centre. Angles go clockwise from up.
"""
import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

ART = Path(__file__).resolve().parent.parent / "art"
FINE = 3  # everything is drawn this many times too large, and shrunk

Point = tuple[float, float]
Shape = list[Point]
Colour = tuple[int, int, int]

RUBY, WINE, AMBER, GOLD = (226, 30, 62), (140, 18, 66), (250, 140, 28), (255, 208, 72)
BLUE, NAVY, SKY, VIOLET = (34, 88, 232), (26, 40, 150), (104, 190, 255), (134, 60, 214)
GREEN, JADE, MINT = (20, 160, 96), (86, 226, 168), (190, 255, 220)
IVORY, SKIN, WHITE, LEAD = (255, 244, 214), (255, 222, 188), (255, 255, 255), (16, 13, 22)


def polar(angle: float, reach: float) -> Point:
    return reach * math.sin(math.radians(angle)), -reach * math.cos(math.radians(angle))


def placed(shape: Shape, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1) -> Shape:
    """The shape, scaled and turned about the origin, and then moved."""
    sin, cos = scale * math.sin(math.radians(angle)), scale * math.cos(math.radians(angle))
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in shape]


def mirrored(shape: Shape) -> Shape:
    return [(-x, y) for x, y in shape]


def oval(x: float, y: float, across: float, down: float = 0) -> Shape:
    return [(x + a * across, y + b * (down or across)) for a, b in (polar(turn, 1) for turn in range(0, 360, 4))]


def wedge(start: float, end: float, reach: float) -> Shape:
    return [(0, 0)] + [polar(start + (end - start) * step / 12, reach) for step in range(13)]


def leaf(near: float, far: float, width: float, belly: float = 1) -> Shape:
    """Pointed at both ends, and lying straight up from the origin. A belly above 1 is further out."""
    side = [(width * math.sin(math.pi * (step / 30) ** belly), -near - (far - near) * step / 30) for step in range(31)]
    return side + mirrored(side)[::-1]


def arch(half: float, top: float, bottom: float) -> Shape:
    """A pointed arch, whose two sides are each struck from the other's foot."""
    side = placed([polar(30 + turn, 2 * half) for turn in range(0, 61, 3)], -half, top + half * math.sqrt(3))
    return side + [(half, bottom), (-half, bottom)] + mirrored(side)[::-1]


class Window:
    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.panes = Image.new("I", (width * FINE, height * FINE))  # each pixel's pane; 0 is no glass
        self.paint = Image.new("L", self.panes.size)
        self.colours: list[Colour] = [LEAD]

    def pixels(self, shape: Shape) -> Shape:
        return placed(shape, self.panes.width / 2, self.panes.height / 2, scale=FINE)

    def pane(self, shape: Shape, colour: Colour) -> None:
        ImageDraw.Draw(self.panes).polygon(self.pixels(shape), fill=len(self.colours))
        self.colours.append(colour)

    def pair(self, shape: Shape, colour: Colour) -> None:
        self.pane(shape, colour)
        self.pane(mirrored(shape), colour)

    def wheel(self, count: int, shape: Shape, colours: list[Colour], x: float = 0, y: float = 0,
              phase: float = 0) -> None:
        for i in range(count):
            self.pane(placed(shape, x, y, (i + phase) * 360 / count), colours[i % len(colours)])

    def strokes(self, line: Shape, width: float) -> None:
        """Paints a line on the glass, and its mirror image."""
        for each in line, mirrored(line):
            ImageDraw.Draw(self.paint).line(self.pixels(each), fill=255, width=round(width * FINE), joint="curve")

    def trim(self, shape: Shape) -> None:
        kept = Image.new("1", self.panes.size)
        ImageDraw.Draw(kept).polygon(self.pixels(shape), fill=1)
        self.panes = Image.composite(self.panes, Image.new("I", kept.size), kept)

    def lit(self, lead: float = 2.2) -> Image.Image:
        """The window with the sun behind it: each pane a little different, and darker towards its lead."""
        chance = np.random.default_rng(1)
        panes = np.asarray(self.panes)
        seams = (np.diff(panes, axis=0, prepend=panes[:1]) != 0) | (np.diff(panes, axis=1, prepend=panes[:, :1]) != 0)
        leads = Image.fromarray(seams.astype(np.uint8) * 255).filter(ImageFilter.MaxFilter(int(lead * FINE) | 1))
        shade = np.asarray(leads.filter(ImageFilter.GaussianBlur(lead * FINE * 1.6)))[..., None] / 255
        ripples = chance.integers(0, 255, (self.size[1] // 14 + 2, self.size[0] // 9 + 2), dtype=np.uint8)
        mottle = np.asarray(Image.fromarray(ripples).resize(leads.size, Image.Resampling.BICUBIC))[..., None] / 255
        glass = (np.array(self.colours) * chance.uniform(0.86, 1.08, (len(self.colours), 1)))[panes]
        glass = glass * (1.1 - 0.75 * shade) * (0.92 + 0.16 * mottle) + 22 * np.clip(1 - 5 * shade, 0, 1)
        glass[np.asarray(self.paint) > 0] = (70, 36, 30)
        glass[np.asarray(leads) > 0] = LEAD
        solid = (panes > 0) | (np.asarray(leads) > 0) | (np.asarray(self.paint) > 0)
        picture = np.dstack([glass.clip(0, 255), solid * 255]).astype(np.uint8)
        return Image.fromarray(picture).resize(self.size, Image.Resampling.BOX)


def add_face(glass: Window, y: float, scale: float, awake: bool = False) -> None:
    def stroke(line: Shape, width: float) -> None:
        glass.strokes(placed(line, 0, y, scale=scale), width * scale)

    def curve(x: float, top: float, half: float, sag: float) -> Shape:
        return [(x + half * step / 6, top + sag * (1 - (step / 6) ** 2)) for step in range(-6, 7)]

    glass.pane(placed(oval(0, 0, 29, 35), 0, y, scale=scale), SKIN)
    stroke(curve(13, -11, 9, -3), 1.3)
    stroke(curve(13, -2, 7, 3.5), 1.8)
    if awake:
        stroke(curve(13, -2, 7, -3.5), 1.8)
        stroke(oval(13, -2, 1.4), 2.6)
    stroke(curve(0, 11, 3.5, 1.5), 1.3)
    stroke(curve(0, 19, 7, 2), 1.7)
    stroke(curve(0, 24, 3, 1), 1.1)


def sun() -> Image.Image:
    glass = Window(168, 168)
    glass.wheel(12, leaf(20, 70, 11), [AMBER], phase=0.5)
    glass.wheel(12, leaf(14, 82, 11), [GOLD])
    glass.wheel(12, wedge(0, 30, 47), [RUBY, AMBER])
    glass.pane(oval(0, 0, 39), IVORY)
    add_face(glass, 0, 0.95)
    return glass.lit()


def rose() -> Image.Image:
    glass = Window(400, 400)
    glass.wheel(12, oval(0, -164, 33), [GOLD], phase=0.5)
    glass.wheel(48, wedge(0, 7.5, 176), [WINE, RUBY])
    glass.wheel(24, wedge(0, 15, 165), [NAVY, VIOLET])
    for i in range(12):
        x, y = polar(30 * i + 15, 164)
        glass.pane(oval(x, y, 27), NAVY)
        glass.wheel(4, placed(oval(0, -12, 11), angle=30 * i + 15), [JADE if i % 2 else SKY], x, y)
        glass.pane(oval(x, y, 7), IVORY)
    glass.wheel(12, leaf(20, 188, 31, 1.35), [IVORY])
    glass.wheel(12, leaf(34, 176, 24, 1.35), [BLUE, RUBY])
    glass.wheel(12, leaf(44, 122, 13, 1.2), [SKY, AMBER])
    glass.wheel(12, oval(0, -136, 10), [GOLD, IVORY])
    glass.wheel(24, wedge(0, 15, 62), [NAVY, BLUE])
    return glass.lit()


def add_moth(glass: Window, y: float, scale: float) -> None:
    def pair(shape: Shape, colour: Colour) -> None:
        glass.pair(placed(shape, 0, y, scale=scale), colour)

    pair(placed(leaf(10, 54, 4.5, 1.5), 4, 0, 166), GOLD)
    pair(placed(leaf(0, 42, 13, 1.25), 1, -2, 142), JADE)
    pair(placed(leaf(10, 34, 6, 1.25), 1, -2, 142), MINT)
    pair(placed(leaf(0, 56, 16, 1.3), 1, 0, 62), JADE)
    pair(placed(leaf(0, 56, 8, 1.3), 1, -4, 65), MINT)
    pair(oval(29, -13, 5.5), GOLD)
    pair(placed(leaf(0, 23, 3.6, 1.3), 1, -21, 24), GOLD)
    pair(leaf(-24, 20, 6.5, 1.3), IVORY)
    pair(oval(0, -19, 5.5), IVORY)


def moth() -> Image.Image:
    glass = Window(112, 112)
    add_moth(glass, 0, 1)
    return glass.lit(1.6)


def dove(spread: float) -> Image.Image:
    glass = Window(104, 88)
    for angle in -20, 20, 0:
        glass.pane(placed(leaf(0, 38, 6, 1.6), angle=angle), SKY)
    for feather in range(5):
        wing = placed(leaf(0, 32 + 4 * feather, 7, 1.4), 3, 6, 30 + feather * spread)
        glass.pair(wing, [BLUE, SKY, SKY, IVORY, IVORY][feather])
    glass.pane(leaf(-42, -24, 4), AMBER)
    glass.pane(leaf(-32, 16, 10), IVORY)
    glass.pane(oval(0, 25, 8), IVORY)
    return glass.lit(1.6)


def lantern() -> Image.Image:
    glass = Window(96, 128)
    glass.pane(oval(0, -52, 9), GOLD)
    glass.pane(leaf(-62, -20, 9), GOLD)
    for width, colour in (42, WINE), (32, RUBY), (19, AMBER):
        glass.pane(oval(0, 4, width, 40), colour)
    glass.pane([(-10, -46), (10, -46), (36, -22), (-36, -22)], GOLD)
    glass.pane([(-28, 34), (28, 34), (14, 47), (-14, 47)], GOLD)
    glass.pane(leaf(-28, 16, 9, 0.7), IVORY)
    return glass.lit()


def gem(outline: Shape, side: int, colour: Colour = RUBY) -> Image.Image:
    """With a white heart, so that it shows on any glass. A bullet's `colour` or `hue` dyes all the rest."""
    glass = Window(side, side)
    glass.pane(outline, colour)
    picture = glass.lit(1.6)
    heart = Image.new("L", glass.panes.size)
    ImageDraw.Draw(heart).polygon(glass.pixels(placed(outline, scale=0.5)), fill=255)
    picture.paste(WHITE + (255,), mask=heart.filter(ImageFilter.GaussianBlur(FINE)).resize(glass.size))
    return picture


def peal() -> Image.Image:
    glass = Window(256, 256)
    glass.wheel(24, leaf(84, 126, 9), [GOLD, MINT])
    glass.wheel(24, oval(0, -84, 4), [IVORY], phase=0.5)
    return glass.lit(1)


def lancet(rays: list[Colour], border: list[Colour]) -> Window:
    """A portrait's frame, with rays from behind its head."""
    glass = Window(248, 372)
    glass.wheel(40, wedge(0, 9, 300), border)
    inner = Window(*glass.size)
    inner.colours = glass.colours
    for reach in 300, 150, 104:
        inner.wheel(20, wedge(0, 18, reach), rays, 0, -36, reach / 300)
    inner.trim(arch(104, -164, 170))
    glass.panes = Image.fromarray(np.maximum(np.asarray(glass.panes), np.asarray(inner.panes)))
    return glass


def saint(awake: bool) -> Image.Image:
    glass = lancet([NAVY, BLUE], [RUBY, GOLD])
    glass.wheel(16, wedge(0, 22.5, 84), [GOLD, AMBER], 0, -40)
    glass.pane(oval(0, -40, 72), GOLD)
    for width, colour in (100, WINE), (80, RUBY), (56, WINE), (36, IVORY):
        glass.pane(oval(0, 190, width, 176), colour)
    glass.pair(placed(leaf(0, 200, 22, 0.8), 22, -88, 164), VIOLET)
    glass.pane(oval(0, -36, 54, 64), VIOLET)
    glass.pane(oval(0, -30, 45, 56), IVORY)
    add_face(glass, -30, 1.25, awake)
    glass.wheel(10, leaf(8, 42, 9), [GOLD, AMBER], 0, 104)
    glass.pane(oval(0, 104, 17), IVORY)
    glass.pair(placed(leaf(0, 62, 10), 56, 122, -112), SKIN)
    glass.trim(arch(120, -183, 183))
    return glass.lit(2.6)


def pilgrim() -> Image.Image:
    glass = lancet([NAVY, VIOLET], [GREEN, IVORY])
    glass.pane(oval(0, -84, 44), IVORY)
    add_moth(glass, 36, 2.1)
    glass.trim(arch(120, -183, 183))
    return glass.lit(2.6)


def wall() -> Image.Image:
    """The great window behind the play: a lattice, with a column of medallions. It repeats from top to bottom."""
    glass = Window(1040, 624)
    for row in range(-7, 8):
        for column in range(-6, 6):
            x, y = (column + row % 2 / 2) * 104, row * 52
            glass.pane(placed([(0, -52), (52, 0), (0, 52), (-52, 0)], x, y), BLUE if row % 2 else NAVY)
            glass.pane(oval(x, y, 11), WINE if row % 2 else BLUE)
    for x, y, scale in (0, 0, 1), (-420, -312, 0.62), (420, -312, 0.62), (-420, 312, 0.62), (420, 312, 0.62):
        for count, shape, colours in (
            (8, oval(0, -186, 92), [WINE]), (8, oval(0, -186, 78), [NAVY]), (8, leaf(200, 258, 18), [GREEN]),
            (32, wedge(0, 11.25, 208), [WINE, VIOLET]), (16, wedge(0, 22.5, 190), [NAVY]),
            (16, leaf(30, 186, 25, 1.4), [BLUE, VIOLET]), (8, leaf(10, 104, 22), [GREEN, BLUE]),
            (1, oval(0, 0, 28), [WINE]),
        ):
            glass.wheel(count, placed(shape, scale=scale), colours, x, y)
    return Image.eval(glass.lit(4).convert("RGB"), lambda level: round(level * 0.33))


def cover(behind: Image.Image, *figures: tuple[Image.Image, int, int]) -> Image.Image:
    picture = behind.crop((160, 87, 880, 537))
    for figure, x, y in figures:
        picture.paste(figure, (x - figure.width // 2, y - figure.height // 2), figure)
    return picture.resize((560, 350), Image.Resampling.LANCZOS)


def sheet(frames: list[Image.Image]) -> Image.Image:
    return Image.fromarray(np.hstack([np.asarray(frame) for frame in frames]))


def main() -> None:
    sprites = {
        "sun": sun(), "rose": rose(), "moth": moth(), "lantern": lantern(), "peal": peal(),
        "dove": sheet([dove(spread) for spread in (19, 15, 10, 15)]),
        "saint": saint(False), "saint-awake": saint(True), "pilgrim": pilgrim(),
        "bead": gem(oval(0, 0, 11.5), 28), "shard": gem(leaf(-19, 19, 9), 44),
        "jewel": gem([polar(60 * corner, 21) for corner in range(6)], 48),
        "flame": gem(leaf(-15, 21, 10, 0.7), 48, AMBER),
    }
    for name, sprite in sprites.items():
        sprite.quantize(128, Image.Quantize.FASTOCTREE).save(ART / f"{name}.png", optimize=True)
    background = wall()
    background.save(ART / "wall.jpg", quality=66, optimize=True)
    figures = (sprites["rose"], 360, 215), (sprites["sun"], 360, 215), (sprites["moth"], 110, 360)
    cover(background, *figures).save(ART / "cover.jpg", quality=62, optimize=True)


if __name__ == "__main__":
    main()
