"""The floors, against closed forms, a linear program, a real minimizer and the measurements."""

from math import erf, pi, sqrt

import numpy as np
import pytest
from helpers import run_cell
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from halfspaces.benchmark.released import RELEASED
from halfspaces.core.geometry import Band, angle, unit
from halfspaces.problems.marginals.gaussian import Marginal
from halfspaces.solvers.hinge import minimize_hinge
from halfspaces.solvers.lens import Lens
from halfspaces.theory.paper.floors import floors
from halfspaces.theory.paper.least_noise import Round, least_flips, least_unfiltered_points

LAST = Round(None, b=0.044, r=0.063, tau=0.022, cap=0.006)  # about the last round at epsilon = 0.01
U = np.array([1.0, 0, 0])


def near(x, y=0):
    return unit(np.array([1, x, y]))


def need(least, target, v):
    return least(LAST, target[None, None], v[None, None]).item()


@given(st.floats(0.01, 0.05))
def test_the_malicious_bound_has_its_closed_form(c):
    """From the target itself, in a thin Gaussian band, F / c is the mean of phi((tau - t) / c)."""
    t = (np.arange(4_000) + 0.5) / 4_000 * LAST.b
    F = np.mean(np.exp(-(((LAST.tau - t) / c) ** 2) / 2)) / sqrt(2 * pi)
    clean, alpha = LAST.r**2 + LAST.b**2 / 3, np.linspace(0, 1, 100_001)
    alpha = alpha[np.sqrt(alpha * (LAST.cap - (1 - alpha) * clean)) / LAST.r >= (1 - alpha) * F][0]
    mass = erf(LAST.b / sqrt(2))
    expected = alpha * mass / (1 - alpha + alpha * mass)
    assert need(least_unfiltered_points, U, near(c)) == pytest.approx(expected, rel=0.05)


@pytest.mark.parametrize(("target", "v"), [(U, near(0.031)), (near(0.015), near(0.04, 0.02))])
def test_the_least_flips_solve_their_linear_program_and_move_a_real_minimizer(target, v, rng):
    x, _ = Marginal(3).in_band(40_000, Band(U, LAST.b), rng)
    y = np.sign(x @ target)
    z, delta = y[:, None] * x, target - v

    def slope(z):  # of each point's hinge loss, from v towards the target
        return -(z @ delta) * (z @ v < LAST.tau)

    change = slope(-z) - slope(z)
    useful = np.flatnonzero(change > 0)
    flips = linprog(np.ones(len(useful)), [-change[useful]], [slope(z).sum()], bounds=(0, 1))
    assert need(least_flips, target, v) == pytest.approx(LAST.mass * flips.fun / len(x), rel=0.04)

    # A fifth fewer of those flips must leave the minimizer short of v.
    order = useful[np.argsort(-change[useful])]
    errors = []
    for share in (0.8, 1.25):
        noisy = y.copy()
        noisy[order[: int(share * flips.fun)]] *= -1
        found = minimize_hinge(
            x, noisy, np.full(len(x), 1 / len(x)), Lens(U, LAST.r), LAST.tau, 1e-4
        )
        errors.append(angle(unit(found.v), target) / angle(v, target))
    assert errors[0] < 0.97 < errors[1]


def test_a_finer_grid_does_not_go_under_the_floor_given():
    coarse, fine = (floors("gaussian", "malicious", 5, 1e-4, RELEASED, n) for n in (1, 2))
    assert coarse["stealth_floor"] < fine["stealth_floor"] / 0.95 < 1.15 * coarse["stealth_floor"]


def test_there_is_no_floor_where_the_argument_fails():
    assert floors("laplace", "label", 5, 0.01, RELEASED) == {}
    assert floors("sphere", "malicious", 5, 0.01, RELEASED | {"c": 0.5}) == {}  # clean data fail
    assert floors("sphere", "label", 5, 0.01, RELEASED | {"c2": 0.3}) == {}  # the ball loses w*


@pytest.mark.parametrize("marginal", ["sphere", "gaussian"])
@pytest.mark.parametrize(("noise", "column"), [("label", "floor"), ("malicious", "stealth_floor")])
def test_no_floor_is_above_a_measured_ceiling(config, marginal, noise, column):
    problem = {"marginal": marginal, "noise": noise, "d": 10, "epsilon": 0.01, "sharp": True}
    (row,) = run_cell("tolerance", config, learner="abl", **problem)["tolerance"]
    assert 0.001 < row[column] < row["high"]
