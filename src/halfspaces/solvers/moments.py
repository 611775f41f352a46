"""The squared polynomial that weights a band most against a candidate halfspace."""

from functools import cache
from itertools import combinations_with_replacement
from math import sqrt

import numpy as np
from scipy.linalg import eigh

from halfspaces.core.geometry import Array


@cache
def exponents(d: int, k: int) -> list[tuple[tuple[int, int], ...]]:
    """The (coordinate, degree) pairs of each product of total degree at most k."""
    terms = (
        term for size in range(k + 1) for term in combinations_with_replacement(range(d), size)
    )
    return [tuple((j, term.count(j)) for j in sorted(set(term))) for term in terms]


def hermite(u: Array, k: int) -> Array:
    """Every normalized Hermite product of the columns of u; one row a product."""
    single = [np.ones_like(u.T, order="C"), np.ascontiguousarray(u.T)]
    for n in range(1, k):
        single.append((single[1] * single[n] - sqrt(n) * single[n - 1]) / sqrt(n + 1))
    products = np.ones((len(exponents(u.shape[1], k)), len(u)), dtype=u.dtype)
    for row, factors in zip(products, exponents(u.shape[1], k), strict=True):
        for j, degree in factors:
            row *= single[degree][j]
    return products


def moment_matrices(features: Array, y: Array, b: Array) -> tuple[Array, Array]:
    """M = mean y b m m' and N = mean b m m'."""
    weighted = features * (b / len(b))
    return (weighted * y) @ features.T, weighted @ features.T


def least_by_eigenvalue(M: Array, N: Array) -> tuple[float, Array]:
    """The least c' M c with c' N c = 1, and that c. N gets a ridge, as it may be singular."""
    values, vectors = eigh(M, N + 1e-10 * np.trace(N) / len(N) * np.eye(len(N)))
    return float(values[0]), vectors[:, 0]


def least_by_semidefinite(M: Array, N: Array) -> tuple[float, Array]:
    """The same, as the slides' semidefinite program: its optimum has rank one."""
    import cvxpy as cp

    from halfspaces.solvers.reference import solve

    scale = np.trace(N) / len(N)
    Q = cp.Variable(M.shape, PSD=True)
    problem = cp.Problem(cp.Minimize(cp.trace(M / scale @ Q)), [cp.trace(N / scale @ Q) == 1])
    solve(problem)
    values, vectors = np.linalg.eigh(np.asarray(Q.value) / scale)
    return float(problem.value), vectors[:, -1] * sqrt(values[-1])
