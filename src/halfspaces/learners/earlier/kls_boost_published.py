"""Smooth boosting with a filter threshold of the published form."""

from halfspaces.core.colours import PURPLE
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.earlier import kls_boost

Constants = kls_boost.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    limit = constants.published_threshold(oracle.d, task.epsilon)
    return kls_boost.boost(oracle, task, constants, limit)


LEARNER = kls_boost.LEARNER.variant(
    "kls-boost-published", "Smooth boosting, published", learn, colour=PURPLE, marker=">"
)
