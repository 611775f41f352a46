"""Independent exponential coordinates, centred: log-concave and skewed."""

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._product import Product


class Marginal(Product):
    peak = 1.0

    def sample(self, n: int, rng: np.random.Generator) -> Array:
        return rng.standard_exponential((n, self.d)) - 1

    def quick_sample(self, n: int, rng: np.random.Generator) -> Array:
        x = _ziggurat.laplace(n, self.d, rng)
        np.abs(x, out=x)
        x -= 1
        return x

    def density(self, t: Array) -> Array:
        return np.where(t >= -1, np.exp(-np.abs(t + 1)), 0.0)

    def characteristic(self, k: Array) -> Array:
        size = np.sqrt((1 / (1 + k**2)).prod(axis=-1))
        phi: Array = size * np.cos((np.arctan(k) - k).sum(axis=-1))
        return phi
