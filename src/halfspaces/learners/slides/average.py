"""The mean of y x: where the learners for structured marginals start."""

from halfspaces.core.geometry import Array, unit
from halfspaces.core.learning import MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema

Constants = Schema


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Array:
    x, y = oracle.labelled(task.samples)
    return unit(y @ x)
