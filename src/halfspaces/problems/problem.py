"""A learning problem, as the adversary knows it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import ceil
from statistics import fmean

import numpy as np

from halfspaces.core.geometry import Array, Band, classify, unit
from halfspaces.core.learning import Hypothesis, Stage
from halfspaces.core.oracle import Batch
from halfspaces.problems.marginals._base import Distribution


@dataclass(frozen=True)
class Problem:
    marginal: Distribution
    target: Array  # w*
    side: Array  # a unit vector orthogonal to w*, for attacks that need a fixed direction
    epsilon: float
    eta: float

    def error(self, hypothesis: Hypothesis) -> float:
        """The paper's err(w): the mass on which a hypothesis and the target disagree.

        That of a halfspace is computed. Any other is tried on 10^4 / epsilon points, at most
        a million, which is 1% accuracy near epsilon for epsilon >= 0.01.
        """
        if not callable(hypothesis):
            return self.marginal.disagreement(self.target, unit(hypothesis))
        rng = np.random.default_rng(0)
        batches = (
            self.marginal.sample(10_000, rng) for _ in range(min(ceil(1 / self.epsilon), 100))
        )
        return fmean(np.mean(hypothesis(x) != classify(self.target, x)) for x in batches)


class NoisySource(ABC):
    """The examples behind an oracle, with a record of which ones were corrupted."""

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        self.problem = problem
        self.rng = rng
        self.stage: Stage | None = None  # the learner's latest announcement
        self.disclosed: dict[str, float] = {}  # the thresholds of the learner's filters
        self.dirty = np.zeros(0, dtype=bool)  # for each row of the latest batch

    @staticmethod
    @abstractmethod
    def limit(epsilon: float) -> float:
        """The noise rate above which no learner at all reaches error epsilon."""

    @abstractmethod
    def draw(self, n: int, band: Band | None) -> Batch: ...
