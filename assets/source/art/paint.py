"""Colour, noise and compositing on float arrays.

An image is an array of shape (height, width, 4): sRGB and straight alpha, from 0 to 1.
"""

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy.ndimage import gaussian_filter as blur

FONT = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
SUN = np.array([-0.574, -0.574, 0.584])  # towards the sun: x right, y down, z up
OVERSAMPLE = 4  # for type and polygons

# The colour of each ship's fire, from its faintest to its hottest.
ION = {0.08: "1040ff", 0.35: "1c84ff", 0.65: "48e0ff", 1: "f4ffff"}
JADE = {0.08: "007020", 0.35: "18d048", 0.65: "80ff88", 1: "f4fff0"}
GOLD = {0.08: "e05000", 0.35: "ff9400", 0.7: "ffc810", 1.05: "fff4b0"}
FROST = {0.08: "2418e8", 0.35: "4858ff", 0.65: "a8c0ff", 1: "ffffff"}


def rgb(code):
    """Turn 'rrggbb' into three floats."""
    return np.array(list(bytes.fromhex(code)), "f4") / 255


def ramp(value, stops):
    """Colour a field through stops, a dict from rising value to 'rrggbb'."""
    colours = np.array([rgb(code) for code in stops.values()])
    return np.stack([np.interp(value, list(stops), channel) for channel in colours.T], -1)


def radiance(energy, stops):
    """An image of light: a field of energy coloured through stops, and clear where there is none."""
    return image(ramp(energy, stops), step(0, 0.55, energy) ** 0.8)


def step(start, end, value):
    """Rise smoothly from 0 at start to 1 at end; either may be the larger."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def bell(value, width):
    """Fall from 1 at zero to 1/e at width."""
    return np.exp(-((value / width) ** 2))


def mix(first, second, share):
    """Blend two colours or colour fields by a scalar field."""
    return first + (second - first) * share[..., None]


def grid(width, height):
    """Return the x and y of each pixel centre, from -1 to 1."""
    y, x = np.mgrid[:height, :width].astype("f4")
    return (x + 0.5) * 2 / width - 1, (y + 0.5) * 2 / height - 1


def noise(x, y, seed):
    """Gradient noise, from about -1 to 1."""
    angles = np.random.default_rng(seed).random((64, 64), "f4") * 2 * np.pi
    slope_x, slope_y = np.cos(angles), np.sin(angles)
    column, row = np.floor(x).astype("i4"), np.floor(y).astype("i4")
    u, v = (x - column).astype("f4"), (y - row).astype("f4")

    def corner(right, down):
        at = (row + down) & 63, (column + right) & 63
        return slope_x[at] * (u - right) + slope_y[at] * (v - down)

    s, t = (w**3 * (w * (w * 6 - 15) + 10) for w in (u, v))
    upper = corner(0, 0) * (1 - s) + corner(1, 0) * s
    lower = corner(0, 1) * (1 - s) + corner(1, 1) * s
    return 1.5 * (upper * (1 - t) + lower * t)


def fractal(x, y, seed, octaves=5, ridged=False):
    """Sum octaves of noise, each turned against the last to hide the lattice."""
    total = 0
    for octave in range(octaves):
        layer = noise(x, y, seed * 16 + octave)
        total += ((1 - abs(layer)) ** 2 if ridged else layer) / 2 ** (octave + 1)
        x, y = 1.6 * x - 1.2 * y + 7.3, 1.2 * x + 1.6 * y + 3.1
    return total


def shade(height):
    """Sunlight on a height field in pixels; 1 on flat ground."""
    dy, dx = np.gradient(height)
    facing = (SUN[2] - dx * SUN[0] - dy * SUN[1]) / np.sqrt(1 + dx * dx + dy * dy)
    return np.clip(facing, 0, 1) / SUN[2]


def image(colour, alpha):
    """Join a colour ('rrggbb' or a field) and an alpha field."""
    if isinstance(colour, str):
        colour = rgb(colour)
    return np.dstack([np.broadcast_to(colour, alpha.shape + (3,)), alpha]).clip(0, 1)


def stack(bottom, *layers):
    """Composite images, listed from back to front."""
    for top in layers:
        alpha = top[..., 3] + bottom[..., 3] * (1 - top[..., 3])
        share = top[..., 3] / np.maximum(alpha, 1e-6)
        bottom = image(mix(bottom[..., :3], top[..., :3], share), alpha)
    return bottom


def halo(mask, radius, colour, strength):
    """A soft patch of colour around a mask."""
    return image(colour, blur(mask, radius) * strength)


def from_pil(picture):
    """Turn a Pillow picture into floats."""
    return np.asarray(picture, "f4") / 255


def to_pil(values):
    """Turn floats into a Pillow picture."""
    return Image.fromarray((values.clip(0, 1) * 255 + 0.5).astype("uint8"))


def resize(values, width, height):
    """Resample an image or a mask."""
    return from_pil(to_pil(values).resize((width, height), Image.LANCZOS))


def polygon_mask(width, height, *polygons):
    """The coverage of polygons, each a list of (x, y) pixels from the centre."""
    canvas = Image.new("L", (width * OVERSAMPLE, height * OVERSAMPLE))
    for corners in polygons:
        points = (np.array(corners) + (width / 2, height / 2)) * OVERSAMPLE - 0.5
        ImageDraw.Draw(canvas).polygon(points.ravel().tolist(), 255)
    return from_pil(canvas.reduce(OVERSAMPLE))


def text_mask(width, height, text, size, weight=0.0, slant=0.0):
    """The coverage of centred text, thickened by weight pixels and sheared by slant."""
    canvas = Image.new("L", (width * OVERSAMPLE, height * OVERSAMPLE))
    font = ImageFont.truetype(FONT, size * OVERSAMPLE)
    stroke = round(weight * OVERSAMPLE)
    glyphs = Image.new("L", ((len(text) + 1) * font.size, 2 * font.size))
    ImageDraw.Draw(glyphs).text((stroke, stroke), text, 255, font, stroke_width=stroke)
    glyphs = glyphs.crop(glyphs.getbbox())
    canvas.paste(glyphs, ((canvas.width - glyphs.width) // 2, (canvas.height - glyphs.height) // 2))
    shear = (1, slant, -slant * canvas.height / 2, 0, 1, 0)
    canvas = canvas.transform(canvas.size, Image.AFFINE, shear, Image.BICUBIC)
    return from_pil(canvas.reduce(OVERSAMPLE))
