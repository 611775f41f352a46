"""Tsybakov noise: flip rates may come near 1/2, on little mass.

If V(x) is uniform on [0, 1] and 1 - 2 eta(x) >= V^kappa, with kappa = (1 - alpha) / alpha, the
(alpha, A) condition holds with A = 2^(alpha / (1 - alpha)), the least that is possible.
"""

from collections.abc import Callable
from math import pi

import numpy as np

from halfspaces.core.geometry import Array, Band, rotate
from halfspaces.core.schema import Share
from halfspaces.problems.marginals._spherical import Spherical
from halfspaces.problems.noise._flipping import Flipping, Pattern
from halfspaces.problems.problem import Problem

SLACK = 1.01  # covers the interpolation of a distribution function


class Noise(Flipping):
    """No rate bounds these flips: eta is only what a learner that needs one is told."""

    usual_attack = "ramp"


class Generator(Pattern):
    alpha: Share = 0.75

    @property
    def kappa(self) -> float:
        return (1 - self.alpha) / self.alpha


def sweep(x1: Array, x2: Array) -> Array:
    """psi: the vector at angle theta from the target errs exactly where psi < theta."""
    return np.arctan2(np.abs(x1), np.where(x1 < 0, x2, -x2))


def by_angle(problem: Problem) -> Callable[[Array], Array]:
    """The distribution function of psi."""
    if isinstance(problem.marginal, Spherical):
        return lambda psi: psi / pi
    grid = np.concatenate([[0], np.geomspace(1e-3, 0.1, 4), np.linspace(0.2, pi - 0.1, 24), [pi]])
    masses = [problem.error(rotate(problem.target, problem.side, psi)) for psi in grid[1:-1]]
    return lambda psi: np.minimum(SLACK * np.interp(psi, grid, [0, *masses, 1]), 1)


def by_margin(problem: Problem, theta: float) -> Callable[[Array], Array]:
    """The distribution function of the distance from the boundary at angle theta."""
    normal = rotate(problem.target, problem.side, theta)
    grid = np.concatenate([[1e-3, 0.02], np.arange(0.1, 4, 0.1), [6, 12]])
    masses = [problem.marginal.band_mass(Band(normal, width)) for width in grid]
    return lambda b: np.minimum(SLACK * np.interp(np.abs(b), [0, *grid], [0, *masses]), 1)
