"""Noise symmetric in the margin. Plain averaging solves it, so it is only a control."""

from halfspaces.problems.noise._flipping import Signal
from halfspaces.problems.noise.tsybakov import Generator, by_margin
from halfspaces.problems.problem import Problem


class Attack(Generator):
    def signal(self, problem: Problem) -> Signal:
        V = by_margin(problem, 0)
        return lambda x1, x2: V(x1) ** self.kappa
