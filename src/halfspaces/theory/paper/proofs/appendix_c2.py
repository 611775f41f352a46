"""Appendix C.2: second moments in a band, and what outlier removal needs."""

from itertools import product
from math import ceil, log, sqrt

import numpy as np
import z3
from flint import fmpq
from numpy.random import Generator
from scipy.special import bdtrc

from halfspaces.theory import closed_forms as exact
from halfspaces.theory.paper.proofs._steps import chernoff_bound
from halfspaces.theory.proof import Attempt, Case, Comparisons, close, proof, step
from halfspaces.theory.provers import Exact, every, implies, outgrows, positive, witness


@step
def moment_in_the_plane(rng: Generator) -> Comparisons:
    """If a has the parts a1 along the band's normal and a2 across it, then by symmetry
    E (a . x)^2 = a1^2 m + a2^2 (1 - m)/(d - 1), where m = E (u . x)^2 is at most gamma^2."""
    for d, gamma in product((2, 4, 10), (0.2, 1)):
        x, a = rng.standard_normal((100_000, d)), rng.standard_normal(d)
        x /= np.linalg.norm(x, axis=1, keepdims=True)
        m = exact.in_band_second_moment(d, gamma)
        formula = a[0] ** 2 * m + a[1:] @ a[1:] * (1 - m) / (d - 1)
        yield close(np.mean((x[np.abs(x[:, 0]) <= gamma] @ a) ** 2), formula, within=0.06)
        yield m, gamma**2


@proof(
    "in-band-moment",
    "Lemma C.2; Theorem 3.1",
    trusts=[moment_in_the_plane],
    stated=Case("E (a . x)^2 <= r^2/(d - 1) + gamma^2, for all d, r, gamma and a", less=1, power=1),
    stronger=Case("E (a . x)^2 <= r^2/d + gamma^2", less=0, power=1),
    squared=Case("E (a . x)^2 <= (r^2/(d - 1) + gamma^2)^2", less=1, power=2),
)
def in_band_moment(less: int, power: int) -> Attempt:
    d, r, gamma, m, a1, a2 = z3.Reals("d r gamma m a1 a2")
    hypotheses = [d >= 2, positive(r, gamma), m >= 0, m <= gamma**2]
    hypotheses += [(a1 - 1) ** 2 + a2**2 <= r**2, a1**2 + a2**2 <= 1]
    moment = a1**2 * m + a2**2 * (1 - m) / (d - 1)
    return implies(hypotheses, moment <= (r**2 / (d - less) + gamma**2) ** power)


@step
def enough_dirty_points(rng: Generator) -> Comparisons:
    """If n > 1/eta, then with probability above 1/4 at least a share eta of n points is dirty."""
    for eta, n in product((0.05, 0.2), (21, 100, 1_001, 10**6)):
        yield 1 / 4, bdtrc(ceil(eta * n - 1e-9) - 1, n, eta)


@step
def weight_left_on_one_point(rng: Generator) -> Comparisons:
    """Let those points all be one unit x orthogonal to u. Weights that keep 1 - xi leave eta - xi
    on it, and some unit w within r of u has (w . x)^2 = r^2 (1 - r^2/4)."""
    for r in (1e-3, 0.1, 1):
        w = np.array([1 - r**2 / 2, r * sqrt(1 - r**2 / 4)])
        yield close(np.linalg.norm(w), 1)
        yield close(np.linalg.norm(w - [1, 0]), r)
    q = rng.random((100, 50)) ** 0.1
    yield 10 / 50 - (1 - q.mean(axis=1)), q[:, :10].sum(axis=1) / 50


@proof(
    "unavoidable-moment",
    "Theorem C.1",
    trusts=[enough_dirty_points, weight_left_on_one_point],
    printed=Case("weights that keep 1 - xi can meet Eq. 4 whenever eta < 1/4", xi=fmpq(1, 100)),
    weaker=Case("they can if xi > 2 eta", xi=fmpq(41, 100)),
)
def unavoidable_moment(xi: Exact) -> Attempt:
    d, r, gamma, eta = 100, fmpq(1, 10), fmpq(1, 100), fmpq(1, 5)
    at = {"d": d, "r": r, "gamma": gamma, "eta": eta, "xi": xi}
    moment = max(eta - xi, 0) * r**2 * (1 - r**2 / 4)
    return witness(at, [eta < fmpq(1, 4)], moment, at_most=2 * (r**2 / (d - 1) + gamma**2))


@proof(
    "unavoidable-moment-in-high-dimension",
    "Theorem 3.4",
    trusts=[enough_dirty_points, weight_left_on_one_point],
    printed=Case("some constant c makes Figure 2 feasible whenever eta < 1/4", percent=1),
    weaker=Case("some constant does if xi > 2 eta", percent=41),
)
def unavoidable_moment_in_high_dimension(percent: int) -> Attempt:
    import sympy

    d = sympy.Symbol("d", positive=True)
    r, eta, xi = sympy.Rational(1, 10), sympy.Rational(1, 5), sympy.Rational(percent, 100)
    gamma = r / sympy.sqrt(d)
    moment = max(eta - xi, 0) * r**2 * (1 - r**2 / 4)
    return outgrows(moment, r**2 / (d - 1) + gamma**2, d, sympy.oo)


@proof(
    "draws-in-delta",
    "Theorems 3.1, 4.2, C.1 and D.1",
    trusts=[],
    printed=Case("1/delta is at most a polynomial in L = ln(1/delta)", in_logarithm=True),
    weaker=Case("it is at most a polynomial in 1/delta", in_logarithm=False),
)
def draws_in_delta(in_logarithm: bool) -> Attempt:
    import sympy

    L, degree = sympy.symbols("L degree", positive=True)
    polynomial = L**degree if in_logarithm else sympy.exp(2 * L)
    return outgrows(sympy.exp(L), polynomial, L, sympy.oo)


@step
def logarithm_below_the_root(rng: Generator) -> Comparisons:
    """For every n >= 1, ln n <= sqrt(n)."""
    for n in (*range(1, 50), 10**4, 10**12):
        yield log(n), sqrt(n)


@proof(
    "draws-that-suffice",
    "Theorem C.1",
    trusts=[chernoff_bound, logarithm_below_the_root],
    stated=Case(
        "with L = ln(1/delta), n >= 8 L/xi keeps the dirty share below xi > 2 eta, and "
        "sqrt(n) >= C d (1 + L) (d + L)/z^4 keeps Lemma C.3's deviation below z^2",
        draws=8,
    ),
    stronger=Case("n >= 7 L/xi does the first", draws=7),
)
def draws_that_suffice(draws: int) -> Attempt:
    n, L, xi, eta, e = z3.Reals("n L xi eta e")
    few = [positive(L, eta), xi > 2 * eta, n * xi >= draws * L, e > 2.718, e < 2.719]
    C, d, z4, root, log_n = z3.Reals("C d z^4 sqrt_n log_n")
    many = [positive(C, d, L, z4), root >= 1, log_n <= root]
    many += [root * z4 >= C * d * (1 + L) * (d + L)]
    return every(
        implies(few, (e - 1) * eta * n - xi * n <= -L),
        implies(many, C * d * (log_n + L) * (d + L) <= z4 * root**2),
    )
