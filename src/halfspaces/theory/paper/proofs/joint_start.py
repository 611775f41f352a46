"""What the joint proofs for the sphere and for the Gaussian share, and Appendix B's start."""

from fractions import Fraction
from itertools import product
from math import pi, sqrt

import numpy as np
import z3
from flint import arb, fmpq
from numpy.random import Generator

from halfspaces.core.geometry import angle, random_unit
from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs.loose_steps import rounding_up_the_rounds
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import Exact, every, implies, positive

SCALE, ETA = z3.Reals("2^-k eta")
# The second range holds 2^-k for every k >= 2. The first round is unfiltered, as printed.
FIRST_ROUND, LATER_ROUNDS = 2 * SCALE == 1, z3.And(SCALE > 0, 4 * SCALE <= 1)
ANY_ROUND = z3.Or(FIRST_ROUND, LATER_ROUNDS)


def rational(number: Fraction) -> Exact:
    return fmpq(number.numerator, number.denominator)


def noise_of_a_round(ratio: Exact) -> Exact:
    """What eta <= ratio epsilon leaves in round k, since 2^k can come close to 2/epsilon."""
    return z3.And(ETA >= 0, 2 * ratio * SCALE >= ETA)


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


@step
def error_is_an_angle(rng: Generator) -> Comparisons:
    """On the sphere and for the Gaussian, a unit vector at angle theta to the target has error
    theta/pi, and lies within theta of it."""
    x = rng.standard_normal((50_000, 4))
    for _ in range(10):
        w, target = random_unit(4, rng), random_unit(4, rng)
        error = np.mean((x @ w) * (x @ target) < 0)
        yield abs(error - angle(w, target) / pi), 2.5 / sqrt(len(x))
        yield np.linalg.norm(w - target), angle(w, target)


@step
def noise_moves_an_error_little(rng: Generator) -> Comparisons:
    """Noise of rate eta, of either kind, changes a hypothesis's rate of mistakes by at most eta."""
    for error, eta in product((0.1, 0.6), (0.01, 0.3)):
        wrong, dirty = rng.random(1_000) < error, rng.random(1_000) < eta
        for noisy in (wrong | dirty, wrong & ~dirty, wrong ^ dirty):
            yield abs(noisy.mean() - wrong.mean()), dirty.mean()


def start_and_rounds(ratio: Exact, largest_epsilon: Fraction = Fraction(1, 2)) -> Attempt:
    """Every round, Appendix B's included, meets `noise_of_a_round`, and the start is acute.

    Appendix B runs with epsilon = 1/4, and so for two rounds, from u and from -u.
    """
    epsilon, good, picked, seen_good, seen_picked = z3.Reals(
        "epsilon err(good) err(picked) test_error(good) test_error(picked)"
    )
    noise = [positive(epsilon, ratio), 10 * ratio <= 1, epsilon <= largest_epsilon]
    noise += [ETA >= 0, ratio * epsilon >= ETA]
    test = [4 * good <= 1, seen_picked <= seen_good]
    for true, seen in ((good, seen_good), (picked, seen_picked)):
        test += [z3.Abs(true - seen) <= ETA + Fraction(1, 16)]
    return every(
        implies([*noise, epsilon < 2 * SCALE], noise_of_a_round(ratio)),
        implies([*noise, 4 * SCALE >= 1], noise_of_a_round(ratio)),
        implies([*noise, *test], 2 * picked < 1),
    )


STEPS_OF_THE_START = (rounding_up_the_rounds, error_is_an_angle, noise_moves_an_error_little)


@proof(
    "noise-of-the-start",
    "Appendix B",
    trusts=STEPS_OF_THE_START,
    stated=Case(
        "if eta <= c epsilon, c <= 1/10 and epsilon <= 1/2, then eta 2^k <= 2 c in Appendix B's "
        "rounds too, and a test that is accurate to 1/16 picks an acute start",
        largest_epsilon=Fraction(1, 2),
    ),
    stronger=Case("that is so for epsilon <= 0.51", largest_epsilon=Fraction("0.51")),
)
def noise_of_the_start(largest_epsilon: Fraction) -> Attempt:
    return start_and_rounds(z3.Real("c"), largest_epsilon)
