"""Appendix C.1: the induction on rounds, and the first round."""

from itertools import product
from math import asin, sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator

from halfspaces.core.geometry import angle, random_unit, tangent
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs import _balls
from halfspaces.theory.paper.proofs.appendix_c import sphere_density
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import Exact, every, implies, positive, witness


@step
def reduction_to_the_plane(rng: Generator) -> Comparisons:
    """Lengths, distances and the angle between a unit u and any v depend only on the coordinates
    (x, y) of v along and across u. If x > 0 and y^2 <= r^2 (x^2 + y^2), the angle is at most
    arcsin r."""
    for d in rng.integers(2, 30, 50):
        u, v = random_unit(d, rng), rng.standard_normal(d)
        x, y = v @ u, v @ tangent(u, v)
        yield close(np.hypot(x - 1, y), np.linalg.norm(v - u))
        yield close(np.hypot(x, y), np.linalg.norm(v))
        if x > 0:
            yield close(angle(u, v / np.linalg.norm(v)), asin(y / np.hypot(x, y)), within=1e-6)


@proof(
    "turn-beyond-the-radius",
    "Appendices C.1 and D.4",
    trusts=[reduction_to_the_plane],
    printed=Case("a vector within r of a unit vector is at an angle of at most r", arcsine=False),
    weaker=Case("it is at an angle of at most arcsin r", arcsine=True),
)
def turn_beyond_the_radius(arcsine: bool) -> Attempt:
    r, x, y = arb.pi() / 4, fmpq(48 * 48, 73 * 73), fmpq(48 * 55, 73 * 73)
    given = [r * r > (x - 1) ** 2 + y**2, x**2 + y**2 <= 1]
    bound = r.asin() if arcsine else r
    return witness({"r": r, "x": x, "y": y}, given, arb(y / x).atan(), at_most=bound)


@proof(
    "largest-turn",
    "Appendices C.1 and D.4",
    trusts=[reduction_to_the_plane],
    stated=Case("a vector within r < 1 of a unit one is at an angle of at most arcsin r", share=1),
    stronger=Case("it is at an angle of at most arcsin(0.99 r)", share=0.99),
)
def largest_turn(share: float) -> Attempt:
    r, x, y = z3.Reals("r x y")
    hypotheses = [r > 0, r < 1, (x - 1) ** 2 + y**2 <= r**2]
    return implies(hypotheses, z3.And(x > 0, y**2 <= (share * r) ** 2 * (x**2 + y**2)))


@step
def means_keep_order(rng: Generator) -> Comparisons:
    """An inequality that holds at every point holds for the means, and means add."""
    p, (f, g) = rng.dirichlet(np.ones(20)), rng.random((2, 20, 50))
    yield p @ np.minimum(f, g), p @ f
    yield close(p @ (f + g), p @ f + p @ g)


@proof(
    "parts-of-the-error",
    "Appendices C.1 and D.4",
    trusts=[means_keep_order],
    stated=Case(
        "wherever w_k errs, it errs in the band, or w_(k-1) differs from w_k or from w* outside it",
        both_terms=True,
    ),
    stronger=Case("the term for w_k can be left out", both_terms=False),
)
def parts_of_the_error(both_terms: bool) -> Attempt:
    in_band, old, new, target = z3.Bools("in_band old_label new_label true_label")
    strays = [old != target, old != new] if both_terms else [old != target]
    return implies([new != target], z3.Or(in_band, *strays))


@proof(
    "induction-display",
    "Appendix C.1",
    trusts=[],
    printed=Case(
        "2 kappa c2' b sqrt(d) + 2^-(k+3) is at most 2^-(k+1) (4 c1 c2' kappa + 1/2)", factor=4
    ),
    weaker=Case("it is at most 2^-(k+1) (8 c1 c2' kappa + 1/2)", factor=8),
)
def induction_display(factor: int) -> Attempt:
    """The constants cancel, so no other choice of them does better."""
    k, c1, upper = 4, fmpq(5, 2), fmpq(2, 5)
    kappa, half = 1 / (8 * c1 * upper), fmpq(1, 2)
    value = 2 * kappa * upper * c1 * half ** (k - 1) + half ** (k + 3)
    bound = half ** (k + 1) * (factor * c1 * upper * kappa + half)
    return witness({"k": k, "c1": c1, "c2'": upper, "kappa": kappa}, [], value, at_most=bound)


