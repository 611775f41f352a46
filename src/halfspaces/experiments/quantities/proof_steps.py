"""Single steps of the paper's proofs, and remarks of its Section 1."""

from collections.abc import Iterator
from itertools import product
from math import exp, log, pi, sqrt

import numpy as np
from numpy.random import Generator
from scipy.integrate import quad
from scipy.optimize import brentq, minimize_scalar

from halfspaces.experiments import closed_forms as exact
from halfspaces.experiments.cell import Row
from halfspaces.experiments.planes import midpoints

GAUSSIAN_PEAK = 1 / sqrt(2 * pi)


def largest_turn(rng: Generator) -> Iterator[Row]:
    """The largest angle between a unit u and a v within r of it, searched along the circle."""

    def turn(phi: float, r: float) -> float:
        return float(np.arctan2(r * np.sin(phi), 1 + r * np.cos(phi)))

    for r in (1e-3, 0.1, pi / 8, pi / 4, 0.99):
        best = minimize_scalar(lambda phi, r: -turn(phi, r), bounds=(0, pi), args=(r,))
        yield {"r": r, "value": -best.fun}


def induction_step(rng: Generator) -> Iterator[Row]:
    """Appendix C.1's bound on err(w_k), with its own kappa or the repaired one; t is c1."""
    for (case, share), c1, k in product(
        (("printed", 1 / 8), ("repaired", 3 / 32)), (1, 2.5), (4, 12)
    ):
        d = 100
        kappa = share / (c1 * exact.density(d) / sqrt(d))
        value = kappa * exact.band_mass(d, c1 * 2.0 ** (1 - k) / sqrt(d)) + 2.0 ** -(k + 3)
        yield {"case": case, "d": d, "k": k, "t": c1, "value": value}


def outside_the_band(rng: Generator) -> Iterator[Row]:
    """Appendix D.1 for a Gaussian (c6 = 1/pi, M = 2): disagreement at angle r_k, past b_{k-1}."""
    c5 = exact.least_gaussian_c5(1 / (8 * pi))
    for (case, c1), k in product((("printed", c5), ("repaired", c5 * pi)), (1, 2, 3, 5, 10)):
        b, r = c1 * 2.0 ** (1 - k), min(pi * 2.0 ** (1 - k), pi / 2)
        value = exact.gaussian_disagreement_outside(b, r)
        yield {"marginal": "gaussian", "case": case, "k": k, "value": value}


def shortest_minimizer(rng: Generator) -> Iterator[Row]:
    """The least |v_k| that Figure 3 allows on noise-free Gaussian data when w_{k-1} = w*.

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


def flipped_loss_shift(rng: Generator) -> Iterator[Row]:
    """Lemma E.3 for a Gaussian, with b = r = tau = 2^-k: the worst flips of a share of the band."""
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


def total_variation(rng: Generator) -> Iterator[Row]:
    """Lemma C.8 on extreme and random weights; the reference is its proof's first display."""
    listed = [np.array([1, 1, 1, 0.5]), *(np.arange(100) >= zeros for zeros in (1, 25, 99))]
    listed += [rng.random(n) ** power for n, power in product((2, 10, 1_000), (0.1, 1, 10))]
    for q in (np.asarray(weights, dtype=float) for weights in listed):
        row = {"n": len(q), "xi": 1 - q.mean(), "value": np.abs(q / q.sum() - 1 / len(q)).sum() / 2}
        for case, used in (("printed", q), ("repaired", q / q.sum())):
            yield row | {"case": case, "reference": 1 - np.minimum(used, 1 / len(q)).sum()}


def tail_integral(rng: Generator) -> Iterator[Row]:
    """The integral in the proof of Lemma F.6, of exp(-sqrt(a) / z) from t on; r is z."""
    for z, ratio in product((0.01, 0.1, 0.5), (4, 8)):
        value = quad(lambda s: 2 * s * exp(-s), ratio, np.inf, epsabs=0, epsrel=1e-12)[0] * z**2
        yield {"r": z, "t": (ratio * z) ** 2, "value": value}


def removal_cost(rng: Generator) -> Iterator[Row]:
    """The term that Lemma D.9 calls small, sqrt(xi_k z_k^2 ln^2(1 + 1/b_k)) / tau_k, over kappa."""
    for case, k in product(("printed", "repaired"), (4, 16, 64, 256)):
        kappa, ratio, logarithm = 0.1, 100, log(1 + 2.0**k)  # ratio is z_k / tau_k
        xi = min(kappa, kappa**2 / ratio**2) / (logarithm**2 if case == "repaired" else 1)
        yield {"case": case, "k": k, "xi": xi, "value": sqrt(xi) * ratio * logarithm / kappa}


def forced_error(rng: Generator) -> Iterator[Row]:
    """On the circle with unlimited data: the worst error of the best learner, which returns the
    middle of the targets that explain the noisy law. Two targets can explain one law exactly
    when eta / (1 - eta) reaches the total variation distance of their clean laws."""
    cells = 20_000
    labels = np.arange(cells) < cells // 2

    def explains(shift: int, eta: float) -> bool:
        return bool(np.mean(labels != np.roll(labels, shift)) <= eta / (1 - eta))

    for epsilon in (0.1, 0.03, 0.01):
        limits = {"printed": epsilon / (1 + epsilon), "repaired": 2 * epsilon / (1 + 2 * epsilon)}
        for (case, limit), excess in product(limits.items(), (1.02, 1.5)):
            eta = excess * limit
            widest = next(s for s in range(cells // 2) if not explains(s + 1, eta))
            value = float(np.mean(labels != np.roll(labels, widest // 2)))
            yield {"case": case, "d": 2, "epsilon": epsilon, "eta": eta, "value": value}


def improvement(rng: Generator) -> Iterator[Row]:
    """Table 1's new malicious rate over each earlier one."""
    for d, epsilon in product((10, 10**3, 10**6), (0.1, 1e-3, 1e-8)):
        earlier = {"KKMS05": epsilon / d**0.25, "KLS09": epsilon**2 / log(d / epsilon)}
        for case, rate in earlier.items():
            yield {"case": case, "d": d, "epsilon": epsilon, "value": epsilon / rate}


QUANTITIES = {
    "largest-turn": largest_turn,
    "induction-step": induction_step,
    "outside-the-band": outside_the_band,
    "shortest-minimizer": shortest_minimizer,
    "flipped-loss-shift": flipped_loss_shift,
    "total-variation": total_variation,
    "tail-integral": tail_integral,
    "removal-cost": removal_cost,
    "forced-error": forced_error,
    "improvement": improvement,
}
