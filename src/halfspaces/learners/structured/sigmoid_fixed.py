"""Sigmoid SGD as the slides have it: one small sigma throughout."""

from math import ceil

from halfspaces.core.colours import GREY
from halfspaces.core.geometry import Array, random_unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.structured import sigmoid

Constants = sigmoid.Constants
CANDIDATES = 50


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    return at_sigma(constants.last_sigma(task), oracle, task, constants)


def at_sigma(sigma: float, oracle: Oracle, task: Task, constants: Constants) -> Array:
    """The step is set by the sample, so that the drift can cover any starting angle."""
    examples = ceil((1 - constants.validation) * task.samples)
    c = 10 / ((1 - 2 * task.eta) * examples) * oracle.d / sigma**2
    start = random_unit(oracle.d, task.rng)
    iterates = list(sigmoid.descend(oracle, start, sigma, examples, c, constants))
    return sigmoid.select(oracle, iterates[:: -ceil(len(iterates) / CANDIDATES)], task, constants)


LEARNER = sigmoid.LEARNER.variant(
    "sigmoid-fixed", "Sigmoid SGD, not annealed", learn, colour=GREY, marker="o"
)
