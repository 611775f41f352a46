"""Three points and their mirror images. Noise at A drags every convex loss's minimizer past B."""

import numpy as np

from halfspaces.problems.finite import Finite

D = 2
POINTS = np.array([[1, 0], [0.05, -0.1], [0.05, 0.99]])  # A, B, C
MASSES, FLIPS = np.array([0.2, 0.5, 0.3]), np.array([0.2, 0, 0])


def build(rng: np.random.Generator | None = None, bits: int | None = None) -> Finite:
    x = np.vstack([POINTS, -POINTS])
    return Finite.halfspace(x, np.tile(MASSES, 2), np.eye(2)[0], np.tile(FLIPS, 2))
