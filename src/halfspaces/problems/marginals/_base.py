"""What every marginal offers: samples, samples from a band, and masses."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from math import inf, log1p

import numpy as np

from halfspaces.core.geometry import Array, Band, Integers, Mask
from halfspaces.solvers.compiled import kernel


@dataclass(frozen=True)
class Distribution(ABC):
    """A distribution on R^d with mean 0 and covariance I."""

    d: int

    @property
    def radius(self) -> float | None:
        """The norm of every clean point, if they share one."""
        return None

    @property
    def required_norm(self) -> float | None:
        """The norm that a dirty point must have, because learners drop any other."""
        return self.radius

    @abstractmethod
    def sample(self, n: int, rng: np.random.Generator) -> Array: ...

    def quick_sample(self, n: int, rng: np.random.Generator) -> Array:
        """The same law as `sample`, by compiled code where that repays loading it."""
        return self.sample(n, rng)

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

    def slab_masses(self, u: Array, widths: Array, v: Array, cuts: Array) -> Array:
        """`slab_mass` for the band of each width around u: a row for each width."""
        return np.array([self.slab_mass(Band(u, width), v, cuts) for width in widths])

    def in_band(
        self, n: int, band: Band | None, rng: np.random.Generator
    ) -> tuple[Array, Integers]:
        """n points of the band, and for each the draws that rejection would have spent.

        This has exactly the law of rejection sampling, at a cost free of the band's width:
        an ordinary draw becomes a proposal with chance `rate`, and the rest are only counted.
        """
        if band is None:
            return self.quick_sample(n, rng), np.ones(n, dtype=np.int64)
        rate = 2 * band.width * self.envelope(band.normal)
        if rate < 1:
            return self._in_thin_band(n, band, rate, rng)

        def propose(size: int) -> tuple[Array, Mask]:
            x = self.quick_sample(size, rng)
            keep = band.contains(x)
            return x.compress(keep, axis=0), keep

        return first_accepted(n, propose, 1.0, rng)

    def _in_thin_band(
        self, n: int, band: Band, rate: float, rng: np.random.Generator
    ) -> tuple[Array, Integers]:
        def propose(size: int) -> tuple[Array, Mask]:
            return self.on_slices(rng.uniform(-band.width, band.width, size), band.normal, rng)

        return first_accepted(n, propose, rate, rng)


def first_accepted(
    n: int, propose: Callable[[int], tuple[Array, Mask]], rate: float, rng: np.random.Generator
) -> tuple[Array, Integers]:
    """The first n proposals accepted, and the draws spent on each, if `rate` of draws propose.

    `propose(size)` returns those of `size` proposals that it accepts, and which they were.
    """
    points, accepted, found, tried = [], [], 0, 0
    while found < n:
        size = min(int(1.03 * (n - found) * (tried + 1) / (found + 1)) + 32, 4 * n + 1_000)
        x, keep = propose(size)
        points.append(x[: n - found])
        accepted.append(keep)
        found, tried = found + len(x), tried + size
    # The draws that pass before a proposal are geometric: an exponential time, rounded down.
    passed = rng.standard_exponential(tried) / (-log1p(-rate) if rate < 1 else inf)
    waits = _waits(passed, np.concatenate(accepted), n)
    return points[0] if len(points) == 1 else np.concatenate(points), waits


@kernel
def _waits(passed: Array, accepted: Mask, n: int) -> Integers:
    """The draws from each accepted proposal to the next."""
    waits, found = np.zeros(n, np.int64), 0
    for i in range(len(accepted)):
        if found < n:
            waits[found] += int(passed[i]) + 1
            found += accepted[i]
    return waits
