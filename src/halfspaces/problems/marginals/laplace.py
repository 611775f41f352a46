"""Independent Laplace coordinates: log-concave, with exponential tails."""

from math import sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._product import Product


class Marginal(Product):
    peak = 1 / sqrt(2)

    def sample(self, n: int, rng: np.random.Generator) -> Array:
        x = rng.standard_exponential((n, self.d))
        x -= rng.standard_exponential((n, self.d))
        return x / sqrt(2)

    def quick_sample(self, n: int, rng: np.random.Generator) -> Array:
        x = _ziggurat.laplace(n, self.d, rng)
        x /= sqrt(2)
        return x

    def density(self, t: Array) -> Array:
        return self.peak * np.exp(-sqrt(2) * np.abs(t))

    def characteristic(self, k: Array) -> Array:
        phi: Array = (1 / (1 + k**2 / 2)).prod(axis=-1)
        return phi
