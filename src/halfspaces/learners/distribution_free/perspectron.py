"""The Perspectron of Chandrasekaran, Kontonis, Stavropoulos and Tian, later than the slides.

One pass of LeakyReLU updates, each divided by the example's distance from the boundary.
"""

from collections.abc import Callable
from math import sqrt

import numpy as np

from halfspaces.core.colours import PURPLE
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Positive, Schema
from halfspaces.learners import Learner
from halfspaces.learners.distribution_free._selection import TRAINING, select


class Constants(Schema):
    kappa: Positive  # multiplies the step; the analysis has 1


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    return one_pass(oracle, task, constants, lambda score: task.margin / (abs(score) + task.margin))


def one_pass(
    oracle: Oracle, task: Task, constants: Constants, weight: Callable[[float], float]
) -> Array:
    x, y = oracle.labelled(task.samples)
    n = max(1, int(TRAINING * len(y)))
    step, iterates = constants.kappa / (2 * sqrt(n)), [w := np.zeros(oracle.d)]
    for point, label in zip(x[:n], y[:n].tolist(), strict=True):
        score = float(w @ point)
        expected = (1 - 2 * task.eta) * (1 if score >= 0 else -1)
        iterates.append(w := w - step * (expected - label) * weight(score) * point)
    return select(iterates, Sample.of(x[n:], y[n:]))


LEARNER = Learner(
    "perspectron",
    "Perspectron",
    learn,
    section="perspectron",
    constants=Constants,
    colour=PURPLE,
    marker="v",
    needs_margin=True,
)
