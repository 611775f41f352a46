"""Near a false boundary at angle theta, silences the points that pull towards the target."""

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Positive
from halfspaces.problems.noise._flipping import Signal, turned
from halfspaces.problems.noise.tsybakov import Generator, by_margin
from halfspaces.problems.problem import Problem


class Attack(Generator):
    theta: Positive = 0.6

    def signal(self, problem: Problem) -> Signal:
        V = by_margin(problem, self.theta)

        def signal(x1: Array, x2: Array) -> Array:
            b, a = turned(x1, x2, self.theta)
            return np.where(a * x1 > 0, V(b) ** self.kappa, 1)

        return signal
