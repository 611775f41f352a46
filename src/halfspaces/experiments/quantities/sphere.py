"""Appendix C's inequalities on the unit sphere."""

from collections.abc import Iterator
from itertools import product
from math import pi, sqrt

import numpy as np
from numpy.random import Generator
from scipy.optimize import brentq
from scipy.special import bdtrc

from halfspaces.experiments import closed_forms as exact
from halfspaces.experiments.cell import Row
from halfspaces.experiments.planes import sphere_density
from halfspaces.solvers.lens import Lens

DIMENSIONS = (4, 10, 100, 10**4, 10**6)


def interval_mass(rng: Generator) -> Iterator[Row]:
    """Eq. 1: mass over sqrt(d) times length, for short intervals at 0 and at C/sqrt(d); t is C."""
    for d, c in product(DIMENSIONS, (0.5, 1, 1.9, 3)):
        for case, start in (("centre", 0), ("edge", c - 0.01)):
            low, high = (exact.cap_mass(d, t / sqrt(d)) for t in (start, start + 0.01))
            yield {"d": d, "t": c, "case": case, "value": (low - high) / 0.01}


def cap_mass(rng: Generator) -> Iterator[Row]:
    """Eq. 2, and Lemma F.1(b) with t = sqrt(d) b."""
    for d, t in product((2, 3, 5, 20, *DIMENSIONS), (0, 0.01, 0.1, 0.5, 1, 1.4, 1.7, 2, 3, 6, 9)):
        if t <= sqrt(d):
            yield {"d": d, "t": t, "b": t / sqrt(d), "value": exact.cap_mass(d, t / sqrt(d))}


def least_margin(rng: Generator) -> Iterator[Row]:
    """Eq. 3: the least c7 for c6 = t."""

    def excess(c7: float, d: int, alpha: float, c6: float) -> float:
        return exact.disagreement_outside(d, c7 * alpha / sqrt(d), alpha) / alpha - c6

    for d, alpha, c6 in product(DIMENSIONS, (pi / 2, 0.1, 1e-3, 1e-6), (0.1, 1 / (8 * pi), 1e-3)):
        c7 = brentq(excess, 0.01, 6, args=(d, alpha, c6), xtol=1e-6)
        yield {"d": d, "theta": alpha, "t": c6, "value": c7}


def planar_curvature(rng: Generator) -> Iterator[Row]:
    """Lemma F.3: the largest second difference of the logarithm of the planar density."""
    for d in (3, *DIMENSIONS[:-1]):
        t = np.linspace(-0.9, 0.9, 181) * min(sqrt(d), 5)
        logarithm = np.log(sphere_density(d)(t, 0.3 * t))
        yield {"d": d, "value": float(np.diff(logarithm, 2).max() / (t[1] - t[0]) ** 2)}


def in_band_moment(rng: Generator) -> Iterator[Row]:
    """Lemma C.2's supremum."""
    for d, r, b in product(DIMENSIONS, (1e-6, 1e-2, 0.5, 1, 2), (1e-8, 1e-4, 1e-2, 0.1, 1)):
        yield {"d": d, "r": r, "b": b, "value": exact.largest_in_band_moment(d, b, r)}


def round_moment(rng: Generator) -> Iterator[Row]:
    """The same along Theorem 3.1's schedule, with c1 = c2 = 1; b is b_{k-1}."""
    for d, k in product(DIMENSIONS, (2, 5, 10, 20)):
        b, r = 2.0 ** (1 - k) / sqrt(d), pi * 2.0**-k
        yield {"d": d, "k": k, "r": r, "b": b, "value": exact.largest_in_band_moment(d, b, r)}


def _constants(d: int, reading: str) -> tuple[float, float, float, float]:
    """c1, c4, kappa and c1' as Appendix C sets them or as repaired, with Eq. 1 at its tightest."""
    upper = exact.density(d) / sqrt(d)  # c2'
    c1 = upper / 2 if reading == "printed" else exact.least_gaussian_c5(1 / (16 * pi)) * pi / 2
    lower = exact.density(d, c1 / sqrt(d)) / sqrt(d)  # c1'
    if reading == "printed":
        return c1, lower, 1 / (8 * c1 * upper), lower
    kappa = 3 / (32 * c1 * upper)
    return c1, kappa * c1 * lower / (6 * upper), kappa, lower


def target_loss(rng: Generator) -> Iterator[Row]:
    """Lemma C.5's L(w*); the reference is kappa."""
    for reading, d in product(("printed", "repaired"), (10, 100, 10**4)):
        c1, c4, kappa, _ = _constants(d, reading)
        for k, share in product((1, 2, 10), (0, 0.5, 1)):
            b, tau, theta = c1 * 2 ** (1 - k) / sqrt(d), c4 * 2**-k / sqrt(d), share * pi * 2**-k
            value = exact.target_loss(d, b, tau, theta)
            yield {"case": reading, "d": d, "k": k, "theta": theta} | {
                "value": value,
                "reference": kappa,
            }


def too_many_dirty(rng: Generator) -> Iterator[Row]:
    """Lemma C.6: the chance that the dirty count exceeds its bound, if all land in the band."""
    eta, n = 1e-6, 10**8
    for reading, d, k in product(("printed", "repaired"), (10, 100, 10**4), (2, 5, 10)):
        c1, c4, _, lower = _constants(d, reading)
        factor = 8 * c1 * c4 if reading == "printed" else 1 / (c1 * lower)
        share = eta / (eta + (1 - eta) * exact.band_mass(d, c1 * 2 ** (1 - k) / sqrt(d)))
        chance = float(bdtrc(min(int(factor * eta * n * 2**k), n), n, share))
        yield {"case": reading, "d": d, "k": k, "eta": eta, "n": n, "delta": 0.05, "value": chance}


def largest_loss(rng: Generator) -> Iterator[Row]:
    """Lemmas C.7 and D.6, with c1 = c2 = c4 = 1: the hinge loss at its worst w, x and y."""
    for case, d, k in product(("anywhere", "in the band"), (4, 10, 100), (2, 5, 10, 20)):
        b, r, tau = 2.0 ** (1 - k) / sqrt(d), pi * 2.0**-k, 2.0**-k / sqrt(d)
        lens = Lens(np.array([1.0, 0]), r)
        heights = np.linspace(0, 1 if case == "anywhere" else b, 101)
        margin = max(t + r * lens.support(np.array([t, sqrt(1 - t**2)])) for t in heights)
        yield {"case": case, "d": d, "k": k, "value": 1 + margin / tau}


def unavoidable_moment(rng: Generator) -> Iterator[Row]:
    """Theorem 3.4 with all noise at one point orthogonal to u: what no weighting gets under."""
    r, b = 0.1, 0.01
    for d, eta, xi in product((100, 1_000), (0.05, 0.2), (0.01, 0.04)):
        value = (eta - xi) * exact.largest_over_lens(np.diag([0.0, 1]), r)
        yield {"d": d, "r": r, "b": b, "eta": eta, "xi": xi, "value": value}


QUANTITIES = {
    "interval-mass": interval_mass,
    "cap-mass": cap_mass,
    "least-margin": least_margin,
    "planar-curvature": planar_curvature,
    "in-band-moment": in_band_moment,
    "round-moment": round_moment,
    "target-loss": target_loss,
    "too-many-dirty": too_many_dirty,
    "largest-loss": largest_loss,
    "unavoidable-moment": unavoidable_moment,
}
