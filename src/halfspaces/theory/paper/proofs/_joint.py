"""The symbols and the parts that the joint proofs share.

A joint proof has one function for each part of the paper's proof. Each holds for an arbitrary
round k, and a later part assumes just what an earlier one concludes about these symbols.
"""

from fractions import Fraction
from math import pi

import z3
from flint import arb, fmpq
from numpy.random import Generator

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs.appendix_e import loss_shift
from halfspaces.theory.proof import Attempt, Comparisons, close, step
from halfspaces.theory.provers import Exact, every, implies

SCALE, ETA = z3.Reals("2^-k eta")
BAND, TARGET_LOSS, BAND_ERROR = z3.Reals("band_mass L(w*) error_in_the_band")
TRUE_LOSS = {"v": z3.Real("L(v)"), "w*": TARGET_LOSS}  # on clean points of the band

# The second range holds 2^-k for every k >= 2. The first round is unfiltered, as printed.
FIRST_ROUND, LATER_ROUNDS = 2 * SCALE == 1, z3.And(SCALE > 0, 4 * SCALE <= 1)
ANY_ROUND = z3.Or(FIRST_ROUND, LATER_ROUNDS)


def rational(number: Fraction) -> Exact:
    return fmpq(number.numerator, number.denominator)


def losses(name: str) -> dict[str, Exact]:
    """A symbol for one kind of loss, at the minimizer and at the target."""
    return {w: z3.Real(f"{name}({w})") for w in TRUE_LOSS}


def noise_of_a_round(ratio: Exact) -> Exact:
    """What eta <= ratio epsilon leaves in round k, since 2^k can come close to 2/epsilon.

    A positive eta covers clean data too, as an adversary need not use its share.
    """
    return z3.And(ETA > 0, 2 * ratio * SCALE >= ETA)


def wedge(margin: Exact) -> Exact:
    """A ball that contains the integral of exp(-margin^2/(2 s^2)) over 0 < s <= 1."""
    root = margin / arb(2).sqrt()
    return (-root * root).exp() - arb.pi().sqrt() * root * root.erfc()


@step
def wedge_in_closed_form(rng: Generator) -> Comparisons:
    """By parts, the integral of exp(-a^2/s^2) over 0 < s <= 1 is
    exp(-a^2) - sqrt(pi) a erfc(a)."""
    tiny = 1e-6
    for margin in (0.3, 1, 1.77, 3):
        integral = pi * exact.gaussian_disagreement_outside(margin * tiny, tiny) / tiny
        yield close(float(wedge(arb(margin))), integral)


def flips_in_the_band(
    mass_bounds: Exact, kappa: Fraction, spread: Fraction, ratio: Fraction
) -> Attempt:
    """Lemma E.3 and Theorem E.2, given Eq. 32. The error of w_k is that of v_k.

    The caller proves the bounds on the band's mass, that L(w*) <= kappa/6, and that every second
    moment in the band is at most (spread tau)^2.
    """
    flipped, shift = z3.Reals("flipped_share shift")
    noise = [ANY_ROUND, noise_of_a_round(ratio), mass_bounds]
    noise += [flipped >= 0, flipped * BAND <= ETA, shift**2 <= 4 * flipped * spread**2]
    small_shift = shift <= 31 * kappa / 96
    noisy, sampled = losses("noisy"), losses("sampled")
    facts = [small_shift, kappa >= 6 * TARGET_LOSS, TRUE_LOSS["v"] >= BAND_ERROR]
    for w in TRUE_LOSS:
        facts += [z3.Abs(TRUE_LOSS[w] - noisy[w]) <= shift]  # Eq. 31
        facts += [z3.Abs(noisy[w] - sampled[w]) <= kappa / 32]  # Eq. 32
    facts += [sampled["v"] <= sampled["w*"] + kappa / 8]  # step 2(a)
    return every(
        implies(noise, small_shift),
        loss_shift.compute(factor=2),
        implies(facts, kappa >= BAND_ERROR),
    )
