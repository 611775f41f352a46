"""Appendix D: malicious noise under admissible marginals.

Definition 4.1 is a hypothesis here, so what is proved holds for every admissible marginal.
"""

from itertools import product
from math import asin, exp, floor, log, pi, sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator
from scipy.special import bdtrc

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs._steps import (
    dirty_share_of_a_band,
    late_rounds_are_alike,
    loss_in_the_band,
)
from halfspaces.theory.paper.proofs.appendix_c3 import target_loss_below_a_ratio
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import (
    ABOUT_PI,
    PI,
    Exact,
    greatest,
    implies,
    least,
    monotone_integral,
    outgrows,
    positive,
    witness,
)


@step
def gaussian_wedge(rng: Generator) -> Comparisons:
    """Gaussian halfspaces at angle theta <= pi/2 differ beyond margin b on mass 1/pi times the
    integral of exp(-b^2/(2 sin^2 s)) over s <= theta. With b = c5 theta, that is at most theta/pi
    times the integral of exp(-c5^2/(2 s^2)) over s <= 1."""
    x, y = rng.standard_normal((2, 200_000))
    for theta, c5 in product((0.3, pi / 2), (0.5, 1.27)):
        mass = exact.gaussian_disagreement_outside(c5 * theta, theta)
        differ = x * (x * np.cos(theta) + y * np.sin(theta)) < 0
        yield abs(np.mean(differ & (np.abs(x) >= c5 * theta)) - mass), 5 * sqrt(mass / len(x))
        yield mass / theta, exact.gaussian_disagreement_outside(c5 * 1e-8, 1e-8) / 1e-8


@proof(
    "band-too-narrow",
    "Appendix D.1",
    trusts=[gaussian_wedge],
    printed=Case("with c1' = c5, the mass outside the band is at most M^-k/4", widening=1),
    weaker=Case("that is so with a band four times as wide", widening=4),
)
def band_too_narrow(widening: int) -> Attempt:
    """For a Gaussian, c6 = 1/pi and M = 2. The target is at the angle that the induction allows."""
    k, c5, c4 = 10, fmpq(127, 100), 1 / (8 * arb.pi())
    b, theta = widening * c5 / 2 ** (k - 1), arb.pi() / 2 ** (k - 1)

    def beyond(margin: Exact, sine: Exact) -> Exact:
        return arb(0) if sine == 0 else (-((margin / sine) ** 2) / 2).exp() / arb.pi()

    part_2_holds = monotone_integral(lambda s: beyond(c5, s), 0, 1) < c4
    mass = monotone_integral(lambda s: beyond(b, s.sin()), 0, theta)
    at = {"k": k, "c5": c5, "theta": theta}
    return witness(at, [part_2_holds], mass, at_most=fmpq(1, 4 * 2**k))


@step
def turn_of_a_short_step(rng: Generator) -> Comparisons:
    """A step of length r < 1 turns by at most arcsin r, which is at most pi r/2."""
    for r in np.linspace(0.01, 0.999, 30):
        turns = np.linspace(0, pi, 200)
        yield np.arctan2(r * np.sin(turns), 1 + r * np.cos(turns)), asin(r)
        yield asin(r), pi * r / 2


@step
def mass_outside_a_wide_band(rng: Generator) -> Comparisons:
    """At almost every point, u differs from one of two opposite halfspaces orthogonal to it. So
    by part 2 at the angle pi/2, the whole mass beyond margin c5 pi/2 is at most c4 pi."""
    for d, b in product(exact.DIMENSIONS[:3], (0.01, 0.2)):
        yield close(2 * exact.cap_mass(d, b), 2 * exact.disagreement_outside(d, b, pi / 2))


