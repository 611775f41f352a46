"""Appendix E: adversarial label noise."""

from itertools import product
from math import exp, pi, sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator
from scipy.integrate import quad
from scipy.special import erf

from halfspaces.theory.paper.proofs import _balls
from halfspaces.theory.paper.proofs._steps import late_rounds_are_alike
from halfspaces.theory.paper.proofs.appendix_c1 import reduction_to_the_plane
from halfspaces.theory.proof import Attempt, Case, Comparisons, proof, step
from halfspaces.theory.provers import (
    Exact,
    every,
    greatest,
    implies,
    outgrows,
    positive,
    witness,
)


def _gaussian(t: float) -> float:
    return exp(-(t**2) / 2) / sqrt(2 * pi)


@step
def loss_of_a_short_target(rng: Generator) -> Comparisons:
    """On clean Gaussian data, s w* has a mean loss of at most tau/(s sqrt(2 pi) P) in a band of
    mass P. If that is at most kappa/12, Markov's inequality lets step 2(a) return s w* with
    probability at least 1/3, on a sample of any size."""
    for s, tau, b in product((0.1, 0.45, 1), (0.01, 0.3), (0.1, 1.27)):
        hinge = quad(lambda t, h=tau / s: (1 - t / h) * _gaussian(t), 0, min(b, tau / s))[0]
        yield 2 * hinge, tau / (s * sqrt(2 * pi))
    losses = rng.exponential(size=1_000)
    yield np.mean(losses > 12 / 8 * losses.mean()), 2 / 3


@proof(
    "short-minimizer",
    "Theorem E.2",
    trusts=[loss_of_a_short_target],
    printed=Case("every v_k that Figure 3 may return has length at least 1/2", floor=fmpq(1, 2)),
    weaker=Case("it has length at least 0.4", floor=fmpq(2, 5)),
)
def short_minimizer(floor: Exact) -> Attempt:
    """Round 1, with w_0 = w* and part 1 of Definition 4.1 taken on [-1/2, 1/2]."""
    length, r, b, c1 = fmpq(9, 20), arb.pi() / 2, fmpq(127, 100), fmpq(1, 2)
    c3 = 1 / (2 * arb.pi()).sqrt()
    c2, kappa = c3 * arb(-(c1**2) / 2).exp(), 1 / (8 * b * c3)
    tau = c2 * min(b, c1) * kappa / (6 * c3)
    loss = tau * c3 / (length * _balls.gaussian_band_mass(b))
    at = {"k": 1, "r": r, "b": b, "tau": tau, "kappa": kappa}
    return witness(at, [r > 1 - length, loss < kappa / 12], length, at_least=floor)


@proof(
    "minimizer-norm",
    "Theorem E.2",
    trusts=[reduction_to_the_plane],
    stated=Case("a vector within r <= 1/2 of a unit one has length at least 1/2", radius=0.5),
    stronger=Case("that is so for r <= 0.51", radius=0.51),
)
def minimizer_norm(radius: float) -> Attempt:
    r, x, y = z3.Reals("r x y")
    return implies([r > 0, r <= radius, (x - 1) ** 2 + y**2 <= r**2], 4 * (x**2 + y**2) >= 1)


@proof(
    "last-sum",
    "Theorem E.2",
    trusts=[],
    printed=Case("L(w*) <= kappa/6 gives 2 L(w*) + kappa/4 <= kappa/2", share=fmpq(1, 2)),
    weaker=Case("it gives 2 L(w*) + kappa/4 <= 7 kappa/12", share=fmpq(7, 12)),
)
def last_sum(share: Exact) -> Attempt:
    kappa = fmpq(1, 10)
    loss = kappa / 6
    at = {"kappa": kappa, "L(w*)": loss}
    return witness(at, [loss <= kappa / 6], 2 * loss + kappa / 4, at_most=share * kappa)


@step
def loss_bounds_the_error(rng: Generator) -> Comparisons:
    """The vectors v_k and w_k err on the same points, and at each of them v_k has a hinge loss of
    at least 1, however short it is."""
    margins = rng.standard_normal(1_000)
    for length, tau in product((1e-3, 0.5, 1), (0.01, 1)):
        yield (margins <= 0).astype(float), np.maximum(0, 1 - length * margins / tau)


