"""Sculpt bone and flesh as a height field, and light it as the studio lights a model.

It suits grown things, whose long curves POV-Ray traces slowly. A unit is an image pixel from the pivot: x right,
y down, z towards the eye. Where shapes overlap, the higher shows.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.ndimage import distance_transform_edt
from scipy.spatial import KDTree

from paint import SUN, bell, blur, fractal, image, polygon_mask, rgb, step, to_pil
from studio import finish

Field = NDArray[np.float64]
Point = tuple[float, float, float]
Window = tuple[slice, slice]
FINE = 2  # samples to a pixel, each way
FLOOR = -60.0
SAMPLES = 96  # along a tube


@dataclass(frozen=True)
class Stuff:
    """A material. It turns from `colour` to `tip` along a tube, and towards the middle of a dome or plate."""

    colour: str
    tip: str
    gloss: float = 0.4
    glow: float = 0  # the share of its colour that it gives off
    veins: str = "000000"  # the colour of the light in its cracks


def curve(points: list[Point] | Field, t: Field) -> Field:
    """The places along a Bezier curve."""
    places = [np.array(point, float) for point in points]
    while len(places) > 1:
        places = [a + (b - a) * t[:, None] for a, b in pairwise(places)]
    return places[0]


def along(points: list[Point], t: float) -> Point:
    """One place on a Bezier curve."""
    x, y, z = curve(points, np.array([t]))[0]
    return x, y, z


class Relief:
    """A canvas with the pivot in its middle. Each shape is drawn once for each of `turns` and `hands`."""

    def __init__(self, width: int, height: int, hands: tuple[int, ...] = (-1, 1), turns: int = 1) -> None:
        self.size, self.hands, self.turns = (width, height), hands, turns
        self.y, self.x = (np.mgrid[: height * FINE, : width * FINE] + 0.5) / FINE
        self.x -= width / 2
        self.y -= height / 2
        self.height = np.full(self.x.shape, FLOOR)
        self.gloss = np.zeros(self.x.shape)
        self.colour, self.glow, self.veins = np.zeros((3, *self.x.shape, 3), "f4")

    def copies(self, points: list[Point] | Field) -> list[Field]:
        """Each place where a shape through these points is drawn."""
        x, y, z = np.array(points, float).T
        spun = [
            (x * hand + 1j * y) * np.exp(2j * np.pi * n / self.turns) for hand in self.hands for n in range(self.turns)
        ]
        return [np.column_stack([each.real, each.imag, z]) for each in spun]

    def window(self, points: Field, margin: float) -> Window:
        """The samples within a margin of some points."""
        low = ((points[:, :2].min(axis=0) - margin + np.array(self.size) / 2) * FINE).clip(0).astype(int)
        high = ((points[:, :2].max(axis=0) + margin + np.array(self.size) / 2) * FINE).clip(0).astype(int) + 2
        return slice(low[1], high[1]), slice(low[0], high[0])

    def lay(self, window: Window, height: Field, share: Field, stuff: Stuff) -> None:
        """Keep a shape wherever it is the highest."""
        shows = height > self.height[window]
        colour = rgb(stuff.colour) + (rgb(stuff.tip) - rgb(stuff.colour)) * share[shows][:, None]
        self.height[window][shows] = height[shows]
        self.gloss[window][shows] = stuff.gloss
        self.colour[window][shows] = colour * (1 - stuff.glow)
        self.glow[window][shows] = colour * stuff.glow
        self.veins[window][shows] = rgb(stuff.veins)

    def tube(self, points: list[Point], radii: list[float], stuff: Stuff, rings: float = 0, flutes: float = 0) -> None:
        """A tube along a Bezier curve, with radii at even steps, `rings` ridges across it and `flutes` along it."""
        steps = np.linspace(0, 1, SAMPLES)
        girth = blur(np.interp(steps, np.linspace(0, 1, len(radii)), radii), 3, mode="nearest")
        for path in (curve(copy, steps) for copy in self.copies(points)):
            window = self.window(path, max(radii))
            places = np.dstack([self.x[window], self.y[window]])
            far, nearest = KDTree(path[:, :2]).query(places, distance_upper_bound=max(radii) + 2)
            nearest = nearest.clip(0, SAMPLES - 1)
            tangent, away = np.gradient(path[:, :2], axis=0)[nearest], places - path[nearest, :2]
            t = ((nearest + (away * tangent).sum(-1) / (tangent**2).sum(-1)) / (SAMPLES - 1)).clip(0, 1)
            x, y, z = (np.interp(t, steps, axis) for axis in path.T)
            radius = np.interp(t, steps, girth) * (1 + (0.2 * abs(np.sin(np.pi * rings * t)) - 0.14) * (rings > 0))
            out = np.minimum(np.hypot(places[..., 0] - x, places[..., 1] - y) / radius, 1)
            ridges = 1 + (0.17 * abs(np.cos(np.pi * flutes * out)) - 0.1) * (flutes > 0)
            height = z + 0.8 * radius * np.sqrt(1 - out**2) * ridges
            self.lay(window, np.where((out < 1) & np.isfinite(far), height, FLOOR), t, stuff)

    def dome(self, at: Point, radius: float, stuff: Stuff, rise: float = 0.8) -> None:
        """Half a ball, flattened to `rise` of its radius."""
        for copy in self.copies([at]):
            window = self.window(copy, radius)
            out = np.minimum(np.hypot(self.x[window] - copy[0, 0], self.y[window] - copy[0, 1]) / radius, 1)
            self.lay(window, np.where(out < 1, at[2] + rise * radius * np.sqrt(1 - out**2), FLOOR), 1 - out**2, stuff)

    def ring(self, at: Point, radius: float, girth: float, stuff: Stuff, beads: int = 0) -> None:
        """A hoop, which may swell into beads."""
        for copy in self.copies([at]):
            window = self.window(copy, radius + girth)
            away = self.x[window] - copy[0, 0] + 1j * (self.y[window] - copy[0, 1])
            thick = girth * (1 - 0.25 * (beads > 0) * (1 - abs(np.cos(np.angle(away) * beads / 2))))
            out = np.minimum(abs(abs(away) - radius) / thick, 1)
            self.lay(window, np.where(out < 1, at[2] + 0.8 * thick * np.sqrt(1 - out**2), FLOOR), 1 - out, stuff)

    def plate(self, edges: list[list[Point]], rise: float, stuff: Stuff) -> None:
        """A cushion inside Bezier curves that lie end to end. It stands at the height of their first point."""
        outline = np.vstack([curve(edge, np.linspace(0, 1, 24)) for edge in edges])
        for copy in self.copies(outline):
            window = self.window(copy, 2)
            x, y = self.x[window], self.y[window]
            inside = polygon_mask(*x.shape[::-1], (copy[:, :2] - (x.mean(), y.mean())) * FINE) > 0.5
            depth = blur(distance_transform_edt(inside), 1.5)
            depth /= depth.max()
            self.lay(window, np.where(inside, copy[0, 2] + rise * np.sqrt(depth * (2 - depth)), FLOOR), depth, stuff)

    def lit(self) -> Field:
        """The finished frame."""
        solid = self.height > FLOOR
        mottle = fractal(self.x / 17, self.y / 17, 6, 4)
        crack = bell(fractal(self.x / 44, self.y / 44, 9, 3), 0.022) * step(-0.3, 0.3, mottle + 0.1)
        height = self.height + solid * (1.1 * mottle - 0.35 * crack)
        dy, dx = np.gradient(blur(height, 0.7) * FINE)
        normal = np.dstack([-dx, -dy, np.ones_like(dx)]) / np.sqrt(1 + dx**2 + dy**2)[..., None]
        hidden = np.max(
            [step(0, 3, np.roll(height, (n, n), (0, 1)) - height - n / FINE) for n in (3, 7, 13, 22, 34)], 0
        )
        sun = 1.15 * (normal @ SUN).clip(0) ** 1.35 * (1 - 0.8 * blur(hidden, 2.5))
        hollow = sum(step(0, reach, blur(height, reach * FINE) - height) for reach in (2, 5, 12)) / 3
        halfway = (SUN + (0, 0, 1)) / np.linalg.norm(SUN + (0, 0, 1))
        shine = self.gloss * (normal @ halfway).clip(0) ** 46 * step(0, 0.5, sun)
        rim = (normal @ (0.78, 0.58, 0.1)).clip(0) ** 2
        glow = self.glow + self.veins * crack[..., None]
        light = sun[..., None] * (1.4, 1.3, 1.12) + (0.07, 0.11, 0.2) + 2 * blur(glow**2, (9 * FINE, 9 * FINE, 0))
        paint = self.colour**2.2 * ((1 + 0.5 * mottle) * (1 - 0.3 * crack) * (1 - 0.9 * hollow))[..., None]
        linear = paint * light + shine[..., None] + rim[..., None] * (0.03, 0.1, 0.24) + glow**2.2
        passes = (image(colour, solid * 1.0) for colour in (linear ** (1 / 2.2), glow))
        frame: Field = finish(*(to_pil(each).resize(self.size, Image.Resampling.LANCZOS) for each in passes))
        return frame
