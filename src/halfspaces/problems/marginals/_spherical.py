"""Rotation-invariant marginals, whose masses have closed forms."""

from abc import abstractmethod
from functools import cache
from math import pi

import numpy as np

from halfspaces.core.geometry import Array, Band, Integers, Mask, angle
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._base import Distribution, first_accepted
from halfspaces.solvers.compiled import doubles, kernel

_gauss_legendre = cache(np.polynomial.legendre.leggauss)


class Spherical(Distribution):
    @abstractmethod
    def density(self, t: Array) -> Array:
        """The density of one coordinate."""

    @abstractmethod
    def tail_given(self, t: Array, cut: Array) -> Array:
        """P(x_2 >= cut | x_1 = t)."""

    @abstractmethod
    def stretch(self, t: Array, across: Array) -> Array:
        """The factor that turns a standard Gaussian orthogonal part into one given x_1 = t."""

    def envelope(self, u: Array) -> float:
        return float(self.density(np.zeros(1))[0])

    def on_slices(self, t: Array, u: Array, rng: np.random.Generator) -> tuple[Array, Mask]:
        keep = rng.random(len(t)) * self.envelope(u) < self.density(t)
        return self._given(t[keep], u, rng), keep

    def _in_thin_band(
        self, n: int, band: Band, rate: float, rng: np.random.Generator
    ) -> tuple[Array, Integers]:
        """Acceptance depends on u . x alone, so the rest is drawn for just the n points kept."""
        envelope = rate / (2 * band.width)

        def propose(size: int) -> tuple[Array, Mask]:
            t = rng.uniform(-band.width, band.width, size)
            keep = rng.random(size) * envelope < self.density(t)
            return t[keep], keep

        t, waits = first_accepted(n, propose, rate, rng)
        return self._given(t, band.normal, rng), waits

    def _given(self, t: Array, u: Array, rng: np.random.Generator) -> Array:
        """For each t, a point x given that u . x = t."""
        x, u = _ziggurat.normal(len(t), self.d, rng), doubles(u, self.d)
        along, across = _parts(x, u)
        _move_to_slices(x, u, t, along, doubles(self.stretch(t, across), len(t)))
        return x

    def disagreement(self, u: Array, w: Array) -> float:
        return angle(u, w) / pi

    def slab_mass(self, band: Band, v: Array, cuts: Array) -> Array:
        width = min(band.width, self.radius or np.inf, 8)
        nodes, weights = _gauss_legendre(24 if width > 0.25 else 4)
        t = width * (nodes + 1) / 2
        masses: Array = self.tail_given(t, cuts[:, None]) @ (width * weights * self.density(t))
        return masses


@kernel
def _parts(x: Array, u: Array) -> tuple[Array, Array]:
    """Each row's component along u, and the squared length of the rest."""
    n, d = x.shape
    along, across = np.empty(n), np.empty(n)
    for i in range(n):
        product, square = 0.0, 0.0
        for j in range(d):
            product += x[i, j] * u[j]
            square += x[i, j] * x[i, j]
        along[i], across[i] = product, square - product**2
    return along, across


@kernel
def _move_to_slices(x: Array, u: Array, t: Array, along: Array, stretch: Array) -> None:
    """Stretch each row's part across u, and replace its component along u with t."""
    n, d = x.shape
    for i in range(n):
        factor, shift = stretch[i], t[i] - stretch[i] * along[i]
        for j in range(d):
            x[i, j] = factor * x[i, j] + shift * u[j]
