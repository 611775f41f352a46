"""Full noise in two opposite quadrants, which turns every convex loss's minimizer."""

from halfspaces.problems.noise._flipping import Pattern, Signal
from halfspaces.problems.problem import Problem


class Attack(Pattern):
    def signal(self, problem: Problem) -> Signal:
        return lambda x1, x2: 1 - 2 * problem.eta * (x1 * x2 < 0)
