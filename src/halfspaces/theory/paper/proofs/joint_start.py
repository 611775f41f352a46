"""What the joint proofs need beyond one round: Appendix B's start, and the number of rounds."""

from fractions import Fraction
from itertools import product
from math import ceil, log2, pi, sqrt

import numpy as np
import z3
from numpy.random import Generator

from halfspaces.core.geometry import angle, random_unit
from halfspaces.theory.paper.proofs._joint import ETA, SCALE, noise_of_a_round
from halfspaces.theory.proof import Attempt, Case, Comparisons, proof, step
from halfspaces.theory.provers import Exact, every, implies, positive


@step
def rounding_up_the_rounds(rng: Generator) -> Comparisons:
    """The number s of rounds is log2(1/epsilon) rounded up, so 2^(s-1) < 1/epsilon <= 2^s."""
    for epsilon in (1 / 2, 1 / 8, *2 ** rng.uniform(-40, -1, 100)):
        s = ceil(log2(1 / epsilon))
        yield 2 ** (s - 1), 1 / epsilon
        yield 1 / epsilon, 2**s


@proof(
    "last-round",
    "Lemma C.9",
    trusts=[rounding_up_the_rounds],
    stated=Case("every round of Figure 1 has 2^k <= 2/epsilon", factor=2),
    stronger=Case("every round has 2^k <= 1.99/epsilon", factor=1.99),
)
def last_round(factor: float) -> Attempt:
    epsilon, growth, last = z3.Reals("epsilon 2^k 2^s")
    facts = [positive(epsilon, growth), growth <= last, last / 2 < 1 / epsilon]
    return implies(facts, growth <= factor / epsilon)


@step
def union_bound(rng: Generator) -> Comparisons:
    """The chance that one of several events occurs is at most the sum of their chances."""
    for rarity in (0.001, 0.05, 0.5):
        events = rng.random((4, 1_000)) < rarity
        yield events.any(axis=0).mean(), events.mean(axis=1).sum()


@proof(
    "chances-of-failure",
    "Appendices C.1 and D.4",
    trusts=[union_bound],
    stated=Case(
        "if round k fails with probability at most delta/(k + k^2), one of the first k rounds "
        "fails with probability at most delta (1 - 1/(k + 1))",
        share=1,
    ),
    stronger=Case("0.99 times that would do", share=0.99),
)
def chances_of_failure(share: float) -> Attempt:
    k, delta, before, now = z3.Reals("k delta earlier_rounds this_round")
    facts = [k >= 1, delta > 0, before <= share * delta * (1 - 1 / k), now <= delta / (k + k**2)]
    return implies(facts, before + now <= share * delta * (1 - 1 / (k + 1)))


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

    Appendix B runs with epsilon = 1/4, and so for two rounds, from u and from -u. Nothing is
    assumed of the run whose start is obtuse.
    """
    epsilon, good, picked, seen_good, seen_picked = z3.Reals(
        "epsilon err(good) err(picked) test_error(good) test_error(picked)"
    )
    noise = [positive(epsilon, ratio), 10 * ratio <= 1, epsilon <= largest_epsilon]
    noise += [ETA > 0, ratio * epsilon >= ETA]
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
