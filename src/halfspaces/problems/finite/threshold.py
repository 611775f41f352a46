"""A halfspace that misses the origin, on a cube with a margin, and a random rate at each point."""

import numpy as np

from halfspaces.core.geometry import random_unit
from halfspaces.problems.finite import Finite

D = 6
POINTS, OFFSET, GAP = 20_000, 0.25, 0.05


def build(rng: np.random.Generator, bits: int | None = None) -> Finite:
    x = np.column_stack([rng.uniform(-1, 1, (POINTS, D - 1)), np.ones(POINTS)])
    target = np.append(random_unit(D - 1, rng), -OFFSET)
    x = x[np.abs(x @ target) > GAP]
    flip = rng.random(len(x)) * np.where(x[:, 0] > 0, 0.2, 0.02)
    return Finite.halfspace(x / D**0.5, np.ones(len(x)), target, flip)
