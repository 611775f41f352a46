"""Rotation-invariant marginals, whose masses have closed forms."""

from abc import abstractmethod
from math import pi

import numpy as np

from halfspaces.core.geometry import Array, Band, Mask, angle
from halfspaces.problems.marginals._base import Distribution

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(24)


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
        t = t[keep]
        x = rng.standard_normal((len(t), self.d))
        along = x @ u
        stretch = self.stretch(t, np.einsum("ij,ij->i", x, x) - along**2)
        x *= stretch[:, None]
        x += np.outer(t - stretch * along, u)
        return x, keep

    def disagreement(self, u: Array, w: Array) -> float:
        return angle(u, w) / pi

    def slab_mass(self, band: Band, v: Array, cuts: Array) -> Array:
        width = min(band.width, self.radius or np.inf, 8)
        t = width * (_NODES + 1) / 2
        masses: Array = self.tail_given(t, cuts[:, None]) @ (width * _WEIGHTS * self.density(t))
        return masses
