"""Appendices D.1, D.4 and E with one set of constants, for the Gaussian and every round k.

The dimension does not occur, as every statement is about the projection on a plane.
"""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import erf, exp, pi, sqrt

import numpy as np
import z3
from flint import arb
from numpy.random import Generator

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.certified import PEAK, Gaussian
from halfspaces.theory.paper.proofs import appendix_c1, appendix_d, appendix_e
from halfspaces.theory.paper.proofs import joint_start as start
from halfspaces.theory.paper.proofs._joint import (
    ANY_ROUND,
    BAND,
    BAND_ERROR,
    FIRST_ROUND,
    LATER_ROUNDS,
    SCALE,
    TARGET_LOSS,
    flips_in_the_band,
    rational,
    wedge,
    wedge_in_closed_form,
)
from halfspaces.theory.paper.proofs.appendix_c3 import target_loss_below_a_ratio
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import ABOUT_PI, PI, Exact, every, implies, least, throughout

RADIUS = least(2 * PI * SCALE, PI / 2)


def width(chosen: Gaussian) -> Exact:
    """The half-width b_(k-1) of the band of round k."""
    return 2 * chosen.band * SCALE


def tau(chosen: Gaussian) -> Exact:
    return chosen.tau * least(width(chosen), 1)


@step
def gaussian_band(rng: Generator) -> Comparisons:
    """The Gaussian density phi falls away from 0, so a band of half-width b has mass between
    2 phi(1) min(b, 1) and 2 phi(0) b. In it, E (a . x)^2 = a1^2 m + a2^2, where a1 and a2 are the
    parts of a along and across its normal, and m <= b^2. Without a band, m = 1."""
    x, a = rng.standard_normal((100_000, 3)), rng.standard_normal(3)
    for b in (0.2, 1, 4, 50):
        yield 2 * exp(-1 / 2) / sqrt(2 * pi) * min(b, 1), erf(b / sqrt(2))
        yield erf(b / sqrt(2)), 2 * b / sqrt(2 * pi)
        inside = x[np.abs(x[:, 0]) <= b]
        m = np.mean(inside[:, 0] ** 2)
        yield close(np.mean((inside @ a) ** 2), a[0] ** 2 * m + a[1:] @ a[1:], within=0.06)
        yield m, b**2


@step
def gaussian_outside_the_band(rng: Generator) -> Comparisons:
    """A disagreement beyond a margin grows with the angle and falls with the margin. At any angle
    it is at most the whole mass beyond the margin, which is twice its value at the angle pi/2."""
    for b, theta in product((0.1, 1, 2.8), (0.2, 1, pi / 2)):
        mass = exact.gaussian_disagreement_outside(b, theta)
        yield exact.gaussian_disagreement_outside(1.1 * b, theta), mass
        yield exact.gaussian_disagreement_outside(b, 0.9 * theta), mass
        yield close(2 * exact.gaussian_disagreement_outside(b, pi / 2), 1 - erf(b / sqrt(2)))


def admissibility(chosen: Gaussian) -> Attempt:
    """Parts 1, 2 and 4 of Definition 4.1. Part 3 is an identity, and only Eq. 32 needs part 5."""
    c2, c3, c4, c5 = (rational(c) for c in (chosen.c2, PEAK, chosen.c4, chosen.c5))

    def phi(t: Exact) -> Exact:
        return (-t * t / 2).exp() / (2 * arb.pi()).sqrt()

    a1, a2, m, b, r = z3.Reals("a1 a2 m b r")
    lens = [(a1 - 1) ** 2 + a2**2 <= r**2, a1**2 + a2**2 <= 1, m >= 0, m <= b**2]
    return every(
        throughout(lambda t: [phi(t) - c2], t=(0, 1)),
        throughout(lambda t: [c3 - phi(t)], t=(0, 0)),
        throughout(lambda c5: [c4 - wedge(c5) / arb.pi()], c5=(c5, c5)),
        implies(lens, a1**2 * m + a2**2 <= r**2 + b**2),
        implies([FIRST_ROUND], width(chosen) >= 1),  # so m <= b^2 without a band too
    )


