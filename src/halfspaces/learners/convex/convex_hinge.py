"""The minimizer of the hinge loss."""

from halfspaces.core.colours import OLIVE
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner
from halfspaces.learners.convex import _surrogate


def learn(oracle: Oracle, task: Task, constants: Schema) -> Hypothesis:
    return _surrogate.minimize("hinge", oracle, task)


LEARNER = Learner("convex-hinge", "Hinge", learn, colour=OLIVE, marker="v")
