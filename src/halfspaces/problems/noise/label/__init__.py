"""Adversarial label noise: labels are flipped on a set of mass at most eta, fixed beforehand."""

from abc import abstractmethod
from collections.abc import Callable

import numpy as np

from halfspaces.core.geometry import Array, Band, Mask, classify
from halfspaces.core.oracle import Batch
from halfspaces.core.schema import Schema
from halfspaces.problems.problem import AdversarialSource, Problem

Region = Callable[[Array], Mask]
BUDGET = 0.99  # of eta: what attacks aim for, as their masses come from quadrature


class LabelAttack(Schema):
    @abstractmethod
    def region(self, problem: Problem) -> Region:
        """The set whose labels are flipped."""


class Noise(AdversarialSource):
    usual_attack = "slab"

    def __init__(self, problem: Problem, attack: LabelAttack, rng: np.random.Generator) -> None:
        super().__init__(problem, rng)
        self.flipped = attack.region(problem) if problem.eta > 0 else _nowhere

    @staticmethod
    def limit(epsilon: float) -> float:
        return epsilon

    def draw(self, n: int, band: Band | None) -> Batch:
        x, waits = self.clean(n, band)
        self.dirty = self.flipped(x)
        y = classify(self.problem.target, x)
        return Batch(x, np.where(self.dirty, -y, y), int(waits.sum()))


def _nowhere(x: Array) -> Mask:
    return np.zeros(len(x), dtype=bool)
