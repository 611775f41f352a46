"""What a learner is told, what it announces, and how it gives up."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from halfspaces.core.geometry import Array, Band, Integers, classify

# A halfspace through the origin, by its normal; or any function from points to labels ±1.
Hypothesis = Array | Callable[[Array], Array]


@dataclass(frozen=True)
class Stage:
    """The parameters of round k, announced before any example is drawn."""

    phase: str  # "main", or "start+" and "start-" for the two runs of Appendix B
    k: int
    u: Array  # w_{k-1}
    r: float  # r_k
    b: float  # b_{k-1}
    tau: float  # tau_k
    cap: float  # c sigma_k^2

    @property
    def band(self) -> Band | None:
        """Where the round draws from. The paper's figures leave the first round unfiltered."""
        return Band(self.u, self.b) if self.k > 1 else None


@dataclass(frozen=True)
class Round:
    """What round k saw and did."""

    stage: Stage
    x: Array  # the working set W
    q: Array  # its weights
    labelled: Integers  # the rows of W that make up T
    v: Array  # v_k, the hinge minimizer
    w: Array  # w_k
    gap: float
    steps: int


class Observer:
    """Hears of every round. This one ignores them."""

    def disclose(self, **thresholds: float) -> None:
        """Called by a learner without rounds, before it draws, with its filters' thresholds."""

    def begin(self, stage: Stage) -> None:
        """Called before the round draws."""

    def end(self, done: Round) -> None:
        """Called once the round has chosen w_k."""


@dataclass(frozen=True)
class Task:
    """All that a learner knows beyond its oracle."""

    epsilon: float
    noise: str  # the name of the model, which picks the algorithm; never its rate or attack
    rng: np.random.Generator
    observer: Observer = field(default_factory=Observer)


@dataclass(frozen=True)
class MassartTask:
    """All that a learner of the slides knows beyond its oracle."""

    epsilon: float
    eta: float  # the bound on every flip rate
    margin: float  # gamma, for points in the unit ball
    samples: int  # in all; a learner that draws from bands takes this many at a time
    rng: np.random.Generator


def predict(hypothesis: Hypothesis, x: Array) -> Array:
    return hypothesis(x) if callable(hypothesis) else classify(hypothesis, x)


class RunFailed(Exception):
    """A run that ends without a hypothesis. It stays in the table, under `status`."""

    status = "failed"


class Infeasible(RunFailed):
    status = "infeasible"


class Stalled(RunFailed):
    status = "stalled"
