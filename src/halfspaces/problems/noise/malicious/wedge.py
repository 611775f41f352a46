"""Clean-looking points from a wedge at the target's boundary, with the wrong label.

With `width` 1 this is Kearns and Li's indistinguishable pair: on a rotation-invariant
marginal, the targets at the two sides of the wedge give the same law of examples.
"""

from math import pi, sin
from typing import Annotated

import numpy as np
from pydantic import Field

from halfspaces.core.geometry import Array, Band, classify, rotate
from halfspaces.core.schema import Number
from halfspaces.problems.noise.malicious import MaliciousAttack, View

LONGEST = 8  # the wedge is cut off at this distance from the origin


class Attack(MaliciousAttack):
    width: Annotated[Number, Field(ge=0.1, le=10)] = 1  # its angle over pi eta / (1 - eta)

    def points(self, view: View) -> Array:
        problem = view.problem
        theta = min(self.width * pi * problem.eta / (1 - problem.eta), pi / 2)
        other = rotate(problem.target, problem.side, theta)
        around = Band(problem.target, LONGEST * sin(theta))
        found = np.empty((0, len(other)))
        while len(found) < view.count:
            x, _ = problem.marginal.in_band(12 * (view.count - len(found)), around, view.rng)
            y = classify(other, x)
            wrong = y != classify(problem.target, x)
            found = np.concatenate([found, y[wrong, None] * x[wrong]])
        return found[: view.count]
