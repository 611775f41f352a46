"""The uniform distribution on the cube [-sqrt(3), sqrt(3)]^d."""

from math import sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals._product import Product


class Marginal(Product):
    peak = 1 / sqrt(12)

    def sample(self, n: int, rng: np.random.Generator) -> Array:
        x = rng.random((n, self.d))
        x -= 1 / 2
        x *= sqrt(12)
        return x

    def density(self, t: Array) -> Array:
        return np.where(np.abs(t) <= sqrt(3), self.peak, 0.0)

    def characteristic(self, k: Array) -> Array:
        # Sines are far quicker in single precision, which is ample for the masses' 1%.
        angles = np.maximum(np.abs(sqrt(3) * k, dtype=np.float32), 1e-20)
        return np.asarray((np.sin(angles) / angles).prod(axis=-1), dtype=float)
