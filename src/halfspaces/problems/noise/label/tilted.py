"""Flips in two tilted slabs, which follow the boundary of the hypothesis that is meant to fail.

Write p = |w* . x| / epsilon and q = -y (v . x). Flipping x pulls the hinge minimizer along v in
proportion to q, and twice as hard within tau of that minimizer's own boundary, which in these
coordinates is a line of slope about pi. So a point's worth is q times the weights of the slabs

    low + low_slope |q| < p < high + high_slope |q|

that it lies in, and the points of most worth are flipped until eta is spent. A slab of negative
weight pulls the other way, which an earlier and wider band can feel. The set is a union of cells
of a grid in (p, q), whose masses are computed.
"""

from functools import lru_cache
from typing import ClassVar

import numpy as np

from halfspaces.core.geometry import Array, Mask
from halfspaces.core.schema import Number
from halfspaces.problems.families import Family, searched
from halfspaces.problems.marginals._base import Distribution
from halfspaces.problems.marginals._spherical import Spherical
from halfspaces.problems.noise.label import BUDGET, LabelAttack, Region
from halfspaces.problems.problem import Problem

Q_EDGES = np.linspace(-5, 5, 126)  # a cell more lies beyond each end
Q = np.concatenate([[-5.2], (Q_EDGES[1:] + Q_EDGES[:-1]) / 2, [5.2]])


class Attack(LabelAttack, Family):
    against = ("active", "passive")
    starts: ClassVar = [{}, {"outer_weight": -0.5, "outer_low": 5, "outer_high": 10}]

    low: Number = searched(-2, -8, 4)
    high: Number = searched(2, -4, 12)
    low_slope: Number = searched(2, -2, 6)
    high_slope: Number = searched(2.5, -2, 6)
    outer_low: Number = searched(-4, -8, 12)
    outer_high: Number = searched(5, -4, 20)
    outer_low_slope: Number = searched(0.5, -2, 6)
    outer_high_slope: Number = searched(0.5, -2, 6)
    outer_weight: Number = searched(0.8, -2, 2)
    elsewhere: Number = searched(0.02, 0.001, 10, logarithmic=True)  # the weight of every point

    def region(self, problem: Problem) -> Region:
        target, v = problem.target, problem.side
        edges, masses = _cells(problem.marginal, problem.epsilon, *_plane(problem))
        worth = self._worth((edges - np.diff(edges, prepend=0) / 2)[:, None] / problem.epsilon)
        budget = BUDGET * problem.eta
        useful = np.flatnonzero((worth > 0) & (masses < budget / 10))
        best_first = useful[np.argsort(-worth.flat[useful], kind="stable")]
        chosen = np.zeros((len(edges) + 1, len(Q)), dtype=bool)
        chosen.flat[best_first[np.cumsum(masses.flat[best_first]) <= budget]] = True

        def flipped(x: Array) -> Mask:
            margins = x @ target
            q = np.where(margins >= 0, -1, 1) * (x @ v)
            return chosen[np.searchsorted(edges, np.abs(margins)), np.searchsorted(Q_EDGES, q)]

        return flipped

    def _worth(self, p: Array) -> Array:
        size = np.abs(Q)
        inner = (self.low + self.low_slope * size < p) & (p < self.high + self.high_slope * size)
        above = self.outer_low + self.outer_low_slope * size < p
        outer = above & (p < self.outer_high + self.outer_high_slope * size)
        return np.asarray(Q * (inner + self.outer_weight * outer + self.elsewhere))


def _plane(problem: Problem) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The target and the side, as a key. On a spherical marginal any pair gives the same masses."""
    target, side = problem.target, problem.side
    if isinstance(problem.marginal, Spherical):
        target, side = np.eye(2, problem.marginal.d)
    return tuple(target), tuple(side)


@lru_cache(maxsize=256)
def _cells(
    marginal: Distribution, epsilon: float, target: tuple[float, ...], side: tuple[float, ...]
) -> tuple[Array, Array]:
    """The outer edge in |w* . x| of each row of cells, and the mass of each cell."""
    end = min(marginal.radius or 8, 8) * (1 - 1e-9)
    fine = np.linspace(0, min(16 * epsilon, end / 2), 101)[1:]
    edges = np.concatenate([fine, np.geomspace(fine[-1], end, 25)[1:]])
    cuts = np.concatenate([[-10], Q_EDGES])
    above = marginal.slab_masses(np.array(target), edges, np.array(side), cuts)
    masses = -np.diff(np.diff(above, axis=0, prepend=0), axis=1, append=0)
    return edges, np.maximum(masses, 0)
