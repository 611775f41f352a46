"""The minimizer of the exponential loss."""

from halfspaces.core.colours import GREY
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner
from halfspaces.learners.convex import _surrogate


def learn(oracle: Oracle, task: Task, constants: Schema) -> Hypothesis:
    return _surrogate.minimize("exponential", oracle, task)


LEARNER = Learner("convex-exponential", "Exponential", learn, colour=GREY, marker="D")
