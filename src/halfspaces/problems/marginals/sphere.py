"""The uniform distribution on the sphere, at radius sqrt(d) to be isotropic (Appendix F.1)."""

from math import exp, lgamma, pi, sqrt

import numpy as np
from scipy.special import betainc

from halfspaces.core.geometry import Array, Band
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._spherical import Spherical
from halfspaces.solvers.compiled import kernel


class Marginal(Spherical):
    @property
    def radius(self) -> float:
        return sqrt(self.d)

    def sample(self, n: int, rng: np.random.Generator) -> Array:
        x = rng.standard_normal((n, self.d))
        x *= np.sqrt(self.d / np.einsum("ij,ij->i", x, x))[:, None]
        return x

    def quick_sample(self, n: int, rng: np.random.Generator) -> Array:
        x = _ziggurat.normal(n, self.d, rng)
        _rescale(x, self.radius)
        return x

    def density(self, t: Array) -> Array:
        d = self.d
        peak = exp(lgamma(d / 2) - lgamma((d - 1) / 2)) / sqrt(pi * d)
        return peak * np.maximum(1 - t**2 / d, 0) ** ((d - 3) / 2)

    def tail_given(self, t: Array, cut: Array) -> Array:
        within = betainc(1 / 2, (self.d - 2) / 2, np.minimum(cut**2 / (self.d - t**2), 1))
        tail: Array = (1 - np.sign(cut) * within) / 2
        return tail

    def stretch(self, t: Array, across: Array) -> Array:
        return np.sqrt((self.d - t**2) / across)

    def band_mass(self, band: Band) -> float:
        return float(betainc(1 / 2, (self.d - 1) / 2, min(band.width**2 / self.d, 1)))


@kernel
def _rescale(x: Array, radius: float) -> None:
    n, d = x.shape
    for i in range(n):
        square = 0.0
        for j in range(d):
            square += x[i, j] * x[i, j]
        factor = radius / sqrt(square)
        for j in range(d):
            x[i, j] *= factor