@step
def mass_of_a_band(rng: Generator) -> Comparisons:
    """By Eq. 1, a band of half-width b has mass between 2 c1' b sqrt(d) and 2 c2' b sqrt(d),
    where c1' and c2' bound the density of sqrt(d) u . x in it."""
    for d, t in product(exact.DIMENSIONS, (1e-3, 0.5, 1.9)):
        b = t / sqrt(d)
        yield 2 * b * exact.density(d, b), exact.band_mass(d, b)
        yield exact.band_mass(d, b), 2 * b * exact.density(d)


@proof(
    "induction-step",
    "Appendix C.1",
    trusts=[mass_of_a_band],
    stated=Case(
        "with kappa = 3/(32 c1 c2'), the induction's bound is at most 2^-(k+1)", share=z3.Q(3, 32)
    ),
    stronger=Case("kappa = 1/(10 c1 c2') would do", share=z3.Q(1, 10)),
)
def induction_step(share: Exact) -> Attempt:
    c1, upper, kappa, scale, mass = z3.Reals("c1 c2' kappa 2^-k band_mass")
    hypotheses = [positive(c1, upper, scale), kappa * c1 * upper == share]
    hypotheses += [mass <= 2 * upper * c1 * (2 * scale)]
    return implies(hypotheses, kappa * mass + scale / 8 <= scale / 2)


@proof(
    "first-round-outside-the-band",
    "Figures 1 and 3, step 1",
    trusts=[sphere_density],
    printed=Case("every clean point of round 1 lies in the band of half-width b_0", d=100),
    weaker=Case("that is so if d <= c1^2, when the band is the whole sphere", d=6),
)
def first_round_outside_the_band(d: int) -> Attempt:
    """For any other c1, every d above c1^2 serves."""
    c1 = fmpq(5, 2)
    return witness({"c1": c1, "d": d}, [], _balls.band_mass(d, c1 / arb(d).sqrt()), at_least=1)


@step
def moments_without_a_band(rng: Generator) -> Comparisons:
    """On the whole sphere E (a . x)^2 = |a|^2/d. The target's hinge loss is at most 1, and is 0
    unless |w* . x| < tau, which has probability at most 2 c2' tau sqrt(d)."""
    for d in exact.DIMENSIONS:
        yield close(exact.in_band_second_moment(d, 1), 1 / d)
        for tau in (1e-3 / sqrt(d), 0.5 / sqrt(d)):
            yield exact.target_loss(d, 1, tau), 2 * tau * exact.density(d)


@proof(
    "first-round",
    "Figure 1, step 1",
    trusts=[moments_without_a_band, mass_of_a_band],
    stated=Case(
        "on the whole sphere, the bounds of Lemmas C.2 and C.5 hold in round 1", least_radius=1
    ),
    stronger=Case("they hold even if r_1 is only 0.9", least_radius=0.9),
)
def first_round(least_radius: float) -> Attempt:
    d, r, b, length = z3.Reals("d r_1 b_0 norm_of_a")
    ball = [d > 1, r >= least_radius, b > 0, length >= 0, length <= 1]
    c1, c4, lower, upper, kappa, loss = z3.Reals("c1 c4 c1' c2' kappa loss")
    constants = [positive(c1, lower, upper, kappa), 6 * upper * c4 == kappa * c1 * lower]
    constants += [2 * lower * c1 <= 1]  # the band of half-width b_0 has mass at most 1
    return every(
        implies(ball, length**2 / d <= r**2 / (d - 1) + b**2),
        implies([*constants, loss <= 2 * upper * c4 / 2], loss <= kappa / 12),
    )
