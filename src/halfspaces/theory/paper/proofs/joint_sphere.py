"""The sphere with one set of constants, for every round k and every d >= 4.

Malicious noise follows Appendix C. Label noise takes the same constants, and Theorem E.2 in place
of Theorem C.4. Margins are multiplied by sqrt(d).
"""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import asin, pi, sqrt

import numpy as np
import z3
from flint import arb
from numpy.random import Generator

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.certified import PEAK, Sphere
from halfspaces.theory.paper.proofs import appendix_c, appendix_c1, appendix_c2, appendix_c3
from halfspaces.theory.paper.proofs import joint_start as start
from halfspaces.theory.paper.proofs._joint import (
    ANY_ROUND,
    BAND,
    BAND_ERROR,
    ETA,
    FIRST_ROUND,
    LATER_ROUNDS,
    SCALE,
    TARGET_LOSS,
    TRUE_LOSS,
    flips_in_the_band,
    losses,
    noise_of_a_round,
    rational,
    wedge,
    wedge_in_closed_form,
)
from halfspaces.theory.paper.proofs._steps import (
    chernoff_bound,
    dirty_share_of_a_band,
    loss_in_the_band,
)
from halfspaces.theory.paper.proofs.appendix_d import gaussian_wedge
from halfspaces.theory.paper.proofs.appendix_e import cauchy_schwarz, loss_bounds_the_error
from halfspaces.theory.proof import Attempt, Case, Comparisons, proof, step
from halfspaces.theory.provers import ABOUT_PI, PI, Exact, every, implies, throughout

DIMENSION, DIRTY = z3.Reals("d dirty_share")
STRAY = Fraction(1, 16)  # each disagreement outside the band is at most this times 2^-k


@step
def band_above_a_parabola(rng: Generator) -> Comparisons:
    """For d >= 4, the density g lies between g(0) (1 - t^2/d)^(d/2) and g(0), and by Bernoulli's
    inequality the first is at least g(0) (1 - t^2/2). So the mass of |t| <= b lies between
    2 b g(0) (1 - b^2/6) and 2 b g(0)."""
    for d, b in product((4, 5, 6, 10, 100, 10**6), (1e-3, 0.1, 0.8, 1.67, 3)):
        mass, flat = exact.band_mass(d, b / sqrt(d)), 2 * b * appendix_c.g(d, 0)
        yield flat * (1 - b**2 / 6), mass
        yield mass, flat


def band_mass_bounds(chosen: Sphere) -> Exact:
    """Eq. 1 for the band, with c1' = 1/(2 c1). No larger c1' would serve in round 1."""
    return z3.And(2 * SCALE <= BAND, BAND <= 1, 2 * PEAK * 2 * chosen.band * SCALE >= BAND)


def masses_and_target_loss(chosen: Sphere) -> Attempt:
    """Eq. 1 and Lemma C.5."""
    peak, b = z3.Real("g(0)"), 2 * chosen.band * SCALE
    shrinkage = 1 - 1 / DIMENSION
    wendel = [DIMENSION >= 4, shrinkage**2 <= 2 * PI * peak**2, 2 * PI * peak**2 <= shrinkage]
    peak_bounds = z3.And(peak >= Fraction("0.299"), peak <= PEAK)
    facts = [peak_bounds, 2 * peak * chosen.tau * SCALE >= TARGET_LOSS * BAND]
    filtered = [2 * b * peak * (1 - b**2 / 6) <= BAND, 2 * b * peak >= BAND, BAND <= 1]
    conclusion = z3.And(band_mass_bounds(chosen), chosen.kappa >= 12 * TARGET_LOSS)
    return every(
        implies([ABOUT_PI, peak > 0, *wendel], peak_bounds),
        implies([FIRST_ROUND, BAND == 1, *facts], conclusion),
        implies([LATER_ROUNDS, *filtered, *facts], conclusion),
    )


@step
def turn_after_the_first_round(rng: Generator) -> Comparisons:
    """The arcsine is convex, so arcsin r <= r arcsin(pi/4)/(pi/4) for every r <= pi/4."""
    r = np.linspace(0, pi / 4, 200)
    yield np.arcsin(r), r * asin(pi / 4) / (pi / 4)


@step
def wedge_below_the_gaussian(rng: Generator) -> Comparisons:
    """If (1 - y)^((d-2)/2) <= exp(1/2 - d y/2) for 0 <= y < 1, then a disagreement beyond a margin
    is at most sqrt(e) times the Gaussian's, integrand by integrand. Both grow with the angle."""
    for d, theta, margin in product((4, 5, 10, 10**4), (1e-3, 0.3, 0.91), (0.1, 1, 1.85)):
        gaussian = exact.gaussian_disagreement_outside(margin * theta, theta)
        for smaller in (theta, 0.8 * theta):
            mass = exact.disagreement_outside(d, margin * theta / sqrt(d), smaller)
            yield mass, sqrt(np.e) * gaussian


