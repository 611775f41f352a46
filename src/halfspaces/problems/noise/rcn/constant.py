"""The only pattern that this model allows."""

import numpy as np

from halfspaces.problems.noise._flipping import Pattern, Signal
from halfspaces.problems.problem import Problem


class Attack(Pattern):
    def signal(self, problem: Problem) -> Signal:
        return lambda x1, x2: np.full(np.shape(x1), 1 - 2 * problem.eta)
