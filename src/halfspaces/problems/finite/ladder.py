"""Gaussian points, half of whose coordinates shrink by up to 2^-bits: there is no margin."""

import numpy as np

from halfspaces.problems.finite import Finite

D = 6
POINTS = 30_000


def build(rng: np.random.Generator, bits: int | None) -> Finite:
    x = rng.standard_normal((POINTS, D))
    x[:, :3] *= 2.0 ** -rng.integers(0, (bits or 0) + 1, (POINTS, 1))
    x /= np.linalg.norm(x, axis=1).max()
    flip = np.where(x[:, 0] * x[:, 1] > 0, 0.2, 0)
    return Finite.halfspace(x, np.ones(POINTS), np.eye(D)[0], flip).rotated(rng)
