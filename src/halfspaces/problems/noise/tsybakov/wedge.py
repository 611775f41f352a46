"""The ramp, kept only where the vector at angle theta errs."""

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Positive
from halfspaces.problems.noise._flipping import Signal
from halfspaces.problems.noise.tsybakov import Generator, by_angle, sweep
from halfspaces.problems.problem import Problem


class Attack(Generator):
    theta: Positive = 0.4

    def signal(self, problem: Problem) -> Signal:
        V = by_angle(problem)

        def signal(x1: Array, x2: Array) -> Array:
            psi = sweep(x1, x2)
            return np.where(psi < self.theta, V(psi) ** self.kappa, 1)

        return signal
