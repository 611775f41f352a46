"""One hinge loss minimization over the unit ball: the first rung of the paper's Section 1.2."""

import numpy as np

from halfspaces.core.colours import OLIVE
from halfspaces.core.geometry import Array, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Positive
from halfspaces.learners import Learner
from halfspaces.learners.earlier._one_shot import OneShot, folded
from halfspaces.solvers.hinge import minimize_hinge
from halfspaces.solvers.lens import Lens


class Constants(OneShot):
    tau: Positive  # times epsilon; that is epsilon / sqrt(d) on the unit sphere
    accuracy: Positive  # of the loss, times epsilon


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    z = folded(oracle, constants.size(oracle.d, task.epsilon))
    ball = Lens(unit(z.sum(axis=0)), r=2)  # the whole unit ball, searched from the average
    ones = np.ones(len(z))
    tau, accuracy = constants.tau * task.epsilon, constants.accuracy * task.epsilon
    return unit(minimize_hinge(z, ones, ones / len(z), ball, tau, accuracy).v)


LEARNER = Learner(
    "hinge", "One-shot hinge", learn, section="hinge", constants=Constants, colour=OLIVE, marker="v"
)
