"""The consistent separator of greatest margin: our best passive learner when there is no noise."""

from math import ceil

from halfspaces.core.colours import INDIGO
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Positive, Schema
from halfspaces.learners import Learner
from halfspaces.learners.earlier._one_shot import folded
from halfspaces.solvers.margin import widest_separator


class Constants(Schema):
    m: Positive  # times d / epsilon


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    w = widest_separator(folded(oracle, ceil(constants.m * oracle.d / task.epsilon)))
    if w is None:
        raise Infeasible("no halfspace is consistent with the sample")
    return w


LEARNER = Learner(
    "max-margin",
    "Maximum margin, passive",
    learn,
    section="max-margin",
    constants=Constants,
    colour=INDIGO,
    marker="s",
)
