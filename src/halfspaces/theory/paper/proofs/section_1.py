"""Section 1: the limit of Kearns and Li, the limit of hinge loss, and the count of labels."""

from itertools import product
from math import lgamma, log, pi, sin, sqrt

import numpy as np
import z3
from flint import fmpq
from numpy.random import Generator

from halfspaces.theory.paper.earlier_rates import mean_margin
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import Exact, implies, outgrows, positive, witness

CELLS = 600  # into which the numerical tests cut the circle


def _clean_law(target: int) -> np.ndarray:
    """The mass of each cell and label, for the halfspace that starts at this cell."""
    labels = np.roll(np.arange(CELLS) < CELLS // 2, target)
    return np.array([labels, ~labels]) / CELLS


def _disagreement(first: int, second: int) -> float:
    return float(np.abs(_clean_law(first) - _clean_law(second)).sum() / 2)


@step
def targets_that_share_a_law(rng: Generator) -> Comparisons:
    """A target explains a noisy law if that law is at least 1 - eta times its clean one. So two
    targets can explain one law exactly when they disagree on mass at most eta/(1 - eta)."""
    for shift in rng.integers(1, CELLS // 2, 20):
        least_law = np.maximum(_clean_law(0), _clean_law(shift))
        eta = 1 - 1 / least_law.sum()
        yield close(eta / (1 - eta), _disagreement(0, shift))


@step
def midpoint_on_the_circle(rng: Generator) -> Comparisons:
    """On the circle, targets that disagree pairwise on mass at most D < 2/3 lie in an arc, whose
    midpoint is within D/2 of each. A learner with unlimited data can return it."""
    for targets in 2 * rng.integers(CELLS // 2, size=(200, 3)):
        widest = max(_disagreement(*pair) for pair in product(targets, repeat=2))
        if widest < 2 / 3:
            apart = np.abs(np.arange(CELLS)[:, None] - targets)
            errors = np.minimum(apart, CELLS - apart) / (CELLS / 2)
            yield errors.max(axis=1).min(), widest / 2


@step
def disagreement_is_a_metric(rng: Generator) -> Comparisons:
    """The errors of any hypothesis against two targets add up to at least their disagreement."""
    h, first, second = rng.integers(2, size=(3, 100, 12))
    yield (first != second).sum(axis=1), (h != first).sum(axis=1) + (h != second).sum(axis=1)


@proof(
    "error-on-the-circle",
    "Section 1, the limit of Kearns and Li",
    trusts=[targets_that_share_a_law, midpoint_on_the_circle],
    printed=Case("noise above epsilon/(1 + epsilon) forces an error above epsilon", share=1),
    weaker=Case("such noise forces an error above epsilon/2", share=fmpq(1, 2)),
)
def error_on_the_circle(share: Exact) -> Attempt:
    epsilon = eta = fmpq(1, 10)
    widest = eta / (1 - eta)
    given = [eta > epsilon / (1 + epsilon), widest < fmpq(2, 3)]
    at = {"d": 2, "epsilon": epsilon, "eta": eta}
    return witness(at, given, widest / 2, at_least=share * epsilon)


@proof(
    "forced-error",
    "Section 1, the limit of Kearns and Li",
    trusts=[targets_that_share_a_law, disagreement_is_a_metric],
    stated=Case(
        "under noise above 2 epsilon/(1 + 2 epsilon), every hypothesis errs by more than epsilon "
        "on one of two targets that explain the same law",
        factor=2,
    ),
    stronger=Case("that is so above 1.9 epsilon/(1 + 1.9 epsilon)", factor=1.9),
)
def forced_error(factor: float) -> Attempt:
    epsilon, eta, apart, first, second = z3.Reals("epsilon eta disagreement error1 error2")
    hypotheses = [epsilon > 0, 2 * epsilon < 1, eta * (1 + factor * epsilon) > factor * epsilon]
    # The adversary picks the two targets as far apart as the noise allows.
    hypotheses += [eta < 1, z3.If(2 * eta <= 1, apart * (1 - eta) == eta, apart == 1)]
    return implies([*hypotheses, first + second >= apart], z3.Or(first > epsilon, second > epsilon))


@step
def hinge_at_scale_one_is_averaging(rng: Generator) -> Comparisons:
    """With tau = 1 the hinge loss is linear on the unit ball, so its minimizer there is the
    direction of the mean of y x."""
    z, w = (rows / np.linalg.norm(rows, axis=1)[:, None] for rows in rng.normal(size=(2, 200, 5)))
    best = z.mean(axis=0) / np.linalg.norm(z.mean(axis=0))
    yield np.maximum(0, 1 - z @ best).mean(), np.maximum(0, 1 - z @ w.T).mean(axis=0)


@step
def tolerance_of_averaging(rng: Generator) -> Comparisons:
    """The clean mean of y x is mu w*, where mu >= sqrt(2/(pi d)). No dirty points on the sphere
    turn the mean by more than pi epsilon if eta/(1 - eta) <= mu sin(pi epsilon)."""
    for d, epsilon in product((2, 5, 100, 10**4), (0.3, 0.01)):
        yield sqrt(2 / (pi * d)), mean_margin(d)
        odds, turns = mean_margin(d) * sin(pi * epsilon), np.linspace(0, pi, 500)
        yield np.arctan2(odds * np.sin(turns), mean_margin(d) + odds * np.cos(turns)), pi * epsilon
    x = rng.standard_normal((100_000, 5))
    yield close(np.mean(np.abs(x[:, 0]) / np.linalg.norm(x, axis=1)), mean_margin(5), within=0.02)


@proof(
    "hinge-tolerance",
    "Section 1.2, the limit of hinge loss",
    trusts=[hinge_at_scale_one_is_averaging, tolerance_of_averaging],
    printed=Case("one hinge minimization tolerates only O(epsilon^2/sqrt(d))", power=2),
    weaker=Case("it tolerates only O(epsilon/sqrt(d))", power=1),
)
def hinge_tolerance(power: int) -> Attempt:
    import sympy

    d, epsilon = sympy.symbols("d epsilon", positive=True)
    odds = sympy.sqrt(2 / (sympy.pi * d)) * sympy.sin(sympy.pi * epsilon)
    return outgrows(odds / (1 + odds), epsilon**power / sympy.sqrt(d), epsilon, 0)


@step
def sum_of_logarithms(rng: Generator) -> Comparisons:
    """The sum of ln k over k <= s is ln s!, which is at least s ln s - s. The logarithm rises."""
    for s in (1, 2, 10, 1_000):
        yield close(sum(log(k) for k in range(1, s + 1)), lgamma(s + 1))
        yield s * log(s) - s, lgamma(s + 1)
        yield log(s), log(s + 1)


@proof(
    "labels-of-all-rounds",
    "Section 1.1, item 4; Appendix C.1",
    trusts=[sum_of_logarithms],
    printed=Case("s rounds of d (d + ln(k/delta)) labels come to O(s) labels", power=0),
    weaker=Case("they come to O(s ln s) labels", power=1),
)
def labels_of_all_rounds(power: int) -> Attempt:
    import sympy

    d, s, delta = sympy.symbols("d s delta", positive=True)
    at_least = d * s * (d + sympy.log(1 / delta) + sympy.log(s) - 1)
    return outgrows(at_least, s * sympy.log(s) ** power, s, sympy.oo)


@proof(
    "labels-with-log-log",
    "Appendix C.1",
    trusts=[sum_of_logarithms],
    stated=Case(
        "by induction on s, the rounds take at most d s (d + ln s + ln(1/delta)) labels", weight=1
    ),
    stronger=Case("the same holds with 0.9 ln s", weight=0.9),
)
def labels_with_log_log(weight: float) -> Attempt:
    d, s, L, so_far, log_s, log_next = z3.Reals("d s log_1_over_delta so_far log_s log_next")
    hypotheses = [positive(d, L), s >= 0, log_s >= 0, log_next >= log_s]
    hypotheses += [so_far <= d * s * (d + weight * log_s + L)]  # with s = 0, the first round
    total = so_far + d * (d + log_next + L)
    return implies(hypotheses, total <= d * (s + 1) * (d + weight * log_next + L))
