"""The standard Gaussian."""

from math import erf, pi, sqrt

import numpy as np
from scipy.special import ndtr

from halfspaces.core.geometry import Array, Band
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._spherical import Spherical


class Marginal(Spherical):
    def sample(self, n: int, rng: np.random.Generator) -> Array:
        return rng.standard_normal((n, self.d))

    def quick_sample(self, n: int, rng: np.random.Generator) -> Array:
        return _ziggurat.normal(n, self.d, rng)

    def density(self, t: Array) -> Array:
        return np.exp(-(t**2) / 2) / sqrt(2 * pi)

    def tail_given(self, t: Array, cut: Array) -> Array:
        tail: Array = ndtr(-cut) * np.ones_like(t)
        return tail

    def stretch(self, t: Array, across: Array) -> Array:
        return np.ones_like(t)

    def band_mass(self, band: Band) -> float:
        return erf(band.width / sqrt(2))
