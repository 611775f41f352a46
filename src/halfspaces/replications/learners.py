"""The four learners of the published experiments, with the published settings.

Each takes a stack of training sets, x of shape (trials, n, d), and labels the test sets.
"""

from typing import Literal

import numpy as np

from halfspaces.core.geometry import Array

Learner = Literal["random-forest", "logistic", "filtertron", "leaky-relu"]
STEPS, STEP = 2_000, 0.05


def predictions(
    learner: Learner,
    x: Array,
    y: Array,
    test: Array,
    eta: float,
    epsilons: Array,
    rng: np.random.Generator,
) -> Array:
    if learner in ("filtertron", "leaky-relu"):
        w = descend(x * y[..., None], eta, epsilons, learner == "filtertron", rng)
        return np.where(np.matvec(test, w) > 0, 1.0, -1.0)

    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression

    classifier = RandomForestClassifier(max_depth=20, random_state=0)
    if learner == "logistic":
        settings = {"tol": 0.1, "max_iter": 200, "fit_intercept": False, "random_state": 0}
        classifier = LogisticRegression(solver="liblinear", C=50 / x.shape[1], **settings)
    return np.array([classifier.fit(a, b).predict(c) for a, b, c in zip(x, y, test, strict=True)])


def descend(
    z: Array, eta: float, epsilons: Array, filtered: bool, rng: np.random.Generator
) -> Array:
    """Projected gradient descent on the LeakyReLU loss of rows z = y x, once for each epsilon.

    Of the last iterates, it returns the one that errs least on the training labels.
    """
    z, leak = z.astype(np.float32), (eta + epsilons[:, None]).astype(np.float32)
    columns = z.mT.copy()
    w = rng.standard_normal((len(z), len(epsilons), z.shape[2]), dtype=np.float32)
    w /= np.linalg.norm(w, axis=-1, keepdims=True)
    for _ in range(STEPS):
        margins = w @ columns
        slopes = leak + (1 - 2 * leak) * (margins < 0)
        kept = np.ones_like(margins)
        if filtered:
            kept = worst_slab(margins, -slopes * margins, epsilons[:, None])
        w += STEP * (slopes * kept) @ z / kept.sum(axis=-1, keepdims=True)
        w /= np.maximum(1, np.linalg.norm(w, axis=-1, keepdims=True))
    best = (w @ columns > 0).sum(axis=-1).argmax(axis=1)
    return np.asarray(w[np.arange(len(z)), best], dtype=float)


def worst_slab(margins: Array, losses: Array, epsilon: Array | float) -> Array:
    """1 on the nearest t tenths of the points, for the t from floor(10 epsilon) to 9 that has the
    most mean loss."""
    distances, tenths = np.abs(margins), np.arange(1, 10)
    order = distances.argsort()
    sizes = tenths * margins.shape[-1] // 10
    means = np.take_along_axis(losses, order, -1).cumsum(axis=-1)[..., sizes - 1] / sizes
    means = np.where(tenths >= np.floor(10 * epsilon), means, -np.inf)
    last = np.take_along_axis(order, sizes[means.argmax(axis=-1, keepdims=True)] - 1, -1)
    kept: Array = (distances <= np.take_along_axis(distances, last, -1)).astype(margins.dtype)
    return kept
