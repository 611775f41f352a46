"""Appendix E: adversarial label noise."""

from collections.abc import Iterator
from itertools import product
from math import exp, pi, sqrt

import numpy as np
from numpy.random import Generator
from scipy.integrate import quad
from scipy.optimize import brentq

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.planes import midpoints
from halfspaces.theory.quantity import Row, quantity

GAUSSIAN_PEAK = 1 / sqrt(2 * pi)


@quantity(
    "shortest-minimizer",
    "Theorem E.2",
    obtained="quadrature",
    symbols={"k": "the round", "r": "the radius r_k"},
)
def shortest_minimizer(rng: Generator) -> Iterator[Row]:
    """The least |v_k| that Figure 3 allows on noise-free Gaussian data when w_(k-1) = w*.

    The parameters are Appendix D.1's, with part 1 of Definition 4.1 taken on [-1/2, 1/2].
    """
    c1 = exact.least_gaussian_c5(1 / (8 * pi))
    kappa = 1 / (8 * c1 * GAUSSIAN_PEAK)

    def excess_loss(length: float, b: float, tau: float) -> float:
        def loss(scale: float) -> float:
            hinge = quad(lambda t: (1 - scale * t / tau) * exp(-(t**2) / 2), 0, min(tau / scale, b))
            return float(hinge[0] / quad(lambda t: exp(-(t**2) / 2), 0, b)[0])

        return loss(length) - loss(1) - kappa / 8

    for k in range(1, 8):
        b, r = c1 * 2.0 ** (1 - k), min(pi * 2.0 ** (1 - k), pi / 2)
        tau = exp(-1 / 8) * min(b, 1 / 2) * kappa / 6
        value = max(brentq(excess_loss, 1e-3, 1, args=(b, tau)), 1 - r)
        yield {"marginal": "gaussian", "k": k, "r": r, "value": value}


@quantity(
    "flipped-loss-shift",
    "Lemma E.3",
    obtained="quadrature",
    symbols={
        "case": "the share of the band that is flipped",
        "k": "the round",
        "b": "the half-width b_(k-1), here 2^-k",
        "r": "the radius r_k, here 2^-k",
        "tau": "the scale tau_k of the loss, here 2^-k",
    },
)
def flipped_loss_shift(rng: Generator) -> Iterator[Row]:
    """The rise in the hinge loss when the worst share of a Gaussian band is flipped."""
    for k, share in product((2, 5, 10, 20), (0.01, 0.1, 1)):
        size = 2.0**-k
        (t, step), (s, width) = midpoints(-size, size, 60), midpoints(-7, 7, 700)
        masses = np.exp(-(t[:, None] ** 2 + s**2) / 2).ravel() * step * width / (2 * pi)
        shifts = []
        for theta in (0, 2 * np.arcsin(size / 2)):  # w at the centre of the ball, and on its rim
            margins = (
                np.sign(t[:, None]) * (t[:, None] * np.cos(theta) + s * np.sin(theta))
            ).ravel()
            gains = np.maximum(0, 1 + margins / size) - np.maximum(0, 1 - margins / size)
            order = np.argsort(-gains)
            taken = np.cumsum(masses[order]) <= share * masses.sum() * (1 + 1e-9)
            shifts.append(float((masses * np.maximum(gains, 0))[order][taken].sum() / masses.sum()))
        symbols = dict.fromkeys(("b", "r", "tau"), size) | {"k": k, "eta": share * masses.sum()}
        yield {
            "marginal": "gaussian",
            "case": f"{share:.0%} flipped",
            **symbols,
            "value": max(shifts),
        }
