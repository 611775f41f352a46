"""Lemmas C.3, D.2, D.5, D.7 and H.2: how fast samples approach their laws."""

from collections.abc import Iterator
from itertools import product
from math import log, sqrt

import numpy as np
from numpy.random import Generator
from scipy.special import bdtrik, erf

from halfspaces.core.geometry import Band, random_unit
from halfspaces.experiments.cell import Row
from halfspaces.problems.marginals import exponential, gaussian, laplace, sphere

LAWS = {"sphere": sphere, "gaussian": gaussian, "laplace": laplace, "exponential": exponential}
DELTA = 0.1
REPEATS, BATCHES = 40, 10  # a row is a batch's 1 - DELTA quantile; the bootstrap redraws rows
GRID = ((4, 100), (16, 100), (64, 100), (4, 1_000), (4, 10_000))


def _quantiles(values: list[float]) -> Iterator[Row]:
    for batch in np.reshape(values, (BATCHES, REPEATS)):
        yield {"method": "sampled", "delta": DELTA, "value": float(np.quantile(batch, 1 - DELTA))}


def moment_deviation(rng: Generator) -> Iterator[Row]:
    """The top eigenvalue of empirical less true second moments, on the unit sphere or not."""
    for name, (d, n) in product(("sphere", "laplace"), GRID):
        law, scale = LAWS[name].Marginal(d), d if name == "sphere" else 1
        samples = (law.sample(n, rng) for _ in range(REPEATS * BATCHES))
        values = [(np.linalg.eigvalsh(x.T @ x / n)[-1] - 1) / scale for x in samples]
        yield from ({"marginal": name, "d": d, "n": n} | row for row in _quantiles(values))


def laplace_deviation(rng: Generator) -> Iterator[Row]:
    """For one Laplace point, the 1 - delta quantile is above that of one coordinate's square,
    less 1, and below d times that of the largest coordinate's."""
    d = 4
    for delta in np.exp(-np.array([25.0, 50, 100, 200, 400])):
        ends = {"at least": log(1 / delta) ** 2 / 2 - 1, "at most": d * log(d / delta) ** 2 / 2}
        for case, value in ends.items():
            yield {
                "marginal": "laplace",
                "case": case,
                "d": d,
                "n": 1,
                "delta": delta,
                "value": value,
            }


def largest_norm(rng: Generator) -> Iterator[Row]:
    """Among n points of a thin band."""
    for name, (d, n) in product(("gaussian", "laplace", "exponential"), GRID):
        law = LAWS[name].Marginal(d)
        bands = (Band(random_unit(d, rng), 1e-3) for _ in range(REPEATS * BATCHES))
        values = [np.linalg.norm(law.in_band(n, band, rng)[0], axis=1).max() for band in bands]
        yield from ({"marginal": name, "d": d, "n": n} | row for row in _quantiles(values))


def dirty_count(rng: Generator) -> Iterator[Row]:
    """The quantile of |W_D| for a Gaussian band of half-width 2^-k that all dirty points hit."""
    eta, n = 1e-9, 10**11
    for k in (2, 5, 10, 20):
        share = eta / (eta + (1 - eta) * erf(2.0**-k / sqrt(2)))
        value = float(bdtrik(1 - DELTA / (6 * (k + k**2)), n, share))
        yield {"marginal": "gaussian", "k": k, "eta": eta, "n": n, "delta": DELTA, "value": value}


def uniform_deviation(rng: Generator) -> Iterator[Row]:
    """Over the indicators of all subsets of d points, whose pseudo-dimension is d, the largest
    deviation is the total variation distance of the sample from its law."""
    for d, n in product((16, 256, 4_096), (10**5, 10**7)):
        counts = rng.multinomial(n, np.full(d, 1 / d), REPEATS * BATCHES)
        values = (np.abs(counts / n - 1 / d).sum(axis=1) / 2).tolist()
        yield from ({"d": d, "n": n} | row for row in _quantiles(values))


QUANTITIES = {
    "moment-deviation": moment_deviation,
    "laplace-deviation": laplace_deviation,
    "largest-norm": largest_norm,
    "dirty-count": dirty_count,
    "uniform-deviation": uniform_deviation,
}
