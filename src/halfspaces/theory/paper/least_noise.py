"""The least noise that keeps a round's hinge loss from falling towards the target. See floors.py.

Vectors have three coordinates, of which the first is along u. Each function takes arrays of targets
and of would-be minimizers v.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import erf, pi, sqrt

import numpy as np
from scipy.special import betainc, betaincinv, ndtri

from halfspaces.core.geometry import Array

POINTS, GENERATOR = 2_039, (1, 1_487, 1_229)  # a rank-1 lattice in the unit cube
IMPOSSIBLE = 0.5  # the rate given where no noise is enough


@dataclass(frozen=True)
class Round:
    sphere_d: int | None  # None for the Gaussian
    b: float  # infinite in the first round
    r: float
    tau: float
    cap: float

    @cached_property
    def mass(self) -> float:
        """The band's."""
        if (d := self.sphere_d) is None:
            return erf(self.b / sqrt(2))
        return float(betainc(1 / 2, (d - 1) / 2, min(self.b**2 / d, 1)))

    @cached_property
    def points(self) -> Array:
        """Equally likely points of the band's upper half, which stand for both as z = y x."""
        height, distance, turn = ((np.outer(GENERATOR, np.arange(POINTS)) % POINTS) + 0.5) / POINTS
        if (d := self.sphere_d) is None:
            t, radius = ndtri((1 + self.mass * height) / 2), np.sqrt(-2 * np.log(distance))
        else:
            t = np.sqrt(d * betaincinv(1 / 2, (d - 1) / 2, self.mass * height))
            radius = np.sqrt((d - t**2) * (1 - distance ** (2 / (d - 3))))
        return np.array([t, radius * np.cos(2 * pi * turn), radius * np.sin(2 * pi * turn)])

    def pulls(self, targets: Array, vs: Array) -> Iterator[tuple[Array, Array, Array]]:
        """For each slice of the grid: F given the band, and each point's delta . z and v . z."""
        points = self.points.astype(np.float32)
        for target, v in zip(targets.astype(np.float32), vs.astype(np.float32), strict=True):
            truth = target @ points
            margin = np.where(truth >= 0, np.float32(1), np.float32(-1)) * (v @ points)
            gain = np.abs(truth) - margin
            yield (gain * (margin < self.tau)).mean(axis=-1), gain, margin


def least_flips(this: Round, targets: Array, vs: Array) -> Array:
    """Flipping z takes away its own pull, if it had one, and adds that of -z. So the least flipped
    mass is a fractional knapsack: take the points of greatest effect until they cancel F."""
    needs = []
    for F, gain, margin in this.pulls(targets, vs):
        effect = gain * (margin < this.tau) + gain * (margin > -this.tau)
        greatest = -np.sort(-np.maximum(effect, 0), axis=-1)
        missing = POINTS * F[..., None] - (np.cumsum(greatest, axis=-1) - greatest)
        taken = np.clip(missing / np.maximum(greatest, 1e-20), 0, 1).sum(axis=-1)
        needs.append(np.minimum(this.mass * taken / POINTS, IMPOSSIBLE))
    return np.array(needs, dtype=float)


def least_unfiltered_points(this: Round, targets: Array, vs: Array) -> Array:
    """Dirty points of share alpha that Figure 2 leaves alone have only the second moment that the
    clean ones leave under the cap. By Cauchy-Schwarz, that bounds their pull across u; the band
    bounds it along u."""
    F = np.array([F for F, _, _ in this.pulls(targets, vs)], dtype=float)
    delta = targets - vs
    along, across = np.abs(delta[..., 0]), np.linalg.norm(delta[..., 1:], axis=-1)
    # Average constraint (c) over two opposite points of the lens's rim.
    cosine = 1 - this.r**2 / 2
    sine = sqrt(1 - cosine**2)
    clean_along, clean_across = np.mean(this.points[0] ** 2), np.mean(this.points[1:] ** 2)
    clean = cosine**2 * clean_along + sine**2 * clean_across
    if clean > this.cap:  # Figure 2 acts even on clean data, so no attack is covered
        return np.zeros(F.shape)

    low, high = np.zeros(F.shape), np.ones(F.shape)
    for _ in range(24):
        alpha = (low + high) / 2
        pull = across * np.sqrt(alpha * (this.cap - (1 - alpha) * clean)) / sine
        pull += along * np.minimum(alpha * this.b, np.sqrt(alpha * this.cap))
        enough = pull >= (1 - alpha) * F
        low, high = np.where(enough, low, alpha), np.where(enough, alpha, high)
    return np.minimum(low * this.mass / (1 - low + low * this.mass), IMPOSSIBLE)
