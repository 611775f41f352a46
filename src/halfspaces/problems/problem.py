"""A learning problem, as the adversary knows it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import ceil
from statistics import fmean
from typing import ClassVar

import numpy as np

from halfspaces.core.geometry import Array, Band, classify, unit
from halfspaces.core.learning import Hypothesis, RunFailed, Stage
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


class Source(ABC):
    """The examples behind an oracle, with a record of which ones were corrupted."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.stage: Stage | None = None  # what the adversary knows of the learner's round
        self.disclosed: dict[str, float] = {}  # the thresholds of the learner's filters
        self.dirty = np.zeros(0, dtype=bool)  # for each row of the latest batch

    @property
    def margin(self) -> float:
        return 0

    @abstractmethod
    def draw(self, n: int, band: Band | None) -> Batch: ...

    @abstractmethod
    def score(self, hypothesis: Hypothesis) -> dict[str, float]:
        """Its `disagreement` with the target, and whatever else is known exactly. `error` repeats
        the measure in which this kind of problem has its guarantees."""


class NoisySource(Source):
    """A continuous marginal under a noise model."""

    usual_attack: ClassVar[str]  # for a trial that names none
    bounds_flip_rates: ClassVar[bool] = False  # if so, eta is that bound, and learners are told it

    def __init__(self, problem: Problem, rng: np.random.Generator) -> None:
        super().__init__(rng)
        self.problem = problem

    @staticmethod
    @abstractmethod
    def limit(epsilon: float) -> float:
        """The noise rate above which no learner at all reaches error epsilon."""

    def score(self, hypothesis: Hypothesis) -> dict[str, float]:
        if not callable(hypothesis) and not hypothesis.any():
            raise RunFailed("the weight vector is zero")
        return dict.fromkeys(("disagreement", "error"), self.problem.error(hypothesis))
