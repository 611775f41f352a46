"""Figure 2's separation oracle: the largest weighted second moment over two balls.

A convex quadratic peaks on the boundary of the lens: at a local maximum of one of the two
spheres, or on their rim. These are few, so listing them finds the maximum exactly.
"""

from dataclasses import dataclass

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.solvers.lens import Lens
from halfspaces.solvers.trust_region import TrustRegion


@dataclass(frozen=True)
class Moments:
    """(1/|S|) sum q(x) (w . x)^2 as a function of z, from rows in the lens's basis."""

    matrix: Array
    r: float

    @classmethod
    def of(cls, rows: Array, q: Array, r: float) -> "Moments":
        weighted = rows if q.min() == 1 else rows * np.sqrt(q)[:, None]
        return cls(weighted.T @ weighted / len(rows), r)

    def at(self, z: Array) -> float:
        w = self.r * z
        w[0] += 1
        return float(w @ self.matrix @ w)


def worst_direction(moments: Moments, lens: Lens, ignore_below: float = 0.0) -> Array | None:
    """The z that maximizes the second moment; None if that is at most `ignore_below`."""
    c, r = moments.matrix, lens.r
    ball = TrustRegion(c, c[0] / r)
    peak = ball.global_maximum()
    if moments.at(peak) <= ignore_below:  # the ball contains the lens
        return None

    candidates = [peak, ball.other_maximum()]
    for w in (ball.top_eigenvector, -ball.top_eigenvector):  # the maxima of the unit sphere
        candidates.append((w - np.eye(1, len(w))[0]) / r)
    if lens.rim > 0:
        rim = TrustRegion(c[1:, 1:] * lens.rim, c[0, 1:] * (1 / r - r / 2))
        candidates.append(np.concatenate([[-r / 2], lens.rim * rim.global_maximum()]))
    worst = max((lens.project(z) for z in candidates), key=moments.at)
    return worst if moments.at(worst) > ignore_below else None
