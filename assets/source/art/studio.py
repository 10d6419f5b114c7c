"""Render POV-Ray models into finished sprite frames."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter
from scipy.ndimage import grey_dilation

from paint import blur, from_pil, image, stack
from sheets import cropped

MODELS = Path(__file__).resolve().parent / "models"
HEADINGS = 16
SUPERSAMPLE = 3  # in place of POV-Ray's own antialiasing
OUTLINE = "05060d"
NEIGHBOURS = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]])


def trace(source, objects, width, height, lit):
    """Ray-trace objects from a model file, either lit or with only their lamps."""
    settings = f"#version 3.7; #declare Width={width}; #declare Height={height};"
    settings += f"#declare Lit={int(lit)};"
    # One file, because POV-Ray reopens an include for every macro call into it.
    files = [(MODELS / name).read_text() for name in ("studio.inc", "kit.inc", source)]
    scale = SUPERSAMPLE if lit else 1
    command = ["povray", "+Iscene.pov", f"+W{width * scale}", f"+H{height * scale}"]
    command += ["+UA", "-D", "-A", "+WT1", "File_Gamma=sRGB"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scene.pov").write_text("\n".join([settings, *files, objects]))
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"POV-Ray failed on {source}:\n{done.stderr[-700:]}")
        picture = Image.open(Path(folder, "scene.png")).convert("RGBA")
    return picture.resize((width, height), Image.LANCZOS)


def deepened(colour, alpha):
    """Raise local contrast, so that shapes survive being drawn at half size."""
    tone = colour.mean(axis=-1)
    surround = blur(tone * alpha, 4) / (blur(alpha, 4) + 1e-6)
    return colour * (1 + 0.55 * (tone - surround))[..., None]


def finish(lit, lamps):
    """Sharpen a render, give it a dark outline and bloom its lamps."""
    alpha = from_pil(lit)[..., 3]
    sharp = from_pil(lit.convert("RGB").filter(ImageFilter.UnsharpMask(0.8, 60, 0)))
    outline = image(OUTLINE, 0.85 * grey_dilation(alpha, footprint=NEIGHBOURS))
    result = stack(outline, image(deepened(sharp, alpha), alpha))
    light = from_pil(lamps)[..., :3] ** 2 * alpha[..., None]
    bloom = 0.55 * blur(light, (2, 2, 0)) + 0.7 * blur(light, (8, 8, 0))
    return image(1 - (1 - result[..., :3]) * (1 - bloom.clip(0, 1)), result[..., 3])


def render(source, poses, size):
    """Render poses (POV-Ray source) side by side, and return one centred frame for each."""
    width, height = size
    objects = ""
    for index, pose in enumerate(poses):
        shift = (index - (len(poses) - 1) / 2) * width
        objects += f"#declare Random = seed(7); union {{ {pose} translate x*{shift} }}\n"
    passes = [trace(source, objects, width * len(poses), height, lit) for lit in (True, False)]
    return np.hsplit(finish(*passes), len(poses))


def still(source, pose, size):
    """A sprite of one frame."""
    return cropped(render(source, [pose], size))


def animated(source, macro, count, size):
    """A sprite whose macro takes the frame number."""
    return cropped(render(source, [f"{macro}({frame})" for frame in range(count)], size))


def turning(source, pose, span):
    """A sprite of evenly spaced headings, clockwise from nose up, under a fixed light."""
    poses = [f"{pose} rotate y*{turn * 360 / HEADINGS}" for turn in range(HEADINGS)]
    return cropped(render(source, poses, (span, span)), headings=True)
