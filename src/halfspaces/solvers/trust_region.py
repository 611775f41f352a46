"""Local maxima of a convex quadratic z'Cz + 2g'z on the unit sphere.

They solve (lambda - C) z = g. There is the global one, with lambda above the top
eigenvalue, and at most one other, with lambda between the top two.
"""

from math import sqrt

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.solvers.compiled import dot, kernel


class TrustRegion:
    def __init__(self, c: Array, g: Array) -> None:
        values, self._basis = np.linalg.eigh(c)
        self._depths = values[-1] - values
        self._g = g @ self._basis
        # In the "hard case" g has no part along the top eigenvector. Giving it a negligible
        # one makes the two mirror-image maxima the global and the other maximum.
        negligible = 1e-12 * (abs(values[-1]) + float(np.abs(g).max())) or 1.0
        if abs(self._g[-1]) < negligible:
            self._g[-1] = negligible

    @property
    def top_eigenvector(self) -> Array:
        return self._basis[:, -1]

    def global_maximum(self) -> Array:
        shift = float((np.abs(self._g) - self._depths).max())
        return self._solution(shift)

    def other_maximum(self) -> Array:
        """The local maximum that is not global, or some unit vector if there is none."""
        return self._solution(-abs(float(self._g[-1])))

    def _solution(self, shift: float) -> Array:
        point: Array = self._basis @ _newton(self._depths, self._g, shift)
        return point


@kernel
def _newton(depths: Array, g: Array, shift: float) -> Array:
    """Solve |z| = 1 for shift = lambda - top eigenvalue, from a start with |z| >= 1.

    1/|z| is concave between poles, so the iterates move monotonically off the pole.
    """
    second = depths[-2] if len(depths) > 1 else np.inf
    z = g.copy()
    for _ in range(200):
        if shift <= -second:
            break
        square, slope = 0.0, 0.0
        for j in range(len(z)):
            z[j] = g[j] / (depths[j] + shift)
            square += z[j] ** 2
            slope += z[j] ** 2 / (depths[j] + shift)
        if square <= 1 + 1e-13 or slope * shift <= 0:
            break
        shift += (sqrt(square) - 1) * square / slope
    length = sqrt(dot(z, z))
    for j in range(len(z)):
        z[j] /= length
    return z


@kernel
def stays_below(c: Array, g: Array, level: float) -> bool:
    """True only if the quadratic is below `level` on the unit ball; False decides nothing.

    Every lambda above the top eigenvalue gives the bound lambda + g'(lambda - C)^-1 g (the
    S-lemma), for a small part of the cost of the eigenvalues. Each lambda tried leaves half
    as much room again as the second term took at the one before.
    """
    room = 1e-6 * level
    for _ in range(4):
        term = _inverse_form(c, g, level - room)
        if term < (1 - 1e-3) * room:
            return True
        room = 1.5 * term
    return False


@kernel
def _inverse_form(c: Array, g: Array, multiplier: float) -> float:
    """g'(multiplier - C)^-1 g by Cholesky's method; infinite unless that is positive definite."""
    d = len(g)
    factor, solved = np.empty((d, d)), np.empty(d)
    for i in range(d):
        for j in range(i):
            entry = -c[i, j]
            for k in range(j):
                entry -= factor[i, k] * factor[j, k]
            factor[i, j] = entry / factor[j, j]
        pivot = multiplier - c[i, i] - dot(factor[i, :i], factor[i, :i])
        if not pivot > 0:
            return np.inf
        factor[i, i] = sqrt(pivot)
        solved[i] = (g[i] - dot(factor[i, :i], solved[:i])) / factor[i, i]
    return dot(solved, solved)
