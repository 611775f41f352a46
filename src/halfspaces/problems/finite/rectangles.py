"""A union of two rectangles on a 32 by 32 grid, with noise on its left half. No halfspace fits."""

import numpy as np

from halfspaces.problems.finite import Finite

D = 2
SIDE = 32
CORNERS = (((3, 3), (16, 19)), ((13, 16), (29, 29)))


def build(rng: np.random.Generator, bits: int | None = None) -> Finite:
    grid = np.indices((SIDE, SIDE)).reshape(2, -1).T
    inside = np.any([((low <= grid) & (grid < high)).all(axis=1) for low, high in CORNERS], axis=0)
    mass, flip = np.full(len(grid), 1 / len(grid)), np.where(grid[:, 0] < SIDE / 2, 0.1, 0)
    return Finite(grid / (2 * SIDE), mass, np.where(inside, 1.0, -1.0), flip, margin=0)