def outside_the_band(chosen: Sphere) -> Attempt:
    """Eq. 3 for k >= 2, at the angle arcsin r_k. Round 1 has no outside, so it may turn freely."""
    y, logarithm = z3.Reals("y ln(1-y)")
    facts = [DIMENSION >= 4, y >= 0, y < 1, logarithm <= -y - y**2 / 2]

    def room(c1: Exact) -> list[Exact]:
        angle = 4 * (arb.pi() / 4).asin()  # in units of 2^-k, like the band's 2 c1
        stray = arb(1).exp().sqrt() * angle / arb.pi() * wedge(2 * c1 / angle)
        return [rational(STRAY) - stray]

    return every(
        implies(facts, (DIMENSION - 2) * logarithm <= 1 - DIMENSION * y),
        appendix_c1.largest_turn.compute(share=1),
        throughout(room, c1=(rational(chosen.band),) * 2),
    )


def second_moments(chosen: Sphere) -> Attempt:
    """Lemma C.2, also without a band in round 1; the bound on z/tau; Lemma C.7's condition."""
    z_squared = (PI * SCALE) ** 2 * DIMENSION / (DIMENSION - 1) + (2 * chosen.band * SCALE) ** 2
    facts = [ABOUT_PI, DIMENSION >= 4]
    return every(
        appendix_c2.in_band_moment.compute(less=1, power=1),
        implies([*facts, FIRST_ROUND], z_squared >= 1),
        implies([*facts, ANY_ROUND], z_squared <= (chosen.spread * chosen.tau * SCALE) ** 2),
        implies(facts, (2 * chosen.band + chosen.tau) ** 2 <= (3 * PI) ** 2 * DIMENSION),
    )


def dirty_points(chosen: Sphere) -> Attempt:
    """Lemma C.6 with its logarithm, and the hypothesis on xi that Theorem C.1 omits.

    As at most a share xi is dirty, the weights that keep just the clean points meet Figure 2.
    """
    chance, logarithm, e = z3.Reals("chance_of_dirty ln(6(k+k^2)/delta)/n e")
    facts = [ANY_ROUND, noise_of_a_round(chosen.ratio), band_mass_bounds(chosen)]
    facts += [chance >= 0, chance * (ETA + (1 - ETA) * BAND) <= ETA, e > 2.718, e < 2.719]
    facts += [logarithm > 0, logarithm * chosen.draws <= chosen.xi]
    allowed = 2 * ETA / SCALE + logarithm  # as c1 c1' = 1/2
    rarely_more = (e - 1) * chance - allowed <= -logarithm
    return implies(facts, z3.And(rarely_more, allowed <= chosen.xi, 2 * chance < chosen.xi))


def discarded_loss(xi: Exact, spread: Exact) -> Exact:
    return 2 * xi + 2 * xi**0.5 * spread


def eq_9(weighted: Exact, dirty: Exact, spread: Exact, discarded: Exact) -> Exact:
    return weighted + dirty / (1 - dirty) * (1 + 4 * spread) + discarded


def eq_10(clean: Exact, dirty: Exact, root_of_dirty: Exact, spread: Exact) -> Exact:
    return 2 * clean + 2 * dirty + 4 * root_of_dirty * spread


@step
def clean_and_weighted_losses(rng: Generator) -> Comparisons:
    """Lemma C.9, by its uses of the Cauchy-Schwarz inequality. Let the dirty share D and xi be at
    most 1/2, let Eqs. 11 and 13 hold, and let S = z/tau. Then p gives the dirty points at most 2 D,
    l(w, W_C) <= l(w, p) + (1 + 4 S) D/(1 - D) + 2 xi + 2 sqrt(xi) S, and
    l(w, p) <= 2 l(w, W_C) + 2 D + 4 sqrt(D) S."""
    n = 200
    for dirty, removed, size, lowest in product((0, 1, 20, 100), (0, 1, 100), (0.1, 50), (0, 1)):
        # Margins are in units of tau. The first points are dirty, and the last lose their weight.
        for dirty_margin, removed_margin in product((-10, 0, 10), (-10, 1)):
            margins = size * rng.uniform(lowest, 1, n)
            margins[:dirty] *= dirty_margin
            margins[n - removed :] *= removed_margin
            q = np.ones(n)
            q[n - removed :] = rng.random(removed) ** 8
            losses = np.maximum(0, 1 - margins)
            spread = sqrt(max(np.mean(q * margins**2) / 4, np.mean(margins[dirty:] ** 2) / 2))
            clean, weighted, share = losses[dirty:].mean(), q @ losses / q.sum(), dirty / n
            yield clean, eq_9(weighted, share, spread, discarded_loss(1 - q.mean(), spread))
            yield weighted, eq_10(clean, share, sqrt(share), spread)


