"""Local maxima of a convex quadratic z'Cz + 2g'z on the unit sphere.

They solve (lambda - C) z = g. There is the global one, with lambda above the top
eigenvalue, and at most one other, with lambda between the top two.
"""

from math import sqrt

import numpy as np

from halfspaces.core.geometry import Array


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
        return self._newton(shift)

    def other_maximum(self) -> Array:
        """The local maximum that is not global, or some unit vector if there is none."""
        return self._newton(-abs(float(self._g[-1])))

    def _newton(self, shift: float) -> Array:
        """Solve |z| = 1 for shift = lambda - top eigenvalue, from a start with |z| >= 1.

        1/|z| is concave between poles, so the iterates move monotonically off the pole.
        """
        second = self._depths[-2] if len(self._depths) > 1 else np.inf
        z = self._g
        for _ in range(200):
            if shift <= -second:
                break
            distances = self._depths + shift
            z = self._g / distances
            square, slope = float(z @ z), float(z @ (z / distances))
            if square <= 1 + 1e-13 or slope * shift <= 0:
                break
            shift += (sqrt(square) - 1) * square / slope
        point: Array = self._basis @ (z / np.linalg.norm(z))
        return point
