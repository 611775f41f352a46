"""Independent Laplace coordinates: log-concave, with exponential tails."""

from math import sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._product import Product
from halfspaces.solvers.compiled import kernel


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
        return _characteristic(k.reshape(-1, self.d)).reshape(k.shape[:-1])


@kernel
def _characteristic(k: Array) -> Array:
    """For each row, the product of 1 / (1 + k^2 / 2)."""
    n, d = k.shape
    phi = np.empty(n)
    for i in range(n):
        product = 1.0
        for j in range(d):
            product *= 1 + k[i, j] ** 2 / 2
        phi[i] = 1 / product
    return phi
