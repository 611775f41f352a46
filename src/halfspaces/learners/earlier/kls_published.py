"""PCA removal with the published threshold, L = 10 ln m, and the published deletion rule."""

from halfspaces.core.colours import SAND
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.earlier import kls

Constants = kls.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    m = constants.size(oracle.d, task.epsilon)
    limit = constants.published_threshold(oracle.d, task.epsilon)
    return kls.filter_and_average(oracle, task, m, limit, lambda squares: squares < limit)


LEARNER = kls.LEARNER.variant("kls-published", "PCA, published", learn, colour=SAND, marker="X")
