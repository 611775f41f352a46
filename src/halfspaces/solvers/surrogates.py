"""The convex surrogates, as functions of the margin m = y w . x, and their minimizers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from halfspaces.core.geometry import Array, unit
from halfspaces.core.learning import Stalled
from halfspaces.solvers.hinge import minimize_hinge
from halfspaces.solvers.leaky_relu import minimize_leaky_relu
from halfspaces.solvers.lens import Lens

LOSSES = ("hinge", "logistic", "squared", "exponential", "leaky-relu")
MOST_ROWS = 2_000  # for cvxpy; above it, first-order methods find the same minimizers
HINGE_RADIUS = 10  # of the ball that those search; on isotropic noisy data |w| is about 1
SMOOTH: dict[str, Callable[[Array], tuple[Array, Array]]] = {  # each loss and its slope
    "logistic": lambda m: (np.logaddexp(0, -m), -expit(-m)),
    "squared": lambda m: ((1 - m) ** 2, 2 * (m - 1)),
    "exponential": lambda m: (np.exp(-m), -np.exp(-m)),
}


def values(loss: str, m: Array, leak: float) -> Array:
    if loss in SMOOTH:
        return SMOOTH[loss](m)[0]
    return np.maximum(1 - m, 0) if loss == "hinge" else np.maximum(-leak * m, (leak - 1) * m)


def minimize_surrogate(loss: str, z: Array, p: Array, leak: float) -> Array:
    solve = by_first_order if len(z) > MOST_ROWS else lambda *problem: by_cvxpy(*problem)[0]
    return solve(loss, z, p, leak)


def by_cvxpy(
    loss: str, z: Array, p: Array, leak: float, ball: bool = False, right_on: Array | None = None
) -> tuple[Array, float]:
    """The minimizer and its loss; among the w with w . right_on >= 0, if that is given."""
    import cvxpy as cp

    from halfspaces.solvers.reference import solve

    w = cp.Variable(z.shape[1])
    m = z @ w
    losses: dict[str, Callable[[], Any]] = {
        "hinge": lambda: p @ cp.pos(1 - m),
        "logistic": lambda: p @ cp.logistic(-m),
        "squared": lambda: cp.sum_squares(cp.multiply(np.sqrt(p), 1 - m)),
        "exponential": lambda: p @ cp.exp(-m),
        "leaky-relu": lambda: (1 - 2 * leak) * p @ cp.pos(-m) - leak * (p @ z) @ w,
    }
    constraints = [cp.norm(w) <= 1] if ball or loss == "leaky-relu" else []
    constraints += [] if right_on is None else [right_on @ w >= 0]
    problem = cp.Problem(cp.Minimize(losses[loss]()), constraints)
    solve(problem)
    return np.asarray(w.value), float(problem.value)


def by_first_order(loss: str, z: Array, p: Array, leak: float) -> Array:
    if loss == "leaky-relu":
        found = minimize_leaky_relu(z, p, leak, accuracy=1e-5)
        return np.zeros(z.shape[1]) if found is None else found
    if loss == "hinge":
        ball = Lens(unit(p @ z), r=2)
        return HINGE_RADIUS * minimize_hinge(z, np.ones(len(z)), p, ball, 1 / HINGE_RADIUS, 1e-4).v

    def objective(w: Array) -> tuple[float, Array]:
        value, slope = SMOOTH[loss](z @ w)
        return float(p @ value), (p * slope) @ z

    solved = minimize(objective, np.zeros(z.shape[1]), jac=True, method="L-BFGS-B", tol=1e-10)
    if np.linalg.norm(solved.jac) > 1e-4:
        raise Stalled(f"the {loss} loss: {solved.message}")
    return np.asarray(solved.x)
