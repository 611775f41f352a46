"""The minimizer of the LeakyReLU loss: also the decision list without its thresholds."""

from halfspaces.core.colours import GREY
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner
from halfspaces.learners.convex import _surrogate


def learn(oracle: Oracle, task: Task, constants: Schema) -> Hypothesis:
    return _surrogate.minimize("leaky-relu", oracle, task)


LEARNER = Learner("convex-leaky-relu", "LeakyReLU", learn, colour=GREY, marker="^")
