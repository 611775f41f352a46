"""Evenly spaced points of the circle, with noise in two opposite quadrants."""

import numpy as np

from halfspaces.problems.finite import Finite

D = 2
POINTS = 2**16


def build(rng: np.random.Generator, bits: int | None = None) -> Finite:
    angles = 2 * np.pi * (np.arange(POINTS) + 0.5) / POINTS
    x = np.column_stack([np.cos(angles), np.sin(angles)])
    flip = 0.2 * (x[:, 0] * x[:, 1] < 0)
    return Finite.halfspace(x, np.ones(POINTS), np.eye(2)[0], flip).rotated(rng)
