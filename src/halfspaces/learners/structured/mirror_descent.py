"""Zhang, Shen and Awasthi's online mirror descent, simplified to dense vectors and the
Euclidean norm."""

from math import ceil, log2, pi

import numpy as np

from halfspaces.core.colours import CYAN
from halfspaces.core.geometry import Array, Band, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Positive, Schema
from halfspaces.learners import Learner

BATCH = 16  # examples whose steps are taken together


class Constants(Schema):
    width: Positive  # of the first band, over 1 - 2 eta
    step: Positive  # over r (1 - 2 eta) / d


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    x, y = oracle.labelled(task.samples)
    start, signal = unit(y @ x), 1 - 2 * task.eta
    for k in range(ceil(log2(1 / (pi * task.epsilon))) + 1):
        r, w, total = 2.0**-k, start, np.zeros(oracle.d)
        for _ in range(ceil(task.samples / BATCH)):
            x, y = oracle.labelled(BATCH, Band(unit(w), constants.width * signal * r))
            pull = (y - signal * np.sign(x @ w)) / 2
            move = w + constants.step * r * signal / oracle.d * pull @ x - start
            w = start + move * min(1, r / np.linalg.norm(move))
            total += unit(w)
        start = unit(total)
    return start


LEARNER = Learner(
    "mirror-descent",
    "Mirror descent",
    learn,
    section="mirror-descent",
    constants=Constants,
    colour=CYAN,
    marker="<",
)
