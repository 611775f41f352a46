"""Full noise on just the points that pull the vector at angle theta towards the target.

A gradient is linear in the flip rates, so no Massart adversary makes it smaller there.
"""

from halfspaces.core.schema import Positive
from halfspaces.problems.noise._flipping import Pattern, Signal, turned
from halfspaces.problems.problem import Problem


class Attack(Pattern):
    theta: Positive = 0.1

    def signal(self, problem: Problem) -> Signal:
        return lambda x1, x2: 1 - 2 * problem.eta * (turned(x1, x2, self.theta)[1] * x1 > 0)
