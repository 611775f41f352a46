"""The uniform distribution on the sphere, at radius sqrt(d) to be isotropic (Appendix F.1)."""

from math import exp, lgamma, pi, sqrt

import numpy as np
from scipy.special import betainc

from halfspaces.core.geometry import Array, Band
from halfspaces.problems.marginals._spherical import Spherical


class Marginal(Spherical):
    @property
    def radius(self) -> float:
        return sqrt(self.d)

    def sample(self, n: int, rng: np.random.Generator) -> Array:
        x = rng.standard_normal((n, self.d))
        x *= np.sqrt(self.d / np.einsum("ij,ij->i", x, x))[:, None]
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
