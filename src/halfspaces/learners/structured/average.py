"""The mean of y x: where the learners for structured marginals start."""

from halfspaces.core.colours import INDIGO
from halfspaces.core.geometry import Array, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner


def learn(oracle: Oracle, task: Task, constants: Schema) -> Array:
    x, y = oracle.labelled(task.samples)
    return unit(y @ x)


LEARNER = Learner("average", "Averaging", learn, colour=INDIGO, marker="^")