@proof(
    "error-under-label-noise",
    "Theorem E.2",
    trusts=[loss_bounds_the_error],
    stated=Case(
        "Eqs. 31 and 32 and Lemma D.4 bound the error in the band by half of 17 kappa/24 + 4 s, "
        "where s is Eq. 31's shift",
        numerator=17,
    ),
    stronger=Case("16 kappa/24 would do", numerator=16),
)
def error_under_label_noise(numerator: int) -> Attempt:
    kappa, shift, error = z3.Reals("kappa shift error")
    hypotheses = [kappa > 0, shift >= 0]
    clean, noisy, sampled = (
        {w: z3.Real(f"{loss}({w})") for w in ("v", "w*")} for loss in ("clean", "noisy", "sampled")
    )
    for w in ("v", "w*"):
        hypotheses += [z3.Abs(clean[w] - noisy[w]) <= shift]  # Eq. 31
        hypotheses += [z3.Abs(noisy[w] - sampled[w]) <= kappa / 32]  # Eq. 32
    hypotheses += [sampled["v"] <= sampled["w*"] + kappa / 8]  # step 2(a)
    hypotheses += [clean["w*"] <= kappa / 6, error <= clean["v"]]
    return implies(hypotheses, 2 * error <= numerator * kappa / 24 + 4 * shift)


@step
def flips_in_a_gaussian_band(rng: Generator) -> Comparisons:
    """Let w = w* be the normal of a Gaussian band with b <= 1, and flip a share p of its labels at
    random. That takes a noise rate of at most p b, and raises the loss by at least p b/(4 tau)."""
    for b, steep in product((1e-3, 0.3, 1), (0.5, 1, 100)):
        mass, tau = erf(b / sqrt(2)), b / steep
        t = b * (np.arange(2_000) + 0.5) / 2_000
        rise = 1 + t / tau - np.maximum(0, 1 - t / tau)
        yield mass, b
        yield b / (4 * tau), np.average(rise, weights=np.exp(-(t**2) / 2))


@proof(
    "loss-shift-exponent",
    "Lemma E.3",
    trusts=[flips_in_a_gaussian_band, late_rounds_are_alike],
    printed=Case("the loss shifts by O(sqrt(M^-k eta) z log(1 + 1/b)/tau)", sign=-1),
    weaker=Case("it shifts by O(sqrt(M^k eta) z log(1 + 1/b)/tau)", sign=1),
)
def loss_shift_exponent(sign: int) -> Attempt:
    """Constant ratios of lengths are left out, and b stands for M^-k."""
    import sympy

    p, b = sympy.symbols("p b", positive=True)
    bound = sympy.sqrt(b**-sign * p * b) * sympy.log(1 + 1 / b)
    return outgrows(p / 4, bound, b, 0)


@step
def cauchy_schwarz(rng: Generator) -> Comparisons:
    """The mean of |w . x| over the flipped points, weighted by their share N, is at most the root
    of N E (w . x)^2. In a band of mass P, N is at most eta/P."""
    for share in (0.01, 0.3, 1):
        margins = np.sort(np.abs(rng.laplace(size=1_000)))[::-1]
        flipped, in_band = np.arange(1_000) < share * 1_000, rng.random(1_000) < 0.3
        yield np.mean(flipped * margins), np.sqrt(flipped.mean() * np.mean(margins**2))
        yield flipped[in_band].mean(), flipped.mean() / in_band.mean()


@proof(
    "loss-shift",
    "Lemma E.3",
    trusts=[cauchy_schwarz],
    stated=Case(
        "if the band has mass at least p M^-k and second moments at most m, flips shift the loss "
        "by at most 2 sqrt(M^k eta m/p)/tau",
        factor=2,
    ),
    stronger=Case("1.9 would do for 2", factor=1.9),
)
def loss_shift(factor: float) -> Attempt:
    margin, tau = z3.Reals("margin tau")
    rise = greatest(0, 1 + margin / tau) - greatest(0, 1 - margin / tau)
    eta, growth, p, mass, share, m, mean = z3.Reals("eta M^k p band_mass N m flipped_margin")
    band = [positive(eta, growth, p, m), mass * growth >= p, share >= 0, share * mass <= eta]
    return every(
        implies([*band, mean**2 <= share * m], mean**2 <= growth * eta * m / p),
        implies([tau > 0], z3.Abs(rise) <= factor * z3.Abs(margin) / tau),
    )
