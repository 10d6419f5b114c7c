"""Makes a sheet's file smaller by merging the colours of its palette that the eye cannot tell apart."""

import numpy as np
from PIL import Image

MEAN_ERROR = 2.0  # root mean square over the visible pixels, in levels of 255: 42 dB
LARGEST_STEP = 8.0  # between two colours that are merged, in the same unit


def with_fewer_colours(sheet: Image.Image) -> Image.Image:
    """Merge the pair of colours that adds the least error, until MEAN_ERROR is spent."""
    indices = np.asarray(sheet)
    used, first, counts = np.unique(indices, return_index=True, return_counts=True)
    colours = np.asarray(sheet.convert("RGBA")).reshape(-1, 4)[first].astype(float)
    alpha = colours[:, 3].copy()
    colours[:, :3] *= alpha[:, None] / 255
    weights = counts.astype(float)
    visible = weights[alpha > 0].sum()

    # A solid sprite keeps its exact opacities, since its hit mask comes from them. Smoke and light need not.
    is_solid = weights[alpha >= 250].sum() > visible / 4
    kinds = alpha if is_solid else np.digitize(alpha, [1, 128])
    may_merge = (kinds[:, None] == kinds) & ~np.eye(len(used), dtype=bool)

    becomes = np.arange(len(used))
    budget = MEAN_ERROR**2 * visible
    while True:
        steps = ((colours[:, None] - colours) ** 2).sum(axis=2) / 3
        costs = steps * np.minimum(weights[:, None], weights)
        costs[~may_merge | (steps > LARGEST_STEP**2)] = np.inf
        lost, kept = sorted(np.unravel_index(costs.argmin(), costs.shape), key=lambda index: weights[index])
        if costs[lost, kept] > budget:
            break
        budget -= costs[lost, kept]
        weights[kept] += weights[lost]
        may_merge[lost, :] = may_merge[:, lost] = False
        becomes[becomes == lost] = kept

    table = np.zeros(256, np.uint8)
    table[used] = used[becomes]
    result = sheet.copy()
    result.frombytes(table[indices].tobytes())
    return result
