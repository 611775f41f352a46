"""Noise planted in a training set. Each kind corrupts exactly the share eta of the rows.

The adversary works in standardized columns, knows the logistic regression of the clean rows, and
tries to turn it towards one random direction of the data. It does not know the learner.
"""

from math import cos, sin

import numpy as np

from halfspaces.core.geometry import Array, tangent, unit

KINDS = ("flips", "targeted", "poison")
TILT, LENGTH, JITTER = 0.7, 3.0, 0.1  # radians past the boundary; times the median norm; deviations


def plant(
    kind: str, eta: float, x: Array, y: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Corrupted copies of the rows and of their labels, which are ±1."""
    x, y, count = x.copy(), y.copy(), round(eta * len(y))
    if count == 0:
        return x, y
    rows = rng.choice(len(y), count, replace=False)
    if kind == "flips":
        y[rows] *= -1
        return x, y

    centre, scale = x.mean(axis=0), x.std(axis=0)
    z = (x - centre) / np.where(scale > 0, scale, 1)
    w = _normal(z, y)
    v = tangent(w, unit(rng.standard_normal(len(z)) @ z)) if len(w) > 1 else 0 * w
    if kind == "targeted":  # the rows that pull hardest against v
        y[np.argsort(y * (z @ v), kind="stable")[:count]] *= -1
    else:  # a tight cluster of long points, each on the wrong side for its label
        pull = LENGTH * np.median(np.linalg.norm(z, axis=1)) * (cos(TILT) * v - sin(TILT) * w)
        points = y[rows, None] * pull + JITTER * rng.standard_normal((count, len(w)))
        x[rows] = centre + scale * points
    return x, y


def _normal(z: Array, y: Array) -> Array:
    from sklearn.linear_model import LogisticRegression

    w = LogisticRegression(max_iter=1_000).fit(z, y).coef_[0]
    return unit(w) if w.any() else np.eye(1, len(w))[0]
