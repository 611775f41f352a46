"""The same problems in plain cvxpy: slow, short, and sharing no search with the solvers."""

from typing import Any

import cvxpy as cp
import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Stalled
from halfspaces.solvers.hinge import Minimizer, shortfalls
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.separation import Moments, worst_direction


def minimize_hinge(
    x: Array, y: Array, p: Array, lens: Lens, tau: float, accuracy: float
) -> Minimizer:
    # Clarabel's own gap is that of a slightly infeasible point, so it is asked for more.
    found = hinge_by_clarabel(x, y, p, lens, tau, accuracy / 100)
    if found.gap > accuracy:
        raise Stalled(f"Clarabel's gap is {found.gap:.2g}")
    return found


def hinge_by_clarabel(
    x: Array, y: Array, p: Array, lens: Lens, tau: float, tolerance: float
) -> Minimizer:
    c, a = shortfalls(x, y, lens, tau)
    z, loss = cp.Variable(x.shape[1]), cp.Variable(len(x), nonneg=True)
    hinge = loss >= c - a @ z
    two_balls = [cp.norm(z) <= 1, 2 * z[0] + lens.r * cp.sum_squares(z) <= 0]
    problem = cp.Problem(cp.Minimize(p @ loss), [hinge, *two_balls])
    solve(problem, tol_gap_abs=tolerance, tol_gap_rel=1e-12, tol_feas=tolerance)
    best, slopes = lens.project(np.asarray(z.value)), np.clip(hinge.dual_value, 0, p)
    value = float(p @ np.maximum(c - a @ best, 0))
    gap = value - float(slopes @ c) + lens.support(slopes @ a)
    return Minimizer(lens.point(best), value, gap, problem.solver_stats.num_iters or 0)


def largest_second_moment(x: Array, q: Array, lens: Lens) -> float:
    """The separation oracle's value, as a semidefinite program."""
    cap = cp.Variable()
    solve(cp.Problem(cp.Minimize(cap), _capped(lens.coordinates(x), q, lens.r, cap)))
    return float(np.asarray(cap.value)) * lens.r**2


def remove_outliers(x: Array, lens: Lens, cap: float, xi: float, suspect: Array) -> Array:
    """The feasible q that keeps the most weight, as one semidefinite program."""
    rows = lens.coordinates(x) * (1 - suspect)[:, None]
    weights = cp.Variable(len(x), nonneg=True)
    constraints = [weights <= 1, *_capped(rows, weights, lens.r, (1 - 1e-5) * cap / lens.r**2)]
    solve(cp.Problem(cp.Maximize(cp.mean(weights)), constraints))
    q: Array = np.clip(np.asarray(weights.value), 0, 1 - suspect)
    if q.mean() < 1 - xi:
        raise Infeasible(f"at most {q.mean():.3f} of the weight can be kept")
    if worst_direction(Moments.of(rows, q, lens.r), lens, ignore_below=cap) is not None:
        raise Stalled("Clarabel's weights break constraint (c)")
    return q


def _capped(rows: Array, q: Any, r: float, cap: Any) -> list[Any]:
    """Constraints equivalent to: mean q (w . x / r)^2 <= cap for every w in the lens.

    The plane of the rim splits the lens into two pieces, each a cone |K[1:] h| <= K[0] h
    with one linear cut, in homogeneous coordinates h. A quadratic is non-negative on such
    a piece exactly when it dominates a multiple of the cone's form plus the product of the
    cut with a member of the dual cone (Sturm and Zhang, as cited by the paper).
    """
    n, d = rows.shape
    one, first, *_ = identity = np.eye(d + 1)
    # Below the plane h = (1, z). Above it h = (1, -2 z[0] / r, z[1:]), to stay well scaled.
    rest = one - r**2 / 4 * first
    pieces = [
        (1.0, identity, -first - r / 2 * one),
        (-r / 2, np.vstack([first + rest, first - rest, 2 * identity[2:]]), one - first),
    ]
    constraints = []
    for stretch, cone, cut in pieces:
        margins = np.column_stack([rows[:, 0] / r, stretch * rows[:, 0], rows[:, 1:]])
        products = np.einsum("ij,ik->jki", margins, margins).reshape(-1, n)
        moments = cp.reshape(products @ q / n, (d + 1, d + 1), order="C")
        multiple, dual = cp.Variable(nonneg=True), cp.Variable(d + 1)
        form = np.outer(cone[0], cone[0]) - cone[1:].T @ cone[1:]
        slack = cap * np.outer(one, one) - moments - multiple * form - cp.outer(cut, dual @ cone)
        constraints += [slack + slack.T >> 0, cp.norm(dual[1:]) <= dual[0]]
    return constraints


def solve(problem: cp.Problem, **options: float) -> None:
    try:
        problem.solve(solver=cp.CLARABEL, max_threads=1, **options)
    except cp.SolverError as error:
        raise Stalled(str(error)) from error
    if problem.status not in (cp.OPTIMAL, cp.OPTIMAL_INACCURATE):
        raise Stalled(f"Clarabel ended as {problem.status}")
