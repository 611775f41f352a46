"""The number of rounds, when Appendix D.1 shrinks by a factor M above 2."""

from math import ceil, log, tan

import numpy as np
import z3
from numpy.random import Generator

from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import implies, outgrows, positive


@step
def turning_in_the_cube(rng: Generator) -> Comparisons:
    """In a cube, turning an axis by theta <= pi/4 towards another changes the sign of a mass of
    tan(theta)/4. So c6 <= 1/4, and Appendix D.1's M = 2/(pi c6) is at least 8/pi."""
    along = (np.arange(1_000) + 0.5) / 500 - 1
    x1, x2 = np.meshgrid(along, along)
    for theta in (0.1, 0.4, 0.78):
        changed = np.mean((x1 > 0) != (x1 + tan(theta) * x2 > 0))
        yield close(changed, tan(theta) / 4, within=0.01)


@proof(
    "too-many-rounds",
    "Figures 1 and 3, with Appendix D.1",
    trusts=[turning_in_the_cube],
    printed=Case("on the cube, s = log_2(1/epsilon) gives M^s = O(1/epsilon)", counts_by_m=False),
    weaker=Case("s = log_M(1/epsilon) does", counts_by_m=True),
)
def too_many_rounds(counts_by_m: bool) -> Attempt:
    import sympy

    s, M = sympy.Symbol("s", positive=True), 8 / sympy.pi
    one_over_epsilon = M**s if counts_by_m else 2**s
    return outgrows(M**s, one_over_epsilon, s, sympy.oo)


@step
def rounding_up_to_a_power(rng: Generator) -> Comparisons:
    """If s is log_M(1/epsilon) rounded up, then M^(s-1) < 1/epsilon <= M^s."""
    for M, epsilon in zip(rng.uniform(2, 10, 100), 2 ** rng.uniform(-40, -1, 100), strict=True):
        s = ceil(log(1 / epsilon, M))
        yield M ** (s - 1), 1 / epsilon
        yield 1 / epsilon, M**s


@proof(
    "rounds-counted-by-m",
    "Figures 1 and 3, with Appendix D.1",
    trusts=[rounding_up_to_a_power],
    stated=Case("every round has M^k <= M/epsilon, and the last has M^-s <= epsilon", share=1),
    stronger=Case("every round has M^k <= 0.99 M/epsilon", share=0.99),
)
def rounds_counted_by_m(share: float) -> Attempt:
    M, epsilon, growth, last = z3.Reals("M epsilon M^k M^s")
    facts = [M >= 2, positive(epsilon, growth), growth <= last]
    facts += [last * epsilon < M, last * epsilon >= 1]
    return implies(facts, z3.And(growth * epsilon <= share * M, 1 / last <= epsilon))