def inside_the_band(chosen: Sphere) -> Attempt:
    """Lemma C.9 and Theorem C.4, given Eqs. 13, 17 and 18."""
    kappa, spread = chosen.kappa, chosen.spread
    clean, weighted, labelled = losses("clean"), losses("weighted"), losses("labelled")
    root = z3.Real("root_of_dirty_share")
    facts = [root >= 0, root**2 == DIRTY, chosen.xi >= DIRTY, kappa >= 12 * TARGET_LOSS]
    for w in TRUE_LOSS:
        facts += [z3.Abs(TRUE_LOSS[w] - clean[w]) <= kappa / 32]  # Eq. 17
        facts += [z3.Abs(weighted[w] - labelled[w]) <= kappa / 32]  # Eq. 18
    facts += [clean["v"] <= eq_9(weighted["v"], DIRTY, spread, kappa / 32)]
    facts += [labelled["v"] <= labelled["w*"] + kappa / 8]  # step 2(c)
    facts += [weighted["w*"] <= eq_10(clean["w*"], DIRTY, root, spread)]
    facts += [TRUE_LOSS["v"] >= BAND_ERROR]

    def room(xi: Exact) -> list[Exact]:
        return [rational(kappa / 32) - discarded_loss(xi, rational(spread))]

    return every(
        throughout(room, xi=(rational(chosen.xi),) * 2),
        implies(facts, z3.And(kappa >= BAND_ERROR, 2 * chosen.xi <= 1)),
    )


def induction(chosen: Sphere) -> Attempt:
    """Appendix C.1. An error of at most 2^-k puts the target within r_k = pi 2^-k."""
    error = z3.Real("error")
    facts = [ANY_ROUND, band_mass_bounds(chosen), chosen.kappa >= BAND_ERROR]
    facts += [error <= BAND_ERROR * BAND + 2 * STRAY * SCALE]
    return every(
        appendix_c1.parts_of_the_error.compute(both_terms=True),
        implies(facts, error <= SCALE / 2),
    )


def with_either_noise(chosen: Sphere, ratio: Fraction) -> Attempt:
    """All but the theorem on the error inside the band."""
    return every(
        masses_and_target_loss(chosen),
        outside_the_band(chosen),
        second_moments(chosen),
        induction(chosen),
        start.start_and_rounds(z3.RealVal(ratio)),
    )


STEPS_WITH_EITHER_NOISE = (
    *(appendix_c.sphere_density, appendix_c.peak_density, band_above_a_parabola),
    *(appendix_c3.target_loss_below_a_ratio, appendix_c1.moments_without_a_band),
    *(appendix_c1.reduction_to_the_plane, turn_after_the_first_round),
    *(appendix_c.wedge_in_polar_form, appendix_c.logarithm_bounds, wedge_below_the_gaussian),
    *(gaussian_wedge, wedge_in_closed_form, appendix_c2.moment_in_the_plane),
    *(loss_in_the_band, loss_bounds_the_error, appendix_c1.means_keep_order),
    *start.STEPS_OF_THE_START,
)


@proof(
    "joint-constants-on-the-sphere",
    "Appendices B and C",
    trusts=[
        *STEPS_WITH_EITHER_NOISE,
        *(dirty_share_of_a_band, chernoff_bound, clean_and_weighted_losses),
    ],
    stated=Case(
        f"given Eqs. 13, 17 and 18, malicious noise of rate {float(Sphere().ratio):g} epsilon lets "
        "every round halve the bound on the error, for all k, d >= 4 and epsilon <= 1/2",
        chosen=Sphere(),
    ),
    stronger=Case(
        "the same constants allow a tenth more noise",
        chosen=replace(Sphere(), ratio=Sphere().ratio * Fraction("1.1")),
    ),
)
def joint_constants_on_the_sphere(chosen: Sphere) -> Attempt:
    return every(
        dirty_points(chosen), inside_the_band(chosen), with_either_noise(chosen, chosen.ratio)
    )


def flipped_labels(chosen: Sphere) -> Attempt:
    """Theorem E.2, with Appendix C's constants."""
    mass_bounds = band_mass_bounds(chosen)
    return flips_in_the_band(mass_bounds, chosen.kappa, chosen.spread, chosen.label_ratio)


@proof(
    "joint-constants-for-labels-on-the-sphere",
    "Appendices B, C.1 and E",
    trusts=[*STEPS_WITH_EITHER_NOISE, cauchy_schwarz],
    stated=Case(
        f"given Eq. 32, label noise of rate {float(Sphere().label_ratio):g} epsilon lets every "
        "round halve the bound on the error, for all k, d >= 4 and epsilon <= 1/2",
        chosen=Sphere(),
    ),
    stronger=Case(
        "the same constants allow a tenth more noise",
        chosen=replace(Sphere(), label_ratio=Sphere().label_ratio * Fraction("1.1")),
    ),
)
def joint_constants_for_labels_on_the_sphere(chosen: Sphere) -> Attempt:
    return every(flipped_labels(chosen), with_either_noise(chosen, chosen.label_ratio))
