"""Appendix C.3: the lemmas on one round. Lemmas D.5 and D.8 have the same proofs."""

from itertools import product
from math import sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs import _balls
from halfspaces.theory.paper.proofs._steps import (
    chernoff_bound,
    dirty_share_of_a_band,
    loss_in_the_band,
)
from halfspaces.theory.paper.proofs.appendix_c import sphere_density
from halfspaces.theory.paper.proofs.appendix_c1 import mass_of_a_band
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import ABOUT_PI, PI, implies, least, outgrows, positive, witness

# Values of c1' and c2' that Eq. 1 allows at d = 100, within the band of c1 = c2' / 2.
D, LOWER, UPPER = 100, fmpq(38, 100), fmpq(2, 5)


def _eq_1_holds(c1: fmpq) -> list[bool]:
    return [_balls.density(D, c1) > LOWER, _balls.density(D, 0) < UPPER]


@proof(
    "target-loss-display",
    "Lemma C.5",
    trusts=[sphere_density],
    printed=Case("c4 = c1' and c1 = c2'/2 give c2' tau/(c1' b) = kappa/12", repaired=False),
    weaker=Case("c4 = kappa c1 c1'/(6 c2') does", repaired=True),
)
def target_loss_display(repaired: bool) -> Attempt:
    """With the printed constants that ratio is 1, whatever c1' and c2' are."""
    c1 = UPPER / 2
    kappa = 1 / (8 * c1 * UPPER)
    c4 = kappa * c1 * LOWER / (6 * UPPER) if repaired else LOWER
    at = {"d": D, "c1'": LOWER, "c2'": UPPER, "kappa": kappa}
    return witness(at, _eq_1_holds(c1), UPPER * c4 / (LOWER * 2 * c1), at_most=kappa / 12)


@step
def target_loss_below_a_ratio(rng: Generator) -> Comparisons:
    """The target's hinge loss is at most 1, and 0 unless |w* . x| < tau. So L(w*) is at most the
    mass of that strip divided by the mass of the band."""
    for d, t, share, theta in product((10, 100), (0.1, 2), (0.01, 0.5), (0, 0.05, 1)):
        b = t / sqrt(d)
        ratio = exact.band_mass(d, share * b) / exact.band_mass(d, b)
        yield exact.target_loss(d, b, share * b, theta), ratio


@proof(
    "target-loss",
    "Lemma 3.3 = C.5",
    trusts=[target_loss_below_a_ratio, mass_of_a_band],
    stated=Case("with c4 = kappa c1 c1'/(6 c2'), L(w*) <= kappa/12 for all k and d", divisor=6),
    stronger=Case("c4 = kappa c1 c1'/(5.9 c2') would do", divisor=5.9),
)
def target_loss(divisor: float) -> Attempt:
    c1, c4, lower, upper, kappa = z3.Reals("c1 c4 c1' c2' kappa")
    scale, band, strip, loss = z3.Reals("2^-k band_mass strip_mass loss")
    hypotheses = [positive(c1, lower, upper, kappa, scale)]
    hypotheses += [c4 * divisor * upper == kappa * c1 * lower]
    hypotheses += [band >= 2 * lower * c1 * (2 * scale), strip <= 2 * upper * c4 * scale]
    return implies([*hypotheses, loss * band <= strip], loss <= kappa / 12)


@proof(
    "too-many-dirty",
    "Lemma C.6",
    trusts=[sphere_density, dirty_share_of_a_band],
    printed=Case(
        "more than 8 c1 c4 eta n 2^k points are dirty with probability at most delta/(6 (k + k^2))",
        repaired=False,
    ),
    weaker=Case("that is so of eta n 2^k/(c1 c1') points", repaired=True),
)
def too_many_dirty(repaired: bool) -> Attempt:
    """With Lemma C.5's own constants. Its repair makes c4, and so the printed bound, smaller."""
    k, eta, n, delta = 2, fmpq(1, 10**4), 10**5, fmpq(1, 20)
    c1, c4 = UPPER / 2, LOWER
    mass = _balls.band_mass(D, c1 / 2 ** (k - 1) / arb(D).sqrt())
    count = (1 / (c1 * LOWER) if repaired else 8 * c1 * c4) * eta * n * 2**k
    chance = _balls.binomial_tail(n, eta / (eta + (1 - eta) * mass), count)
    at = {"d": D, "k": k, "eta": eta, "n": n, "delta": delta, "c1": c1, "c4": c4}
    return witness(at, _eq_1_holds(c1), chance, at_most=delta / (6 * (k + k**2)))


@step
def one_dirty_point(rng: Generator) -> Comparisons:
    """If the adversary aims at the band, some one of n accepted points is dirty with probability
    at least 1 - (1 - eta)^n, and so at least eta n/(1 + eta n)."""
    for eta, n in product((1e-10, 1e-3, 0.2), (1, 100, 10**8)):
        yield eta * n / (1 + eta * n), -np.expm1(n * np.log1p(-eta))


