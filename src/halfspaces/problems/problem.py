"""A learning problem, as the adversary knows it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from halfspaces.core.geometry import Array, Band
from halfspaces.core.learning import Stage
from halfspaces.core.oracle import Batch
from halfspaces.problems.marginals._base import Distribution


@dataclass(frozen=True)
class Problem:
    marginal: Distribution
    target: Array  # w*
    side: Array  # a unit vector orthogonal to w*, for attacks that need a fixed direction
    epsilon: float
    eta: float

    def error(self, w: Array) -> float:
        """The paper's err(w): the mass on which w and the target disagree."""
        return self.marginal.disagreement(self.target, w)


class NoisySource(ABC):
    """The examples behind an oracle, with a record of which ones were corrupted."""

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        self.problem = problem
        self.rng = rng
        self.stage: Stage | None = None  # the learner's latest announcement
        self.dirty = np.zeros(0, dtype=bool)  # for each row of the latest batch

    @staticmethod
    @abstractmethod
    def limit(epsilon: float) -> float:
        """The noise rate above which no learner at all reaches error epsilon."""

    @abstractmethod
    def draw(self, n: int, band: Band | None) -> Batch: ...
