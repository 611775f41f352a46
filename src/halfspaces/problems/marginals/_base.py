"""What every marginal offers: samples, samples from a band, and masses."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from halfspaces.core.geometry import Array, Band, Integers, Mask


@dataclass(frozen=True)
class Distribution(ABC):
    """A distribution on R^d with mean 0 and covariance I."""

    d: int

    @property
    def radius(self) -> float | None:
        """The norm that every point must have, dirty or clean, if there is one."""
        return None

    @abstractmethod
    def sample(self, n: int, rng: np.random.Generator) -> Array: ...

    @abstractmethod
    def envelope(self, u: Array) -> float:
        """A bound on the density of u . x, matched to `on_slices`."""

    @abstractmethod
    def on_slices(self, t: Array, u: Array, rng: np.random.Generator) -> tuple[Array, Mask]:
        """Accept each t with chance density(t) / envelope, and draw x given u . x = t."""

    @abstractmethod
    def band_mass(self, band: Band) -> float: ...

    @abstractmethod
    def disagreement(self, u: Array, w: Array) -> float:
        """The mass on which the halfspaces of two unit vectors differ."""

    @abstractmethod
    def slab_mass(self, band: Band, v: Array, cuts: Array) -> Array:
        """For each cut, the mass in the band with sign(normal . x) (v . x) <= -cut."""

    def in_band(
        self, n: int, band: Band | None, rng: np.random.Generator
    ) -> tuple[Array, Integers]:
        """n points of the band, and for each the draws that rejection would have spent.

        This has exactly the law of rejection sampling, at a cost free of the band's width:
        an ordinary draw becomes a proposal with chance `rate`, and the rest are only counted.
        """
        if band is None:
            return self.sample(n, rng), np.ones(n, dtype=np.int64)
        rate = min(1.0, 2 * band.width * self.envelope(band.normal))
        points, accepted, found, tried = [], [], 0, 0
        while found < n:
            size = min(int(1.03 * (n - found) * (tried + 1) / (found + 1)) + 16, 4 * n + 1_000)
            if rate < 1:
                t = rng.uniform(-band.width, band.width, size)
                x, keep = self.on_slices(t, band.normal, rng)
            else:
                x = self.sample(size, rng)
                keep = band.contains(x)
                x = x[keep]
            points.append(x)
            accepted.append(keep)
            found, tried = found + len(x), tried + size
        arrivals = np.cumsum(rng.geometric(rate, tried))[np.concatenate(accepted)][:n]
        x = points[0] if len(points) == 1 else np.concatenate(points)
        return x[:n], np.diff(arrivals, prepend=0)
