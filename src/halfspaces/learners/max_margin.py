"""The consistent separator of greatest margin: our best passive learner when there is no noise."""

from math import ceil

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Positive, Schema
from halfspaces.learners._one_shot import folded
from halfspaces.solvers.margin import widest_separator


class Constants(Schema):
    m: Positive  # times d / epsilon


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    w = widest_separator(folded(oracle, ceil(constants.m * oracle.d / task.epsilon)))
    if w is None:
        raise Infeasible("no halfspace is consistent with the sample")
    return w