@proof(
    "outside-the-band",
    "Appendix D.1",
    trusts=[turn_of_a_short_step, mass_outside_a_wide_band],
    stated=Case(
        "with c4 = c6/(4 pi M) and c1' = pi c5/(2 c6), each mass outside the band is at most "
        "M^-k/4, in every round",
        divisor=PI,
    ),
    stronger=Case("c4 = c6/(12 M) would do", divisor=3),
)
def outside_the_band(divisor: Exact) -> Attempt:
    """Theta is the angle of w_(k-1) to w_k, or to the target, for which theta <= r is known."""
    c4, c5, c6, M, reach, theta, mass = z3.Reals("c4 c5 c6 M M^(1-k)/c6 theta mass")
    r, b = least(reach, PI / 2), PI / 2 * c5 * reach
    hypotheses = [ABOUT_PI, positive(c5, c6, reach), M >= 2, c4 * 4 * divisor * M == c6]
    hypotheses += [theta >= 0, theta <= PI, z3.Implies(r < 1, theta <= PI * r / 2)]
    hypotheses += [z3.Implies(z3.And(theta <= PI / 2, b >= c5 * theta), mass <= c4 * theta)]
    hypotheses += [z3.Implies(b >= c5 * PI / 2, mass <= c4 * PI)]
    return implies(hypotheses, 4 * M * mass <= reach * c6)


@step
def laplace_quantile(rng: Generator) -> Comparisons:
    """Independent Laplace coordinates of variance 1 are log-concave, and so admissible. The square
    of one exceeds L^2/2 with probability exp(-L)."""
    x = rng.laplace(scale=1 / sqrt(2), size=200_000)
    yield close(x.var(), 1, within=0.04)
    for L in (0.5, 2, 5):
        yield abs(np.mean(x**2 > L**2 / 2) - exp(-L)), 5 * sqrt(exp(-L) / len(x))


@proof(
    "laplace-deviation",
    "Lemma D.2",
    trusts=[laplace_quantile],
    printed=Case(
        "the excess moment of one point is O(sqrt(d L (d + L))), L = ln(1/delta)", power=1
    ),
    weaker=Case("it is O(sqrt(d L^3 (d + L)))", power=3),
)
def laplace_deviation(power: int) -> Attempt:
    import sympy

    d, L = sympy.symbols("d L", positive=True)
    return outgrows(L**2 / 2 - 1, sympy.sqrt(d * L**power * (d + L)), L, sympy.oo)


@proof(
    "admissible-target-loss",
    "Lemma D.4",
    trusts=[target_loss_below_a_ratio],
    stated=Case("Appendix D.1's tau_k gives L(w*) <= kappa/6 in every round", divisor=6),
    stronger=Case("it gives L(w*) <= kappa/6.1", divisor=6.1),
)
def admissible_target_loss(divisor: float) -> Attempt:
    c1, c2, c3, kappa, b, band, strip, loss = z3.Reals("c1 c2 c3 kappa b band_mass strip_mass loss")
    tau = c2 * least(b, c1) * kappa / (6 * c3)
    part_1 = [band >= 2 * c2 * least(b, c1), strip <= 2 * c3 * tau]
    hypotheses = [positive(c1, c2, c3, kappa, b), *part_1, loss * band <= strip]
    return implies(hypotheses, loss * divisor <= kappa)


@step
def binomial_median(rng: Generator) -> Comparisons:
    """With probability at least 1/2, a binomial count reaches the whole part of its mean."""
    for n, p in product((10, 10**3, 10**8), (0.1, 0.37)):
        yield 1 / 2, bdtrc(floor(n * p) - 1, n, p)


@proof(
    "dirty-count-exponent",
    "Eqs. 24 and 27",
    trusts=[dirty_share_of_a_band, binomial_median],
    printed=Case("the dirty points number O(eta n M^-k)", sign=-1),
    weaker=Case("they number O(eta n M^k)", sign=1),
)
def dirty_count_exponent(sign: int) -> Attempt:
    """If the adversary aims at the band, the dirty share is at least eta. Here eta n is whole."""
    import sympy

    eta, n, k = sympy.symbols("eta n k", positive=True)
    return outgrows(eta * n, eta * n * 2 ** (sign * k), k, sympy.oo)


