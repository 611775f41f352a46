"""Appendix C.2: second moments in a band, and outlier removal."""

from collections.abc import Iterator
from itertools import product
from math import pi, sqrt

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Band, random_unit
from halfspaces.problems.marginals import gaussian, laplace, sphere
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.separation import Moments, worst_direction
from halfspaces.solvers.trust_region import TrustRegion
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.closed_forms import DIMENSIONS
from halfspaces.theory.paper._quantiles import SAMPLES, SIZES, quantiles
from halfspaces.theory.quantity import Row, quantity


@quantity(
    "unavoidable-moment",
    "Theorem 3.4 = C.1",
    obtained="closed form",
    symbols={
        "r": "the radius of the ball around the band's normal",
        "gamma": "the band's half-width",
        "xi": "the share of the weight that may be removed",
    },
    copies={"b": "gamma"},
)
def unavoidable_moment(rng: Generator) -> Iterator[Row]:
    """The local second moment that no weighting which keeps 1 - xi gets under.

    All of the noise is at one point orthogonal to u, and a weight of eta - xi must stay on it.
    """
    r, b = 0.1, 0.01
    for d, eta, xi in product((100, 1_000), (0.05, 0.2), (0.01, 0.04)):
        value = (eta - xi) * exact.largest_over_lens(np.diag([0.0, 1]), r)
        yield {"d": d, "r": r, "gamma": b, "eta": eta, "xi": xi, "value": value}


@quantity(
    "in-band-moment",
    "Lemma C.2",
    obtained="closed form",
    symbols={
        "r": "the radius of the ball around the band's normal",
        "gamma": "the band's half-width",
    },
    copies={"b": "gamma"},
)
def in_band_moment(rng: Generator) -> Iterator[Row]:
    """The largest E (a . x)^2 in a band of the sphere, over a within r of its normal."""
    for d, r, b in product(DIMENSIONS, (1e-6, 1e-2, 0.5, 1, 2), (1e-8, 1e-4, 1e-2, 0.1, 1)):
        yield {"d": d, "r": r, "gamma": b, "value": exact.largest_in_band_moment(d, b, r)}


@quantity(
    "round-moment",
    "Theorem 3.1",
    obtained="closed form",
    symbols={"k": "the round", "r": "the radius r_k", "b": "the half-width b_(k-1)"},
)
def round_moment(rng: Generator) -> Iterator[Row]:
    """Lemma C.2's largest moment along Theorem 3.1's schedule, with c1 = c2 = 1."""
    for d, k in product(DIMENSIONS, (2, 5, 10, 20)):
        b, r = 2.0 ** (1 - k) / sqrt(d), pi * 2.0**-k
        yield {"d": d, "k": k, "r": r, "b": b, "value": exact.largest_in_band_moment(d, b, r)}


@quantity(
    "moment-deviation",
    "Lemmas C.3 and D.2",
    obtained="sampling",
    symbols={"ell": "the number of draws"},
    copies={"n": "ell"},
)
def moment_deviation(rng: Generator) -> Iterator[Row]:
    """The 1 - delta quantile of the largest excess of an empirical second moment.

    That excess is the top eigenvalue of the empirical less the true matrix. The sphere is scaled to
    radius 1, as in Lemma C.3.
    """
    for (name, module), (d, n) in product((("sphere", sphere), ("laplace", laplace)), SIZES):
        law, scale = module.Marginal(d), d if name == "sphere" else 1
        samples = (law.sample(n, rng) for _ in range(SAMPLES))
        values = [(np.linalg.eigvalsh(x.T @ x / n)[-1] - 1) / scale for x in samples]
        yield from ({"marginal": name, "d": d, "ell": n} | row for row in quantiles(values))


@quantity(
    "separation",
    "Appendices C.2 and D.2, the separation oracle",
    obtained="solver",
    symbols={
        "r": "the radius of the ball around the band's normal",
        "n": "the number of points",
        "case": "whether the search respects the unit ball too, or only the ball of radius r",
        "maximum": "the true maximum, which is the value of a semidefinite program",
    },
    copies={"reference": "maximum"},
)
def separation(rng: Generator) -> Iterator[Row]:
    """The largest weighted second moment that the separation oracle finds."""
    from halfspaces.solvers.reference import largest_second_moment

    for d, r, n in product((4, 10, 20), (1.4, 1.1, 0.6, 0.1, 1e-8), (3, 60)):
        lens = Lens(random_unit(d, rng), r)
        x, q = gaussian.Marginal(d).in_band(n, Band(lens.u, r), rng)[0], rng.random(n)
        moments = Moments.of(lens.coordinates(x), q, r)
        found = {
            "two balls": worst_direction(moments, lens),
            "one ball": TrustRegion(moments.matrix, moments.matrix[0] / r).global_maximum(),
        }
        row = {"d": d, "r": r, "n": n, "maximum": largest_second_moment(x, q, lens)}
        for case, z in found.items():
            yield row | {"case": case, "value": np.nan if z is None else moments.at(z)}
