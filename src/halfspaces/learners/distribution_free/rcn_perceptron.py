"""A perceptron for random classification noise, for data with a margin.

If every label is flipped at the same rate eta, the LeakyReLU gradient with lambda = eta is
1 - 2 eta times the perceptron's update on clean labels.
"""

import numpy as np

from halfspaces.core.colours import CYAN
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Count, Schema
from halfspaces.learners import Learner
from halfspaces.learners.distribution_free._selection import TRAINING, select
from halfspaces.solvers.leaky_relu import slopes


class Constants(Schema):
    steps: Count


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    train, held = Sample.split(*oracle.labelled(task.samples), TRAINING)
    iterates = [w := np.zeros(oracle.d)]
    for _ in range(constants.steps):
        g = slopes(train.z @ w, train.p, task.eta) @ train.z
        iterates.append(w := w + g / (np.linalg.norm(g) or 1))
    return select(iterates, held)


LEARNER = Learner(
    "rcn-perceptron",
    "Corrected perceptron",
    learn,
    section="rcn-perceptron",
    constants=Constants,
    colour=CYAN,
    marker="P",
)
