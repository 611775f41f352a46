"""Labels that follow another halfspace, whose error is eta."""

from math import pi

from halfspaces.core.geometry import classify, rotate
from halfspaces.problems.noise.label import BUDGET, LabelAttack, Region
from halfspaces.problems.problem import Problem


class Attack(LabelAttack):
    def region(self, problem: Problem) -> Region:
        mass = BUDGET * problem.eta
        theta = pi * mass
        for _ in range(20):  # the error is nearly proportional to the angle
            other = rotate(problem.target, problem.side, theta)
            shortfall = mass / problem.error(other)
            if abs(shortfall - 1) < 1e-3:
                break
            theta *= shortfall
        return lambda x: classify(other, x) != classify(problem.target, x)
