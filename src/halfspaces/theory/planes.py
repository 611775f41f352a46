"""Exact densities of the marginals in chosen planes, on which Definition 4.1 is measured.

Split the coordinates into two blocks of n and sum each: the two sums are independent and have
closed-form densities. n = 1 is the least Gaussian plane of a product marginal, and larger n
follow it as d = 2n grows. Within a plane, directions are tried at several turns.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from math import lgamma, log, pi, sqrt

import numpy as np
from scipy.interpolate import BSpline
from scipy.special import kve, xlogy

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals.mixture import CENTRE

Density = Callable[[Array, Array], Array]
TURNS = (0, pi / 8, pi / 4, pi / 2, 3 * pi / 4)
BLOCKS = (1, 4, 16, 64)


@dataclass(frozen=True)
class Plane:
    marginal: str
    d: int
    turned: list[Density]  # the density of (u . x, v . x), for each orthogonal pair u, v tried

    @property
    def row(self) -> dict[str, object]:
        return {"marginal": self.marginal, "d": self.d}


@cache
def planes() -> list[Plane]:
    return list(_planes())


def _planes() -> Iterator[Plane]:
    for n in BLOCKS:
        d = max(4, 2 * n)
        yield Plane("sphere", d, [sphere_density(d)])
        yield Plane("gaussian", d, [_turned(_block("gaussian", 1), _block("gaussian", 1), 0)])
        for name in ("laplace", "cube", "exponential", "mixture"):
            second = _block("gaussian" if name == "mixture" else name, n)
            yield Plane(name, d, [_turned(_block(name, n), second, turn) for turn in TURNS])


def midpoints(low: float, high: float, count: int) -> tuple[Array, float]:
    """The nodes of the midpoint rule, and their spacing."""
    step = (high - low) / count
    return low + step * (np.arange(count) + 0.5), step


def sphere_density(d: int) -> Density:
    """The density of two coordinates of a point on the sphere of radius sqrt(d)."""

    def density(t: Array, s: Array) -> Array:
        room = 1 - (t**2 + s**2) / d
        return np.where(room > 0, (d - 2) / (2 * pi * d) * np.abs(room) ** ((d - 4) / 2), 0.0)

    return density


def _turned(first: tuple[Array, Array], second: tuple[Array, Array], turn: float) -> Density:
    def density(t: Array, s: Array) -> Array:
        a, b = t * np.cos(turn) - s * np.sin(turn), t * np.sin(turn) + s * np.cos(turn)
        product: Array = np.interp(a, *first, 0, 0) * np.interp(b, *second, 0, 0)
        return product

    return density


@cache
def _block(name: str, n: int) -> tuple[Array, Array]:
    """The density of (x_1 + ... + x_n) / sqrt(n), tabulated over its support."""
    low, high = {"cube": (-sqrt(3 * n), sqrt(3 * n)), "exponential": (-sqrt(n), 30)}.get(
        name, (-30, 30)
    )
    t = np.linspace(low + 1e-12, high - 1e-12, 12_001)
    if name == "cube":  # Irwin-Hall
        spline = BSpline.basis_element(np.arange(n + 1), extrapolate=False)
        return t, spline(n / 2 + t * sqrt(n / 12)) * sqrt(n / 12)
    if name == "exponential":  # gamma
        total = n + sqrt(n) * t
        return t, sqrt(n) * np.exp(xlogy(n - 1, total) - total - lgamma(n))
    if name == "laplace":  # variance-gamma
        y = np.maximum(sqrt(2 * n) * np.abs(t), 2e-3 * (n > 1) + 1e-12)
        logarithm = (n - 0.5) * np.log(y / 2) + np.log(kve(n - 0.5, y)) - y - lgamma(n)
        return t, np.exp(logarithm + log(2 * n / pi) / 2)
    centre = CENTRE / sqrt(n) if name == "mixture" else 0
    variance = 1 - centre**2
    bumps = [np.exp(-((t - mean) ** 2) / (2 * variance)) for mean in (centre, -centre)]
    return t, np.mean(bumps, axis=0) / sqrt(2 * pi * variance)
