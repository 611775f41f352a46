"""Appendix F: why the sphere and log-concave laws are admissible.

Lemma F.1 restates Eqs. 1 and 2, whose quantities are in appendix_c1.
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import product
from math import exp, sqrt
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.integrate import quad

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals.mixture import CENTRE
from halfspaces.theory.closed_forms import DIMENSIONS
from halfspaces.theory.paper.section_4 import band_nodes
from halfspaces.theory.planes import planes, sphere_density
from halfspaces.theory.quantity import Row, quantity


@quantity("planar-curvature", "Lemma F.3", obtained="closed form")
def planar_curvature(rng: Generator) -> Iterator[Row]:
    """The largest second difference of the logarithm of the sphere's density in a plane."""
    for d in (3, *DIMENSIONS[:-1]):
        t = np.linspace(-0.9, 0.9, 181) * min(sqrt(d), 5)
        logarithm = np.log(sphere_density(d)(t, 0.3 * t))
        yield {"d": d, "value": float(np.diff(logarithm, 2).max() / (t[1] - t[0]) ** 2)}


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
    """The distribution function of a law, after shifting and scaling it to be isotropic.

    For the mixture, it is that of the one coordinate that is not Gaussian.
    """
    if name == "mixture":
        normal, spread = _cdf("gaussian"), sqrt(1 - CENTRE**2)
        return lambda t: (normal((t - CENTRE) / spread) + normal((t + CENTRE) / spread)) / 2
    law, mean, spread = _families()[name]
    return lambda t: law.cdf(mean + spread * t)


def _density(name: str, t: Array) -> Array:
    law, mean, spread = _families()[name]
    return np.asarray(spread * law.pdf(mean + spread * t))


@quantity(
    "norm-tail",
    "Lemma F.4(a); Definition 4.1, part 5",
    obtained="quadrature",
    symbols={"t": "the norm, in units of sqrt(d)"},
)
def norm_tail(rng: Generator) -> Iterator[Row]:
    """The probability that the norm of x is at least t sqrt(d).

    Squares are rounded up before they are summed, so the value is never too low.
    """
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


@quantity(
    "line-interval",
    "Lemma F.4(a)",
    obtained="search",
    symbols={"length": "the interval's length"},
    copies={"t": "length"},
)
def line_interval(rng: Generator) -> Iterator[Row]:
    """The greatest mass of an interval of the line."""
    starts = np.linspace(-3, 3, 6_001)
    for name, length in product(_families(), (1e-4, 0.1, 1)):
        value = (_cdf(name)(starts + length) - _cdf(name)(starts)).max()
        yield {"marginal": name, "length": length, "value": float(value)}


@quantity(
    "projection",
    "Lemma F.4(b)",
    obtained="quadrature",
    symbols={
        "u1": "the first coordinate of u",
        "case": "the error in the first two moments, or the log-density's greatest curvature",
    },
    copies={"t": "u1"},
)
def projection(rng: Generator) -> Iterator[Row]:
    """How far the law of u . x is from isotropic, and from log-concave."""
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
            yield {"marginal": name, "d": len(u), "u1": u[0], "case": case, "value": float(value)}


@quantity(
    "line-density",
    "Lemma F.4(c) and (d)",
    obtained="search",
    symbols={"case": "whether it is taken at 0, at its peak, or at its least on [-1/9, 1/9]"},
)
def line_density(rng: Generator) -> Iterator[Row]:
    """The density of an isotropic log-concave law on the line."""
    for name in _families():
        values = {
            "at 0": _density(name, np.zeros(1))[0],
            "peak": _density(name, np.linspace(-3, 3, 60_001) + 1e-12).max(),
            "near 0": _density(name, np.linspace(-1 / 9, 1 / 9, 201)).min(),
        }
        yield from (
            {"marginal": name, "case": case, "value": float(v)} for case, v in values.items()
        )


@quantity(
    "band-tail",
    "Lemma F.5",
    obtained="quadrature",
    symbols={
        "gamma": "the band's half-width",
        "r": "the distance of a from the band's normal",
        "K": "the multiple",
    },
    copies={"b": "gamma", "t": "K"},
)
def band_tail(rng: Generator) -> Iterator[Row]:
    """The chance in a band that |a . x| exceeds K sqrt(r^2 + gamma^2)."""
    for plane, b in product(planes(), (0.5, 0.1, 0.02)):
        r, bands = min(10 * b, 1), [band_nodes(one, b) for one in plane.turned]
        along, across = 1 - r**2 / 2, r * sqrt(1 - r**2 / 4)
        for K in (4, 6, 9):
            cut = K * sqrt(r**2 + b**2)
            value = max(p[np.abs(along * t + across * s) > cut].sum() for t, s, p in bands)
            yield plane.row | {"gamma": b, "r": r, "K": K, "value": float(value)}


@quantity(
    "line-tail",
    "Lemma F.5, the last step of its proof",
    obtained="closed form",
    symbols={"t": "the threshold"},
)
def line_tail(rng: Generator) -> Iterator[Row]:
    """The probability that |x| exceeds t, for an isotropic log-concave x on the line."""
    for name, t in product(_families(), (3.0, 5.0, 9.0, 15.0)):
        below, above = _cdf(name)(np.array([-t, t]))
        yield {"marginal": name, "t": t, "value": float(below + 1 - above)}


@quantity(
    "tail-integral",
    "Lemma F.6",
    obtained="quadrature",
    symbols={"z": "sqrt(r^2 + gamma^2)", "t": "the integral's lower end"},
    copies={"r": "z"},
)
def tail_integral(rng: Generator) -> Iterator[Row]:
    """The integral of exp(-sqrt(alpha) / z) over alpha from t to infinity."""
    for z, ratio in product((0.01, 0.1, 0.5), (4, 8)):
        value = quad(lambda s: 2 * s * exp(-s), ratio, np.inf, epsabs=0, epsrel=1e-12)[0] * z**2
        yield {"z": z, "t": (ratio * z) ** 2, "value": value}
