"""Noise that is total on one side of the target's boundary, and fades through half a turn."""

from halfspaces.problems.noise._flipping import Signal
from halfspaces.problems.noise.tsybakov import Generator, by_angle, sweep
from halfspaces.problems.problem import Problem


class Attack(Generator):
    def signal(self, problem: Problem) -> Signal:
        V = by_angle(problem)
        return lambda x1, x2: V(sweep(x1, x2)) ** self.kappa
