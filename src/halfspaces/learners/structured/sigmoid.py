"""Diakonikolas, Kontonis, Tzamos and Zarifis: projected SGD on the sigmoid loss, annealed.

For a small enough sigma, every near-stationary point is close to the target or its negative.
"""

from collections.abc import Iterator
from math import ceil, log2, pi, sqrt

import numpy as np

from halfspaces.core.colours import BLACK
from halfspaces.core.geometry import Array, random_unit, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Positive, Schema, Share
from halfspaces.learners import Learner

FIRST_SIGMA = 0.5
CHUNK = 2**18  # values drawn at a time


class Constants(Schema):
    sigma: Positive  # the last sigma, over theta sqrt(1 - 2 eta), where theta = pi epsilon
    c: Positive  # the step for one example is c sigma^2 / d
    batch: Positive  # steps are summed over batch d / (c sigma) examples, which moves w by O(sigma)
    validation: Share  # of the sample, to choose among the candidates

    def last_sigma(self, task: Task) -> float:
        return min(self.sigma * pi * task.epsilon * sqrt(1 - 2 * task.eta), FIRST_SIGMA)


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    """Halve sigma stage by stage, and pass on the average of each stage's second half."""
    last = constants.last_sigma(task)
    sigmas = np.geomspace(FIRST_SIGMA, last, ceil(log2(FIRST_SIGMA / last)) + 1)
    examples = ceil((1 - constants.validation) * task.samples / len(sigmas))
    candidates = [random_unit(oracle.d, task.rng)]
    for sigma in sigmas:
        iterates = list(descend(oracle, candidates[-1], sigma, examples, constants.c, constants))
        candidates.append(unit(np.sum(iterates[len(iterates) // 2 :], axis=0)))
    return select(oracle, candidates, task, constants)


def descend(
    oracle: Oracle, w: Array, sigma: float, examples: int, c: float, constants: Constants
) -> Iterator[Array]:
    beta = c * sigma**2 / oracle.d
    batch = min(ceil(constants.batch * oracle.d / (c * sigma)), ceil(examples / 20))
    chunk = batch * ceil(CHUNK / (batch * oracle.d))
    for drawn in range(0, examples, chunk):
        x, y = oracle.labelled(min(chunk, examples - drawn))
        for start in range(0, len(y), batch):
            b = x[start : start + batch] @ w
            decay = np.exp(-np.abs(b) / sigma)
            pull = y[start : start + batch] * decay / (sigma * (1 + decay) ** 2)  # y S'(b)
            w = w + beta * (pull @ x[start : start + batch] - (pull @ b) * w)
            yield (w := w / sqrt(w @ w))


def select(oracle: Oracle, found: list[Array], task: Task, constants: Constants) -> Array:
    """The iterate, or negative of one, with the fewest mistakes on fresh examples."""
    x, y = oracle.labelled(ceil(constants.validation * task.samples))
    return Sample(x, y, np.ones(len(y))).best(np.array([*(-w for w in found), *found]))


LEARNER = Learner(
    "sigmoid",
    "Sigmoid SGD",
    learn,
    section="sigmoid",
    constants=Constants,
    colour=BLACK,
    marker="o",
)