@proof(
    "admissible-largest-loss",
    "Lemma D.6",
    trusts=[loss_in_the_band],
    stated=Case(
        "in the band the loss is at most c (1 + |x|) in every round, with "
        "c = 1 + max(c1', 1/c6) 6 c3/(c2 kappa min(c1', c1))",
        offset=1,
    ),
    stronger=Case("c could be smaller by 0.1", offset=0.9),
)
def admissible_largest_loss(offset: float) -> Attempt:
    c1, band, radius, steep = z3.Reals("c1 c1' 1/c6 6c3/(c2*kappa)")
    scale, r, norm = z3.Reals("M^(1-k) r norm")
    b = band * scale
    hypotheses = [positive(c1, band, steep, scale, r), scale <= 1, r <= radius * scale, norm >= 0]
    c = offset + greatest(band, radius) * steep / least(band, c1)
    return implies(hypotheses, 1 + (b + r * norm) * steep / least(b, c1) <= c * (1 + norm))


@step
def union_bound_on_norms(rng: Generator) -> Comparisons:
    """By part 5 and a union bound, one of n points is longer than sqrt(d) ln(c9 n/p) with
    probability at most p. With p = delta/(12 k^2), that logarithm is ln(12 c9) + ln n + 2 ln k +
    ln(1/delta)."""
    for c9, n, k, delta in product((1, 3), (1, 10**4), (1, 7), (0.5, 1e-3)):
        p, logarithm = delta / (12 * k**2), log(12 * c9) + log(n) + 2 * log(k) + log(1 / delta)
        yield -np.expm1(n * np.log1p(-c9 * exp(-logarithm))), p


@proof(
    "largest-norm",
    "Lemma D.7",
    trusts=[union_bound_on_norms],
    stated=Case(
        "for delta <= 1/2, the lemma holds with c = 2 + ln(12 c9)/ln 2, for all k and n", split=12
    ),
    stronger=Case("the same holds with p = delta/(11 k^2)", split=11),
)
def largest_norm(split: int) -> Attempt:
    k, delta, log_n, log_k, L, log_2, log_c = z3.Reals("k delta ln_n ln_k L ln_2 ln(12c9)")
    hypotheses = [k >= 1, positive(delta, log_2, log_c), log_n >= 0, log_k >= 0, log_2 <= L]
    rare = delta / (split * k**2) <= delta / (6 * (k + k**2))
    short = log_c + log_n + 2 * log_k + L <= (2 + log_c / log_2) * (log_n + log_k + L)
    return implies(hypotheses, z3.And(rare, short))


@proof(
    "removal-cost-grows",
    "Lemma D.9",
    trusts=[late_rounds_are_alike],
    printed=Case("the proof's term sqrt(xi ln^2(1 + 1/b_k)) z/tau stays bounded in k", power=0),
    weaker=Case("it does once xi is divided by that squared logarithm", power=2),
)
def removal_cost_grows(power: int) -> Attempt:
    import sympy

    xi, spread, b, kappa = sympy.symbols("xi z_over_tau b kappa", positive=True)
    logarithm = sympy.log(1 + 1 / b)
    return outgrows(sympy.sqrt(xi * logarithm ** (2 - power)) * spread, kappa, b, 0)


@proof(
    "removal-cost",
    "Lemma D.9",
    trusts=[],
    stated=Case(
        "with xi = min(kappa/128, (kappa tau/z)^2/(8192 c'' ln^lambda)), the discarded loss "
        "2 xi + sqrt(2 xi c'' ln^lambda) z/tau is at most kappa/32",
        divisor=8192,
    ),
    stronger=Case("8000 would do for 8192", divisor=8000),
)
def removal_cost(divisor: int) -> Attempt:
    kappa, spread, c, logarithm, xi, root = z3.Reals("kappa z/tau c'' ln^lambda xi root")
    hypotheses = [positive(kappa, spread, c, logarithm), root >= 0]
    hypotheses += [xi == least(kappa / 128, (kappa / spread) ** 2 / (divisor * c * logarithm))]
    hypotheses += [root**2 == 2 * xi * c * logarithm]
    return implies(hypotheses, 2 * xi + root * spread <= kappa / 32)
