"""The minimizer of the squared loss."""

from halfspaces.core.colours import GREY
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner
from halfspaces.learners.convex import _surrogate


def learn(oracle: Oracle, task: Task, constants: Schema) -> Hypothesis:
    return _surrogate.minimize("squared", oracle, task)


LEARNER = Learner("convex-squared", "Squared", learn, colour=GREY, marker="s")