def band_mass_bounds(chosen: Gaussian) -> Exact:
    """Part 1 for the band of round k."""
    b = width(chosen)
    return z3.And(2 * chosen.c2 * least(b, 1) <= BAND, 2 * PEAK * b >= BAND)


def masses_and_target_loss(chosen: Gaussian) -> Attempt:
    """The whole space meets part 1's bounds in round 1; Lemma D.4."""
    facts = [ANY_ROUND, band_mass_bounds(chosen), 2 * PEAK * tau(chosen) >= TARGET_LOSS * BAND]
    return every(
        implies([FIRST_ROUND, BAND == 1], band_mass_bounds(chosen)),
        implies(facts, chosen.kappa >= 6 * TARGET_LOSS),
    )


def outside_the_band(chosen: Gaussian) -> Attempt:
    """The repaired Appendix D.1: any turn while r_k >= 1, and at most pi r_k/2 after that."""
    theta, stray = z3.Reals("theta mass_outside")
    b, c4, c5 = width(chosen), chosen.c4, chosen.c5
    facts = [ABOUT_PI, LATER_ROUNDS, theta >= 0, theta <= PI]
    facts += [z3.Implies(RADIUS < 1, theta <= PI * RADIUS / 2)]
    facts += [z3.Implies(z3.And(theta <= PI / 2, b >= c5 * theta), stray <= c4 * theta)]
    facts += [z3.Implies(b >= c5 * PI / 2, stray <= c4 * PI)]
    return every(appendix_c1.largest_turn.compute(share=1), implies(facts, stray <= SCALE / 4))


def inside_the_band(chosen: Gaussian) -> Attempt:
    """The bound on z/tau, and Theorem E.2."""
    z_squared = RADIUS**2 + width(chosen) ** 2
    return every(
        flips_in_the_band(band_mass_bounds(chosen), chosen.kappa, chosen.spread, chosen.ratio),
        implies([ABOUT_PI, ANY_ROUND], z_squared <= (chosen.spread * tau(chosen)) ** 2),
    )


def induction(chosen: Gaussian) -> Attempt:
    """Appendix D.4. An error of at most min(2^(1-k), 1/2) puts the target within r_k."""
    error = z3.Real("error")
    facts = [ANY_ROUND, band_mass_bounds(chosen), chosen.kappa >= BAND_ERROR]
    facts += [error <= BAND_ERROR * BAND + 2 * SCALE / 4]
    return every(
        appendix_c1.parts_of_the_error.compute(both_terms=True), implies(facts, error <= SCALE)
    )


@proof(
    "joint-constants-for-the-gaussian",
    "Appendices B, D.1, D.4 and E",
    trusts=[
        *(gaussian_band, appendix_d.gaussian_wedge, wedge_in_closed_form),
        *(target_loss_below_a_ratio, appendix_c1.reduction_to_the_plane),
        *(appendix_d.turn_of_a_short_step, gaussian_outside_the_band),
        *(appendix_e.cauchy_schwarz, appendix_e.loss_bounds_the_error),
        *(appendix_c1.means_keep_order, *start.STEPS_OF_THE_START),
    ],
    stated=Case(
        f"given Eq. 32, label noise of rate {float(Gaussian().ratio):g} epsilon lets every round "
        "halve the bound on the error, for all k, d >= 2 and epsilon <= 1/2",
        chosen=Gaussian(),
    ),
    stronger=Case(
        "the same constants allow a tenth more noise",
        chosen=replace(Gaussian(), ratio=Gaussian().ratio * Fraction("1.1")),
    ),
)
def joint_constants_for_the_gaussian(chosen: Gaussian) -> Attempt:
    return every(
        inside_the_band(chosen),
        admissibility(chosen),
        masses_and_target_loss(chosen),
        outside_the_band(chosen),
        induction(chosen),
        start.start_and_rounds(z3.RealVal(chosen.ratio)),
    )
