"""Appendix D: malicious noise under admissible marginals."""

from collections.abc import Iterator
from itertools import product
from math import asin, cos, erfc, log, pi, sin, sqrt

import numpy as np
from numpy.random import Generator
from scipy.special import bdtrik, erf

from halfspaces.core.geometry import Band, random_unit
from halfspaces.problems.marginals import exponential, gaussian, laplace
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper._quantiles import DELTA, SAMPLES, SIZES, quantiles
from halfspaces.theory.paper.section_4 import ANGLES, C1, density_extremes, wedge_constants
from halfspaces.theory.planes import Density, midpoints, planes
from halfspaces.theory.quantity import Row, quantity


@quantity(
    "outside-the-band",
    "Appendix D.1",
    obtained="quadrature",
    symbols={"case": "whether c1' is c5, as printed, or c5 / c6", "k": "the round"},
)
def outside_the_band(rng: Generator) -> Iterator[Row]:
    """The Gaussian mass beyond b_(k-1) on which halfspaces at angle r_k differ.

    A Gaussian has c6 = 1 / pi, and so M = 2.
    """
    c5 = exact.least_gaussian_c5(1 / (8 * pi))
    for (case, c1), k in product((("printed", c5), ("repaired", c5 * pi)), (1, 2, 3, 5, 10)):
        b, r = c1 * 2.0 ** (1 - k), min(pi * 2.0 ** (1 - k), pi / 2)
        value = exact.gaussian_disagreement_outside(b, r)
        yield {"marginal": "gaussian", "case": case, "k": k, "value": value}


@quantity(
    "outside-the-band-after-a-step",
    "Appendix D.1",
    obtained="quadrature",
    symbols={"case": "whether c1' is c5 / c6 or the repaired one", "k": "the round"},
)
def outside_the_band_after_a_step(rng: Generator) -> Iterator[Row]:
    """The Gaussian mass beyond b_(k-1) on which w_(k-1) differs from the farthest w_k.

    A step of r_k < 1 turns by at most arcsin r_k, and a longer one can reverse the halfspace.
    """
    bands = {
        "c5 / c6": exact.least_gaussian_c5(1 / (8 * pi)) * pi,
        "repaired": exact.least_gaussian_c5(1 / (8 * pi**2)) * pi**2 / 2,
    }
    for (case, c1), k in product(bands.items(), (1, 2, 3, 5, 10)):
        b, r = c1 * 2.0 ** (1 - k), min(pi * 2.0 ** (1 - k), pi / 2)
        value = exact.gaussian_disagreement_outside(b, asin(r)) if r < 1 else erfc(b / sqrt(2))
        yield {"marginal": "gaussian", "case": case, "k": k, "value": value}


@quantity(
    "laplace-deviation",
    "Lemma D.2",
    obtained="closed form",
    symbols={"case": "which of the two bounds this is", "ell": "the number of draws"},
    copies={"n": "ell"},
)
def laplace_deviation(rng: Generator) -> Iterator[Row]:
    """Bounds on the 1 - delta quantile of the largest excess moment of one Laplace point.

    The quantile is above that of one coordinate's square, less 1, and below d times that of the
    largest coordinate's square.
    """
    d = 4
    for delta in np.exp(-np.array([25.0, 50, 100, 200, 400])):
        ends = {"at least": log(1 / delta) ** 2 / 2 - 1, "at most": d * log(d / delta) ** 2 / 2}
        for case, value in ends.items():
            yield {
                "marginal": "laplace",
                "case": case,
                "d": d,
                "ell": 1,
                "delta": delta,
                "value": value,
            }


