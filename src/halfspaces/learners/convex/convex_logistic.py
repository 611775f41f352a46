"""The minimizer of the logistic loss."""

from halfspaces.core.colours import SAND
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner
from halfspaces.learners.convex import _surrogate


def learn(oracle: Oracle, task: Task, constants: Schema) -> Hypothesis:
    return _surrogate.minimize("logistic", oracle, task)


LEARNER = Learner("convex-logistic", "Logistic", learn, colour=SAND, marker="s")
