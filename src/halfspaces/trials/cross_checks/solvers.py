"""A round's two optimization problems, checked from its data alone. Nothing here uses `solvers`.

With w = u + r z, the set B(u, r) ∩ B(0, 1) is |z|² <= 1 and 2 u . z + r |z|² <= 0.
"""

from math import sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Round
from halfspaces.core.tables import Row

SLACK = 1.02  # on kappa / 8, so that a minimizer at the very limit is still decided
BARRIERS = 10 * 0.2 ** np.arange(12)  # a weak first one would jam the steps against a ball
NEWTON_STEPS = 40  # at most, for each barrier
POWER_STEPS = 30


def hinge(done: Round, labels: Array, kappa: float) -> Row:
    """Step 2(c): v_k lies in both balls, and its loss is within kappa / 8 of the least there."""
    u, r, tau = done.stage.u, done.stage.r, done.stage.tau
    rows, counts = np.unique(done.labelled, return_counts=True)
    signed = done.x[rows] * labels[rows, None]
    problem = _Hinge(1 - signed @ u / tau, signed * (r / tau), counts / counts.sum(), u, r)
    z, rounding = (done.v - u) / r, _rounding(r)
    allowed = SLACK * kappa / 8 + rounding
    return {
        "hinge_gap": problem.gap(z, allowed),
        "hinge_gap_high": allowed,
        "step_over_radius": max(float(np.linalg.norm(z)), float(np.linalg.norm(done.v))),
        "step_over_radius_high": 1 + rounding,
    }


def figure_2(done: Round, xi: float) -> Row:
    """Constraints (b) and (c). The moment is the largest that a power iteration finds on the rim of
    the two balls, so a value above the cap is a proof that (c) is broken."""
    u, r, q = done.stage.u, done.stage.r, done.q
    along = done.x @ u
    across = done.x - np.outer(along, u)
    cosine, sine = 1 - r**2 / 2, r * sqrt(1 - r**2 / 4)
    second, mixed = (across.T * q) @ across, (q * along) @ across
    top = np.linalg.eigh(second)[1][:, -1]
    largest = float(q @ along**2)
    for direction in (top, -top):
        for _ in range(POWER_STEPS):
            direction = cosine * mixed + sine * second @ direction
            direction /= np.linalg.norm(direction)
        largest = max(largest, float(q @ (cosine * along + sine * across @ direction) ** 2))
    return {
        "moment_over_cap": largest / len(q) / done.stage.cap,
        "moment_over_cap_high": 1 + _rounding(r),
        "weight_kept": float(np.minimum(q, 1).mean()),
        "weight_kept_low": 1 - xi - 1e-9,
    }


def _rounding(r: float) -> float:
    """A unit vector is stored to 1e-16, which is a larger share of a smaller ball."""
    return 1e-6 + 1e-14 / r


class _Hinge:
    """The least of p . max(0, c - A z) over both balls, by Newton's method with a log barrier."""

    def __init__(self, c: Array, a: Array, p: Array, u: Array, r: float) -> None:
        self.c, self.a, self.p, self.u, self.r = c, a, p, u, r

    def gap(self, z: Array, allowed: float) -> float | None:
        """The loss of z less a dual bound. It is returned once it is within `allowed`, or once a
        rival point proves that it never will be; if neither happens, nothing is."""
        loss, rival = self._loss(z), -self.u / 2
        for barrier in BARRIERS:
            rival = self._centre(rival, barrier)
            gap = loss - self._dual(rival, barrier)
            if gap <= allowed or loss - self._loss(rival) > max(allowed, gap / 2):
                return max(gap, 0.0)
        return None

    def _loss(self, z: Array) -> float:
        return float(self.p @ np.maximum(self.c - self.a @ z, 0))

    def _room(self, z: Array) -> tuple[float, float]:
        """By how much z is inside each ball."""
        return float(1 - z @ z), float(-2 * self.u @ z - self.r * z @ z)

    def _smoothed(self, z: Array, barrier: float) -> tuple[Array, Array, Array]:
        """(s + sqrt(s² + barrier²)) / 2 at each shortfall s, and its first two derivatives."""
        shortfall = self.c - self.a @ z
        root = np.sqrt(shortfall**2 + barrier**2)
        return (shortfall + root) / 2, (1 + shortfall / root) / 2, barrier**2 / (2 * root**3)

    def _objective(self, z: Array, barrier: float) -> float:
        near, inside = self._room(z)
        if min(near, inside) <= 0:
            return np.inf
        return float(
            self.p @ self._smoothed(z, barrier)[0] - _weight(barrier) * np.log(near * inside)
        )

    def _centre(self, z: Array, barrier: float) -> Array:
        weight = _weight(barrier)
        for _ in range(NEWTON_STEPS):
            _, slopes, curvatures = self._smoothed(z, barrier)
            near, inside = self._room(z)
            normals = np.array([2 * z / near, 2 * (self.u + self.r * z) / inside])
            gradient = weight * normals.sum(axis=0) - (self.p * slopes) @ self.a
            scaled = self.a * np.sqrt(self.p * curvatures)[:, None]
            balls = normals.T @ normals + 2 * (1 / near + self.r / inside) * np.eye(len(z))
            step = -np.linalg.solve(scaled.T @ scaled + weight * balls, gradient)
            if -gradient @ step < 1e-4 * weight:
                break
            before, share = self._objective(z, barrier), 1.0
            while (
                share > 1e-12
                and self._objective(z + share * step, barrier)
                > before + share * gradient @ step / 4
            ):
                share /= 2
            z = z + share * step
        return z

    def _dual(self, z: Array, barrier: float) -> float:
        """A lower bound on the least loss, for any z inside the balls: the Lagrangian's minimum at
        the slopes and the multipliers that z suggests."""
        slopes = self.p * self._smoothed(z, barrier)[1]
        first, second = (_weight(barrier) / room for room in self._room(z))
        pull = slopes @ self.a - 2 * second * self.u
        return float(slopes @ self.c - first - pull @ pull / (4 * (first + second * self.r)))


def _weight(barrier: float) -> float:
    """Of the balls' barrier, so that it adds about as much to the gap as the smoothing does."""
    return barrier / 100
