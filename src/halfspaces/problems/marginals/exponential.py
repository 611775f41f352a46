"""Independent exponential coordinates, centred: log-concave and skewed."""

from math import cos, sin

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals import _ziggurat
from halfspaces.problems.marginals._product import Product
from halfspaces.solvers.compiled import kernel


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
        return _characteristic(k.reshape(-1, self.d)).reshape(k.shape[:-1])


@kernel
def _characteristic(k: Array) -> Array:
    """For each row, the real part of the product of exp(-ik) / (1 - ik)."""
    n, d = k.shape
    phi = np.empty(n)
    for i in range(n):
        product, total = 1 + 0j, 0.0
        for j in range(d):
            size = 1 / (1 + k[i, j] ** 2)
            product *= complex(size, size * k[i, j])
            total += k[i, j]
        phi[i] = product.real * cos(total) + product.imag * sin(total)
    return phi
