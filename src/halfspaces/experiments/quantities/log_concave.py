"""Lemma F.4 and part 5 of Definition 4.1: one-dimensional laws, projections and norms."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import product
from math import sqrt
from typing import Any

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.experiments.cell import Row
from halfspaces.problems.marginals.mixture import CENTRE


@cache
def _families() -> dict[str, tuple[Any, float, float]]:
    """Log-concave laws, from the flattest to the most skewed, each with its mean and spread."""
    from scipy import stats

    laws = {
        "gaussian": stats.norm(),
        "laplace": stats.laplace(),
        "cube": stats.uniform(),
        "exponential": stats.expon(),
        "logistic": stats.logistic(),
        "Gumbel": stats.gumbel_r(),
        **{f"gamma({k})": stats.gamma(k) for k in (1.01, 1.5, 4)},
        **{f"beta({a}, {b})": stats.beta(a, b) for a, b in ((1, 2), (1, 50), (2, 2), (1.1, 5))},
        **{f"skewed Laplace({k})": stats.laplace_asymmetric(k) for k in (0.05, 0.5)},
        **{f"cut exponential({k})": stats.truncexpon(k) for k in (0.5, 3, 10)},
    }
    return {name: (law, law.mean(), law.std()) for name, law in laws.items()}


def _cdf(name: str) -> Callable[[Array], Array]:
    """Standardized. For the mixture, that of its one coordinate that is not Gaussian."""
    if name == "mixture":
        normal, spread = _cdf("gaussian"), sqrt(1 - CENTRE**2)
        return lambda t: (normal((t - CENTRE) / spread) + normal((t + CENTRE) / spread)) / 2
    law, mean, spread = _families()[name]
    return lambda t: law.cdf(mean + spread * t)


def _density(name: str, t: Array) -> Array:
    law, mean, spread = _families()[name]
    return np.asarray(spread * law.pdf(mean + spread * t))


def line_density(rng: Generator) -> Iterator[Row]:
    """Parts (c) and (d): the density at 0, at its peak, and at its least on [-1/9, 1/9]."""
    for name in _families():
        values = {
            "at 0": _density(name, np.zeros(1))[0],
            "peak": _density(name, np.linspace(-3, 3, 60_001) + 1e-12).max(),
            "near 0": _density(name, np.linspace(-1 / 9, 1 / 9, 201)).min(),
        }
        yield from (
            {"marginal": name, "case": case, "value": float(v)} for case, v in values.items()
        )


def line_interval(rng: Generator) -> Iterator[Row]:
    """Part (a): the greatest mass of an interval of length t."""
    starts = np.linspace(-3, 3, 6_001)
    for name, length in product(_families(), (1e-4, 0.1, 1)):
        value = (_cdf(name)(starts + length) - _cdf(name)(starts)).max()
        yield {"marginal": name, "t": length, "value": float(value)}


def line_tail(rng: Generator) -> Iterator[Row]:
    """P(|x| > t), which the proof of Lemma F.5 bounds by exp(-t)."""
    for name, t in product(_families(), (3.0, 5.0, 9.0, 15.0)):
        below, above = _cdf(name)(np.array([-t, t]))
        yield {"marginal": name, "t": t, "value": float(below + 1 - above)}


def projection(rng: Generator) -> Iterator[Row]:
    """Part (b), by convolution: how far u . x is from isotropic, and from log-concave."""
    step, names = 0.02, ("gaussian", "laplace", "cube", "exponential", "mixture")
    edges = step * (np.arange(-750, 752) - 0.5)
    for name, direction in product(names, ((9, 1), (1, 1), (1, -1), (3, -2, 1, 1))):
        u = np.array(direction) / np.linalg.norm(direction)
        laws = [name, *["gaussian" if name == "mixture" else name] * (len(u) - 1)]
        parts = (np.abs(np.diff(_cdf(law)(edges / c))) for law, c in zip(laws, u, strict=True))
        masses = reduce(np.convolve, parts)
        t = step * (np.arange(len(masses)) - (len(masses) - 1) / 2)
        bends = np.diff(np.log(masses[masses > 1e-5]), 2) / step**2
        values = {"moments": max(abs(masses @ t), abs(masses @ t**2 - 1)), "curvature": bends.max()}
        for case, value in values.items():
            yield {"marginal": name, "d": len(u), "t": u[0], "case": case, "value": float(value)}


def norm_tail(rng: Generator) -> Iterator[Row]:
    """P(|x| >= t sqrt(d)). Squares are rounded up before they are summed, so never too low."""
    from scipy.signal import fftconvolve

    levels, cells = np.array([0.5, 1, 1.2, 1.5, 2, 3, 5, 8]), 2**16
    for name, d in product(
        ("gaussian", "laplace", "cube", "exponential", "mixture"), (1, 4, 16, 64)
    ):
        step = levels[-1] ** 2 * d / (cells - 1)
        roots = np.sqrt(step * np.arange(cells))
        laws = [name, "gaussian" if name == "mixture" else name]
        total, other = (np.diff(_cdf(law)(roots) - _cdf(law)(-roots), prepend=0) for law in laws)
        for _ in range(d.bit_length() - 1):  # 1 + 1 + 2 + 4 + ... coordinates
            total, other = fftconvolve(total, other)[:cells], fftconvolve(other, other)[:cells]
        for t in levels:
            value = max(0.0, 1 - float(total[: int(t**2 * d / step)].sum()))
            yield {"marginal": name, "d": d, "t": float(t), "value": value}
    for d, t in product((4, 64), levels):
        yield {"marginal": "sphere", "d": d, "t": float(t), "value": float(t <= 1)}


QUANTITIES = {
    "line-density": line_density,
    "line-interval": line_interval,
    "line-tail": line_tail,
    "projection": projection,
    "norm-tail": norm_tail,
}
