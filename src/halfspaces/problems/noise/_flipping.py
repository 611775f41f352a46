"""Noise that flips each label independently, at a rate that depends on the point."""

from abc import abstractmethod
from collections.abc import Callable

import numpy as np

from halfspaces.core.geometry import Array, Band, classify
from halfspaces.core.oracle import Batch
from halfspaces.core.schema import Schema
from halfspaces.problems.problem import NoisySource, Problem

# s = 1 - 2 eta(x), from x1 along the target and x2 along the problem's side.
Signal = Callable[[Array, Array], Array]


class Pattern(Schema):
    @abstractmethod
    def signal(self, problem: Problem) -> Signal: ...


class Flipping(NoisySource):
    bounds_flip_rates = True

    def __init__(self, problem: Problem, attack: Pattern, rng: np.random.Generator) -> None:
        super().__init__(problem, rng)
        self.signal = attack.signal(problem)

    @staticmethod
    def limit(epsilon: float) -> float:
        return 1 / 2

    def draw(self, n: int, band: Band | None) -> Batch:
        problem = self.problem
        x, waits = problem.marginal.in_band(n, band, self.rng)
        signal = self.signal(x @ problem.target, x @ problem.side)
        self.dirty = 2 * self.rng.random(n) < 1 - signal
        return Batch(x, np.where(self.dirty, -1, 1) * classify(problem.target, x), int(waits.sum()))


def turned(x1: Array, x2: Array, theta: float) -> tuple[Array, Array]:
    """(b, a): along the vector at angle theta from the target, and across it towards the target."""
    return x1 * np.cos(theta) + x2 * np.sin(theta), x1 * np.sin(theta) - x2 * np.cos(theta)
