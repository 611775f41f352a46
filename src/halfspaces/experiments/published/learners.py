"""The four learners of the published experiments, with the published settings.

Each takes a stack of training sets, x of shape (trials, n, d), and labels the test sets.
"""

from typing import Literal

import numpy as np

from halfspaces.core.geometry import Array

Learner = Literal["random-forest", "logistic", "filtertron", "leaky-relu"]
STEPS, STEP = 2_000, 0.05
EPSILON = 0.05  # the synthetic experiment's; which of four values Adult used is not on record


def predictions(
    learner: Learner, x: Array, y: Array, test: Array, eta: float, rng: np.random.Generator
) -> Array:
    if learner in ("filtertron", "leaky-relu"):
        w = descend(x * y[..., None], eta + EPSILON, learner == "filtertron", rng)
        return np.where(np.matvec(test, w) > 0, 1.0, -1.0)

    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression

    classifier = RandomForestClassifier(max_depth=20, random_state=0)
    if learner == "logistic":
        settings = {"tol": 0.1, "max_iter": 200, "fit_intercept": False, "random_state": 0}
        classifier = LogisticRegression(solver="liblinear", C=50 / x.shape[1], **settings)
    return np.array([classifier.fit(a, b).predict(c) for a, b, c in zip(x, y, test, strict=True)])


def descend(z: Array, leak: float, filtered: bool, rng: np.random.Generator) -> Array:
    """Projected gradient descent on the LeakyReLU loss of rows z = y x; the last iterate."""
    z = z.astype(np.float32)
    w = rng.standard_normal((len(z), z.shape[2]), dtype=np.float32)
    w /= np.linalg.norm(w, axis=1, keepdims=True)
    for _ in range(STEPS):
        margins = np.matvec(z, w)
        slopes = np.float32(leak) + np.float32(1 - 2 * leak) * (margins < 0)
        kept = worst_slab(margins, -slopes * margins) if filtered else np.ones_like(margins)
        w += STEP * np.vecmat(slopes * kept, z) / kept.sum(axis=1, keepdims=True)
        w /= np.maximum(1, np.linalg.norm(w, axis=1, keepdims=True))
    return w.astype(float)


def worst_slab(margins: Array, losses: Array) -> Array:
    """1 on the nearest 1, 2, ... or 9 tenths of the points, whichever has the most mean loss."""
    distances = np.abs(margins)
    order = distances.argsort(axis=1)
    sizes = np.arange(1, 10) * margins.shape[1] // 10
    means = np.take_along_axis(losses, order, axis=1).cumsum(axis=1)[:, sizes - 1] / sizes
    trials = np.arange(len(margins))
    edge = distances[trials, order[trials, sizes[means.argmax(axis=1)] - 1]]
    kept: Array = (distances <= edge[:, None]).astype(margins.dtype)
    return kept