@proof(
    "few-dirty",
    "Lemmas C.6 and D.5",
    trusts=[dirty_share_of_a_band, one_dirty_point],
    printed=Case(
        "for some C0, more than C0 eta n M^k points are dirty with probability O(delta)",
        small_delta=True,
    ),
    weaker=Case("that is so while delta stays above a constant", small_delta=False),
)
def few_dirty(small_delta: bool) -> Attempt:
    """The size n does not depend on eta, so eta can be small enough to make that bound 1/2."""
    import sympy

    C0, M, k, delta = sympy.symbols("C0 M k delta", positive=True)
    mean = 1 / (2 * C0 * M**k)  # eta n
    chance = mean / (1 + mean)
    allowed = delta / (6 * (k + k**2))
    return outgrows(chance, allowed, delta, 0 if small_delta else sympy.Rational(1, 10))


@proof(
    "dirty-count",
    "Lemmas C.6 and D.5",
    trusts=[dirty_share_of_a_band, chernoff_bound],
    stated=Case(
        "in a band of mass at least p M^-k, more than 4 eta n M^k/p + L points are dirty with "
        "probability at most exp(-L)",
        weight=1,
    ),
    stronger=Case("the same holds with 0.9 L added in place of L", weight=0.9),
)
def dirty_count(weight: float) -> Attempt:
    """On the sphere p = 4 c1 c1', by Eq. 1."""
    eta, n, growth, p, mass, share, L, e = z3.Reals("eta n M^k p band_mass dirty_share L e")
    hypotheses = [positive(eta, n, growth, p, L), eta < 1, e > 2.718, e < 2.719]
    hypotheses += [mass * growth >= p, mass <= 1, share * (eta + (1 - eta) * mass) <= eta]
    count = 4 * eta * n * growth / p + weight * L
    return implies(hypotheses, (e - 1) * n * share - count <= -L)


@proof(
    "largest-loss",
    "Lemma C.7",
    trusts=[loss_in_the_band],
    stated=Case(
        "in the band the loss is at most 4 pi c2 sqrt(d)/c4, if 2 c1 + c4 <= 3 pi c2 sqrt(d)",
        room=3,
    ),
    stronger=Case("that is so if 2 c1 + c4 <= 3.1 pi c2 sqrt(d)", room=3.1),
)
def largest_loss(room: float) -> Attempt:
    c1, c2, c4, root, scale = z3.Reals("c1 c2 c4 sqrt_d 2^-k")
    b, r, tau = c1 * 2 * scale / root, c2 * PI * scale, c4 * scale / root
    hypotheses = [ABOUT_PI, positive(c1, c2, c4, scale), root >= 1]
    hypotheses += [2 * c1 + c4 <= room * PI * c2 * root]
    return implies(hypotheses, 1 + (b + r) / tau <= 4 * PI * c2 * root / c4)


@step
def variation_as_a_sum(rng: Generator) -> Comparisons:
    """The total variation distance of p from u is half the sum of |p(x) - u(x)|. Both add up to 1,
    and a relation that holds term by term holds for the sums."""
    events = np.array(list(product((0, 1), repeat=8)))
    for p in rng.dirichlet(np.ones(8), 30):
        yield close((events @ (p - 1 / 8)).max(), np.abs(p - 1 / 8).sum() / 2)


@proof(
    "variation-display",
    "Lemma C.8, first display",
    trusts=[variation_as_a_sum],
    printed=Case("the distance is 1 less the sum of min(q(x), 1/|W|)", normalized=False),
    weaker=Case("it is 1 less the sum of min(p(x), 1/|W|)", normalized=True),
)
def variation_display(normalized: bool) -> Attempt:
    q = [fmpq(1), fmpq(1), fmpq(1), fmpq(1, 2)]
    p, uniform = [weight / sum(q) for weight in q], fmpq(1, len(q))
    distance = sum(abs(weight - uniform) for weight in p) / 2
    display = 1 - sum(min(weight, uniform) for weight in (p if normalized else q))
    at = {f"q{index}": weight for index, weight in enumerate(q, start=1)}
    return witness(at, [], distance, at_most=display)


@proof(
    "variation-identity",
    "Lemma C.8, first display",
    trusts=[variation_as_a_sum],
    stated=Case("term by term, |p - u|/2 = (p + u)/2 - min(p, u)", normalized=True),
    stronger=Case("the same holds with any q >= p inside the minimum", normalized=False),
)
def variation_identity(normalized: bool) -> Attempt:
    p, q, u = z3.Reals("p q u")
    overlap = least(p if normalized else q, u)
    return implies([p >= 0, q >= p, u > 0], z3.Abs(p - u) / 2 == (p + u) / 2 - overlap)


@proof(
    "total-variation",
    "Lemmas C.8 and D.8",
    trusts=[variation_as_a_sum],
    stated=Case(
        "term by term, the distance is at most (p + 1/n)/2 - q/n, whose sum is at most xi", share=1
    ),
    stronger=Case("the same holds with 1.01 q/n", share=1.01),
)
def total_variation(share: float) -> Attempt:
    q, p, total, n = z3.Reals("q p sum_of_q n")
    hypotheses = [q >= 0, q <= 1, total > 0, total >= q, total <= n, p * total == q]
    return implies(hypotheses, z3.Abs(p - 1 / n) / 2 <= (p + 1 / n) / 2 - share * q / n)