@quantity(
    "admissible-target-loss",
    "Lemma D.4",
    obtained="quadrature",
    symbols={
        "k": "the round",
        "theta": "the angle between the target and the band's normal",
        "kappa": "the error allowed in the band",
    },
    copies={"reference": "kappa"},
)
def admissible_target_loss(rng: Generator) -> Iterator[Row]:
    """L(w*), with Appendix D.1's parameters set from each marginal's measured constants."""
    for plane in planes():
        c2, c3 = zip(*map(density_extremes, plane.turned), strict=True)
        c6, c5 = zip(*(wedge_constants(*one) for one in product(plane.turned, ANGLES)), strict=True)
        M = max(2 / (min(c6) * pi), 2)
        kappa = 1 / (4 * max(c5) * max(c3) * M)
        for k, share in product((1, 4, 12), (0, 1)):
            b = max(c5) * M ** (1 - k)
            theta = share * min(M ** (1 - k) / min(c6), pi / 2)
            tau = min(c2) * min(b, C1) * kappa / (6 * max(c3))
            value = max(_target_loss(one, b, tau, theta) for one in plane.turned)
            yield plane.row | {"k": k, "theta": theta, "value": value, "kappa": kappa}


def _target_loss(density: Density, b: float, tau: float, theta: float) -> float:
    """L(w*) for a density whose first axis is the target, in a band turned by theta."""
    (t, step), (s, width) = midpoints(-tau, tau, 8), midpoints(-8, 8, 400)
    t = t[:, None]
    inside = np.abs(t * cos(theta) + s * sin(theta)) <= b
    loss = ((1 - np.abs(t) / tau) * inside * density(t, s)).sum() * step * width
    h, step = midpoints(-b, b, 24)
    h = h[:, None]
    band = density(h * cos(theta) - s * sin(theta), h * sin(theta) + s * cos(theta))
    return float(loss / (band.sum() * step * width))


@quantity(
    "dirty-count",
    "Lemma D.5",
    obtained="closed form",
    symbols={"k": "the round", "n": "the size n_k of the working set"},
)
def dirty_count(rng: Generator) -> Iterator[Row]:
    """The lemma's quantile of |W_D|, if all dirty points hit a Gaussian band of 2^-k."""
    eta, n = 1e-9, 10**11
    for k in (2, 5, 10, 20):
        share = eta / (eta + (1 - eta) * erf(2.0**-k / sqrt(2)))
        value = float(bdtrik(1 - DELTA / (6 * (k + k**2)), n, share))
        yield {"marginal": "gaussian", "k": k, "eta": eta, "n": n, "delta": DELTA, "value": value}


@quantity(
    "largest-norm",
    "Lemma D.7",
    obtained="sampling",
    symbols={"n": "the number |W_C| of clean points"},
)
def largest_norm(rng: Generator) -> Iterator[Row]:
    """The 1 - delta quantile of the largest norm among the clean points of a thin band."""
    laws = {"gaussian": gaussian, "laplace": laplace, "exponential": exponential}
    for name, (d, n) in product(laws, SIZES):
        law = laws[name].Marginal(d)
        bands = (Band(random_unit(d, rng), 1e-3) for _ in range(SAMPLES))
        values = [np.linalg.norm(law.in_band(n, band, rng)[0], axis=1).max() for band in bands]
        yield from ({"marginal": name, "d": d, "n": n} | row for row in quantiles(values))


@quantity(
    "removal-cost",
    "Lemma D.9",
    obtained="closed form",
    symbols={
        "case": "whether xi_k is the printed or the repaired one",
        "k": "the round",
        "xi": "the share xi_k of the weight that may be removed",
    },
)
def removal_cost(rng: Generator) -> Iterator[Row]:
    """The proof's bound on the clean loss that removal discards, divided by kappa.

    It is sqrt(xi_k z_k^2 ln^lambda(1 + 1/b_k)) / tau_k, here with lambda = 2.
    """
    for case, k in product(("printed", "repaired"), (4, 16, 64, 256)):
        kappa, ratio, logarithm = 0.1, 100, log(1 + 2.0**k)  # ratio is z_k / tau_k
        xi = min(kappa, kappa**2 / ratio**2) / (logarithm**2 if case == "repaired" else 1)
        yield {"case": case, "k": k, "xi": xi, "value": sqrt(xi) * ratio * logarithm / kappa}
