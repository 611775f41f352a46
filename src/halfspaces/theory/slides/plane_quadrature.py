"""Integrals over the plane of the target and a vector w at angle theta from it.

b is the coordinate along w, and a the one across it, towards the target. Gauss-Legendre panels
break wherever a label or a flip rate can jump, so the rule converges as on a smooth integrand.
"""

from dataclasses import dataclass
from math import cos, pi, sin, tan

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.problems.marginals.gaussian import Marginal
from halfspaces.problems.noise._flipping import Pattern, Signal
from halfspaces.problems.problem import Problem

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(12)
_HALF = np.array([0.5, 1, 2, 3, 4, 6, 8, 11, 14])
EDGES = np.concatenate([-_HALF[::-1], [0], _HALF])


@dataclass(frozen=True)
class Nodes:
    b: Array
    a: Array
    x1: Array  # the coordinate along the target
    x2: Array  # and the one across it
    area: Array

    @property
    def gaussian(self) -> Array:
        """The standard Gaussian's mass at each node."""
        return np.asarray(self.area * np.exp(-(self.a**2 + self.b**2) / 2) / (2 * pi))

    def labels(self, signal: Signal) -> Array:
        """The mean label E[y | x] at each node."""
        return np.asarray(np.sign(self.x1) * signal(self.x1, self.x2))


def nodes(theta: float, b_edges: Array) -> Nodes:
    b, heights = (column[:, None] for column in _panels(b_edges))
    axes = np.hstack([-b / tan(theta), b * tan(theta)]).clip(EDGES[0], EDGES[-1])
    a, widths = _panels(np.sort(np.hstack([axes, np.tile(EDGES, (len(b), 1))])))
    a, b, area = (array.ravel() for array in np.broadcast_arrays(a, b, widths * heights))
    return Nodes(b, a, b * cos(theta) + a * sin(theta), b * sin(theta) - a * cos(theta), area)


def around_the_boundary(theta: float, sigma: float) -> Nodes:
    """Nodes for an integrand that falls as exp(-|b| / sigma)."""
    half = np.append(sigma * 2.0 ** np.arange(-4, 6), _HALF)
    half = np.unique(half.clip(max=min(32 * sigma, EDGES[-1])))
    return nodes(theta, np.concatenate([-half[::-1], [0], half]))


def gaussian_signal(pattern: Pattern, eta: float = 0) -> Signal:
    """1 - 2 eta(x) of a pattern of noise, on Gaussian data."""
    target, side, *_ = np.eye(4)
    return pattern.signal(Problem(Marginal(4), target, side, epsilon=0, eta=eta))


def _panels(edges: Array) -> tuple[Array, Array]:
    half = np.diff(edges)[..., None] / 2
    shape = (*edges.shape[:-1], -1)
    points = edges[..., :-1, None] + half * (1 + _NODES)
    return points.reshape(shape), (half * _WEIGHTS).reshape(shape)
