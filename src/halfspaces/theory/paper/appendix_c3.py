"""Appendix C.3: the error within a band of the sphere."""

from collections.abc import Iterator
from itertools import product
from math import log, pi, sqrt

import numpy as np
from numpy.random import Generator
from scipy.special import bdtrc

from halfspaces.solvers.lens import Lens
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.quantity import Row, quantity


def _constants(d: int, reading: str) -> tuple[float, float, float, float]:
    """c1, c4, kappa and c1' as Appendix C sets them or as repaired, with Eq. 1 at its tightest."""
    upper = exact.density(d) / sqrt(d)  # c2'
    c1 = upper / 2 if reading == "printed" else exact.least_gaussian_c5(1 / (16 * pi)) * pi / 2
    lower = exact.density(d, c1 / sqrt(d)) / sqrt(d)  # c1'
    if reading == "printed":
        return c1, lower, 1 / (8 * c1 * upper), lower
    kappa = 3 / (32 * c1 * upper)
    return c1, kappa * c1 * lower / (6 * upper), kappa, lower


@quantity(
    "target-loss",
    "Lemma 3.3 = C.5",
    obtained="quadrature",
    symbols={
        "case": "whether the constants are the printed or the repaired ones",
        "k": "the round",
        "theta": "the angle between the target and the band's normal",
        "kappa": "the error allowed in the band",
    },
    copies={"reference": "kappa"},
)
def target_loss(rng: Generator) -> Iterator[Row]:
    """L(w*), the target's expected hinge loss in the band."""
    for reading, d in product(("printed", "repaired"), (10, 100, 10**4)):
        c1, c4, kappa, _ = _constants(d, reading)
        for k, share in product((1, 2, 10), (0, 0.5, 1)):
            b, tau, theta = c1 * 2 ** (1 - k) / sqrt(d), c4 * 2**-k / sqrt(d), share * pi * 2**-k
            value = exact.target_loss(d, b, tau, theta)
            yield {"case": reading, "d": d, "k": k, "theta": theta, "kappa": kappa, "value": value}


@quantity(
    "too-many-dirty",
    "Lemma C.6",
    obtained="closed form",
    symbols={
        "case": "whether the constants are the printed or the repaired ones",
        "k": "the round",
        "n": "the size n_k of the working set",
    },
)
def too_many_dirty(rng: Generator) -> Iterator[Row]:
    """The chance that the dirty points outnumber their bound, if all land in the band."""
    eta, n = 1e-6, 10**8
    for reading, d, k in product(("printed", "repaired"), (10, 100, 10**4), (2, 5, 10)):
        c1, c4, _, lower = _constants(d, reading)
        factor = 8 * c1 * c4 if reading == "printed" else 1 / (c1 * lower)
        share = eta / (eta + (1 - eta) * exact.band_mass(d, c1 * 2 ** (1 - k) / sqrt(d)))
        chance = float(bdtrc(min(int(factor * eta * n * 2**k), n), n, share))
        yield {"case": reading, "d": d, "k": k, "eta": eta, "n": n, "delta": 0.05, "value": chance}


@quantity(
    "few-dirty",
    "Lemma C.6",
    obtained="closed form",
    symbols={
        "case": "whether ln(6 (k + k^2) / delta) is added to the repaired bound",
        "k": "the round",
        "n": "the size n_k of the working set",
    },
)
def few_dirty(rng: Generator) -> Iterator[Row]:
    """The chance that the dirty points outnumber the repaired bound, when few are expected."""
    d, n = 100, 10**8
    c1, _, _, lower = _constants(d, "repaired")
    for k, eta, delta in product((1, 2, 5), (1e-12, 1e-10, 1e-8), (0.05, 1e-6)):
        share = eta / (eta + (1 - eta) * exact.band_mass(d, c1 * 2 ** (1 - k) / sqrt(d)))
        added = {"with the logarithm": log(6 * (k + k**2) / delta), "without it": 0}
        for case, logarithm in added.items():
            chance = float(bdtrc(int(eta * n * 2**k / (c1 * lower) + logarithm), n, share))
            yield {
                "case": case,
                "d": d,
                "k": k,
                "eta": eta,
                "n": n,
                "delta": delta,
                "value": chance,
            }


@quantity(
    "largest-loss",
    "Lemmas C.7 and D.6",
    obtained="search",
    symbols={"case": "where on the sphere x may lie", "k": "the round"},
)
def largest_loss(rng: Generator) -> Iterator[Row]:
    """The hinge loss at its worst w, x and y, with c1 = c2 = c4 = 1."""
    for case, d, k in product(("anywhere", "in the band"), (4, 10, 100), (2, 5, 10, 20)):
        b, r, tau = 2.0 ** (1 - k) / sqrt(d), pi * 2.0**-k, 2.0**-k / sqrt(d)
        lens = Lens(np.array([1.0, 0]), r)
        heights = np.linspace(0, 1 if case == "anywhere" else b, 101)
        margin = max(t + r * lens.support(np.array([t, sqrt(1 - t**2)])) for t in heights)
        yield {"case": case, "d": d, "k": k, "value": 1 + margin / tau}


@quantity(
    "total-variation",
    "Lemma C.8",
    obtained="closed form",
    symbols={
        "n": "the number of points",
        "xi": "the share of the weight removed",
        "case": "whether the display has q, as printed, or p",
        "display": "the right side of the proof's first display",
    },
    copies={"reference": "display"},
)
def total_variation(rng: Generator) -> Iterator[Row]:
    """The total variation distance of normalized weights, extreme or random, from uniform."""
    listed = [np.array([1, 1, 1, 0.5]), *(np.arange(100) >= zeros for zeros in (1, 25, 99))]
    listed += [rng.random(n) ** power for n, power in product((2, 10, 1_000), (0.1, 1, 10))]
    for q in (np.asarray(weights, dtype=float) for weights in listed):
        row = {"n": len(q), "xi": 1 - q.mean(), "value": np.abs(q / q.sum() - 1 / len(q)).sum() / 2}
        for case, used in (("printed", q), ("repaired", q / q.sum())):
            yield row | {"case": case, "display": 1 - np.minimum(used, 1 / len(q)).sum()}
