"""Subsampling, a reconstruction of Kearns and Li's reduction: one of many small samples is
probably clean, and a validation sample finds its separator."""

from math import ceil

import numpy as np

from halfspaces.core.colours import ROSE
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count, Positive, Schema
from halfspaces.learners import Learner
from halfspaces.learners.earlier._one_shot import folded
from halfspaces.solvers.margin import widest_separator


class Constants(Schema):
    N: Count  # subsamples
    s: Positive  # the size of each, times d / epsilon
    validation: Positive  # times 1 / epsilon


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    size = ceil(constants.s * oracle.d / task.epsilon)
    subsamples = np.split(folded(oracle, constants.N * size), constants.N)
    fits = [w for z in subsamples if (w := widest_separator(z)) is not None]
    if not fits:
        raise Infeasible("no subsample is separable")
    z = folded(oracle, ceil(constants.validation / task.epsilon))
    return fits[int(np.count_nonzero(z @ np.transpose(fits) < 0, axis=0).argmin())]


LEARNER = Learner(
    "kearns-li",
    "Subsampling",
    learn,
    section="kearns-li",
    constants=Constants,
    colour=ROSE,
    marker="*",
)
