"""Yan and Zhang's active perceptron: on a mistake near the boundary, reflect w in the example."""

from math import ceil, log2, pi

import numpy as np

from halfspaces.core.colours import ROSE
from halfspaces.core.geometry import Array, Band, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Positive, Schema
from halfspaces.learners import Learner

POOL = 64  # examples drawn near the boundary before w's band is drawn from afresh


class Constants(Schema):
    width: Positive  # of the first band, over 1 - 2 eta


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    x, y = oracle.labelled(task.samples)
    w = unit(y @ x)
    for k in range(ceil(log2(1 / (pi * task.epsilon))) + 1):
        h, goal = constants.width * (1 - 2 * task.eta) / 2**k, oracle.labels + task.samples
        while oracle.labels < goal:
            for row, point in enumerate(oracle.draw(POOL, Band(w, h))):
                b = float(w @ point)
                if h / 2 <= abs(b) <= h and b * oracle.reveal(np.array([row]))[0] < 0:
                    w = w - 2 * b / (point @ point) * point
    return unit(w)


LEARNER = Learner(
    "active-perceptron",
    "Active perceptron",
    learn,
    section="active-perceptron",
    constants=Constants,
    colour=ROSE,
    marker="s",
)
