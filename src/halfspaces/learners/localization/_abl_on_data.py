"""Figure 1 on a fixed data set, where neither eta nor epsilon is known and bands run dry.

Three things differ. Figure 2's cap is as low as xi allows, since clean data need not meet any
fixed one. The rounds end when the band is nearly empty. And the round that errs least on the
known labels is returned, as in Lemma G.1. The constants were chosen on the breast cancer and
Spambase data alone.

With a budget of labels, the rounds are smaller and shrink more slowly, and the last is returned:
the known labels then crowd the boundary, and say little about which round errs least.
"""

from collections.abc import Callable
from math import log, sqrt

import numpy as np

from halfspaces.core.geometry import Array, Integers, unit
from halfspaces.core.learning import Stalled
from halfspaces.solvers.hinge import minimize_hinge
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.separation import Moments, worst_direction

C1, C2, C4 = 2.0, 4.0, 1.0  # b = C1 M^-k, r = C2 M^-k and tau = C4 M^-k, from k = 0
XI, CUTS = 0.6, 2
ACCURACY = 4e-3
FEWEST, MOST = 4, 100  # points in a working set, for each dimension
MOST_ROUNDS = 14
M, ACTIVE_M = 2.0, sqrt(2)

Ask = Callable[[Integers], Array]  # the labels of these rows, as ±1


def learn(x: Array, y: Array, rng: np.random.Generator, ask: Ask | None, budget: int) -> Array:
    """y is 0 where the label is unknown; `budget` more may be asked for, and are filled in."""
    n, d = x.shape
    w, found = _start(x, y), []
    rounds = MOST_ROUNDS if ask is None else planned_rounds(n, d, budget)
    order, scores = rng.permutation(n), np.zeros(n)
    size = MOST * d + budget
    for k in range(rounds):
        scale = (ACTIVE_M if ask else M) ** -k
        order = order[np.argsort(y[order] == 0, kind="stable")] if ask else order
        W = order[(np.abs(scores) < C1 * scale)[order]][:size]  # step 2(e)
        if k > 0 and len(W) < FEWEST * d:
            break
        lens = Lens(w, min(C2 * scale, sqrt(2)))
        q = least_variance(x[W], lens)  # step 2(a)
        if ask is not None:  # step 2(b), without asking twice
            chances = np.where(y[W] == 0, q, 0)
            if count := min(budget // (rounds - k), int(np.count_nonzero(chances))):
                T = rng.choice(W, count, replace=False, p=chances / chances.sum())
                y[T], budget = ask(T), budget - count
        known = y[W] != 0
        if not q[known].any():
            break
        T, p = W[known], q[known] / q[known].sum()
        try:
            v = minimize_hinge(x[T], y[T], p, lens, C4 * scale, ACCURACY).v  # step 2(c)
        except Stalled:
            break
        w = unit(v) if v.any() else w
        scores = x @ w
        found.append((np.count_nonzero(y * scores < 0), -k, w))
    return min(found, key=lambda one: one[:2])[2] if found and not ask else w


def planned_rounds(n: int, d: int, budget: int) -> int:
    """As many as the pool can fill, and the budget can pay for."""
    return max(1, min(int(log(n / (FEWEST * d), ACTIVE_M)) + 1, budget // d))


def least_variance(x: Array, lens: Lens) -> Array:
    """Weights of mean 1 - xi, lowered in turn along the worst directions of the lens."""
    rows, q = lens.coordinates(x), np.ones(len(x))
    for _ in range(CUTS):
        z = worst_direction(Moments.of(rows, q, lens.r), lens, ignore_below=0)
        if z is None:
            break
        cut = (rows[:, 0] + lens.r * (rows @ z)) ** 2
        goal = q.sum() * (1 - XI) ** (1 / CUTS)
        for _ in range(4):  # Newton's method on the logarithm of the weight
            if q @ cut > 0:
                q = q * np.exp(-np.log(q.sum() / goal) * q.sum() / (q @ cut) * cut)
    return q


def _start(x: Array, y: Array) -> Array:
    mean = y @ x
    return unit(mean) if mean.any() else np.eye(1, len(mean))[0]
