"""Marginals with independent, identically distributed coordinates."""

from abc import abstractmethod
from typing import ClassVar

import numpy as np

from halfspaces.core.geometry import Array, Mask
from halfspaces.problems.marginals._fourier import Fourier


class Product(Fourier):
    peak: ClassVar[float]  # of one coordinate's density

    @abstractmethod
    def density(self, t: Array) -> Array:
        """The density of one coordinate."""

    def envelope(self, u: Array) -> float:
        return self.peak / float(np.abs(u).max())

    def on_slices(self, t: Array, u: Array, rng: np.random.Generator) -> tuple[Array, Mask]:
        """Draw all coordinates but u's largest, and solve u . x = t for that one."""
        j = int(np.abs(u).argmax())
        x = self.quick_sample(len(t), rng)
        x[:, j] = 0
        x[:, j] = (t - x @ u) / u[j]
        keep = rng.random(len(t)) * self.peak < self.density(x[:, j])
        return x.compress(keep, axis=0), keep
