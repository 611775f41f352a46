"""Steps taken by hand that the proofs of several appendices trust."""

from itertools import product
from math import ceil, e, exp, hypot, pi

import numpy as np
from numpy.random import Generator
from scipy.special import bdtrc

from halfspaces.core.geometry import Array, random_unit
from halfspaces.theory.proof import Comparisons, close, step


@step
def chernoff_bound(rng: Generator) -> Comparisons:
    """Of n trials that each succeed with probability at most p, whatever came before, at least x
    succeed with probability at most exp((e - 1) n p - x)."""
    for n, p, x in product((10, 10**3, 10**8), (1e-10, 1e-3, 0.3), (0.5, 1, 5, 40, 600)):
        if x <= n:
            yield bdtrc(ceil(x) - 1, n, p), exp(min((e - 1) * n * p - x, 0))


@step
def dirty_share_of_a_band(rng: Generator) -> Comparisons:
    """A point accepted into a band of clean mass P is dirty with probability at most
    eta/(eta + (1 - eta) P), with equality if the adversary always aims at the band."""
    for eta, mass, aim in product((0.02, 0.2), (0.1, 0.7), (0.5, 1)):
        dirty = rng.random(50_000) < eta
        accepted = rng.random(len(dirty)) < np.where(dirty, aim, mass)
        excess = dirty[accepted].mean() - eta / (eta + (1 - eta) * mass)
        yield (abs(excess) if aim == 1 else excess), 3 / np.sqrt(accepted.sum())


@step
def loss_in_the_band(rng: Generator) -> Comparisons:
    """If |u . x| <= b and |w - u| <= r, the hinge loss is at most 1 + (b + r |x|)/tau, by the
    Cauchy-Schwarz inequality."""
    for d in rng.integers(2, 10, 100):
        u, x, (r, tau) = random_unit(d, rng), rng.standard_normal(d), rng.random(2)
        for direction in (random_unit(d, rng), x / np.linalg.norm(x)):
            loss = 1 + abs((u + r * direction) @ x) / tau
            yield loss, 1 + (abs(u @ x) + r * np.linalg.norm(x)) / tau


@step
def late_rounds_are_alike(rng: Generator) -> Comparisons:
    """In late rounds, Appendix D.1's b, r, z and tau are constants times M^-k. So their ratios,
    and with them the printed xi, do not depend on k, while b tends to 0."""
    band, c1, c6, M, steep = 1 + rng.random(), 0.5, 1 / pi, 2, 50

    def ratios(k: int) -> Array:
        b, r = band * M ** (1 - k), min(M ** (1 - k) / c6, pi / 2)
        return np.array([length * M**k for length in (b, r, hypot(r, b), min(b, c1) / steep)])

    for k in (5, 10, 40):
        yield close(ratios(k), ratios(4))
