"""Hinge loss minimization over two balls: step 2(c) of Figure 1 and 2(a) of Figure 3.

Spectral projected gradient on a smoothed hinge. The slopes of the smoothed loss are a
feasible dual point, so every step yields a duality gap, and stopping on it is exactly the
paper's condition that the loss be within kappa/8 of the minimum.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Stalled
from halfspaces.solvers.lens import Lens

MAX_STEPS = 20_000


@dataclass(frozen=True)
class Minimizer:
    v: Array
    loss: float
    gap: float  # `loss` exceeds the minimum by at most this
    steps: int


def shortfalls(x: Array, y: Array, lens: Lens, tau: float) -> tuple[Array, Array]:
    """(c, A) such that 1 - y (w . x) / tau = c - A z."""
    a = lens.coordinates(x)
    a *= (y * (lens.r / tau))[:, None]
    return 1 - a[:, 0] / lens.r, a


def minimize_hinge(
    x: Array, y: Array, p: Array, lens: Lens, tau: float, accuracy: float
) -> Minimizer:
    """Minimize sum p max(0, 1 - y (w . x) / tau) over the lens; p sums to 1."""
    c, exact = shortfalls(x, y, lens, tau)
    a = exact.astype(np.float32)  # the search is bound by memory; only the gap needs every digit

    def pull_of(slopes: Array) -> Array:
        return np.asarray(slopes.astype(np.float32) @ a, dtype=float)

    z, shortfall = np.zeros(x.shape[1]), c
    width, rate, lower = 0.25, 0.2, 0.0
    smoothed, slopes = _smoothed(shortfall, p, width)
    pull, witness = pull_of(slopes), 0 * p
    recent = deque([smoothed], maxlen=10)

    for step in range(MAX_STEPS):
        loss = float(p @ np.maximum(shortfall, 0))
        dual = float(slopes @ c) - lens.support(pull)
        if dual > lower:
            lower, witness = dual, slopes
        if loss - lower <= accuracy:
            shortfall = c - exact @ z
            loss = float(p @ np.maximum(shortfall, 0))
            lower = float(witness @ c) - lens.support(witness @ exact)
            if loss - lower <= accuracy:
                return Minimizer(lens.point(z), loss, max(loss - lower, 0.0), step)

        # The gap has two parts; sharpen the hinge when smoothing is the larger by far.
        if loss - slopes @ shortfall > 0.75 * (loss - dual):
            width /= 2
            smoothed, slopes = _smoothed(shortfall, p, width)
            pull = pull_of(slopes)
            recent = deque([smoothed], maxlen=10)

        move = lens.project(z + rate * pull) - z
        change = np.asarray(a @ move.astype(np.float32), dtype=float)
        promise, ceiling = 1e-4 * float(pull @ move), max(recent)
        for _ in range(60):  # non-monotone backtracking
            trial = shortfall - change
            smoothed, slopes = _smoothed(trial, p, width)
            if smoothed <= ceiling - promise:
                break
            move, change, promise = move / 4, change / 4, promise / 4
        z, shortfall, previous, pull = z + move, trial, pull, pull_of(slopes)
        recent.append(smoothed)

        # The two Barzilai-Borwein step sizes, in turn.
        bend = previous - pull
        curvature = float(move @ bend)
        if curvature <= 0:
            rate = min(4 * rate, 1e6)
        elif step % 2:
            rate = min(float(move @ move) / curvature, 1e6)
        else:
            rate = min(curvature / float(bend @ bend), 1e6)

    raise Stalled(f"the hinge solver's gap is {loss - lower:.2g} after {MAX_STEPS} steps")


def _smoothed(shortfall: Array, p: Array, width: float) -> tuple[float, Array]:
    """The hinge with its corner rounded over `width`, and its slopes times p."""
    rounded = np.minimum(np.maximum(shortfall, 0), width)
    slopes = p * rounded / width
    return float(slopes @ shortfall - slopes @ rounded / 2), slopes
