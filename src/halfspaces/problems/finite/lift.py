"""The Triple in each of 20 planes, jittered and rotated, so that no lucky guess passes."""

import numpy as np

from halfspaces.core.geometry import unit
from halfspaces.problems.finite import Finite, triple

D = 40
JITTER = 0.002  # orthogonal to the target, so the margin stays


def build(rng: np.random.Generator, bits: int | None = None, copies: int = 6) -> Finite:
    target = unit(np.tile([1.0, 0], D // 2))
    x = np.tile(np.kron(np.eye(D // 2), triple.POINTS), (copies, 1))
    jitter = JITTER * rng.standard_normal(x.shape)
    x += jitter - np.outer(jitter @ target, target)
    x /= np.maximum(1, np.linalg.norm(x, axis=1, keepdims=True))
    mass, flip = (np.resize(column, 2 * len(x)) for column in (triple.MASSES, triple.FLIPS))
    return Finite.halfspace(np.vstack([x, -x]), mass, target, flip).rotated(rng)
