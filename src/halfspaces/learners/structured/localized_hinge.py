"""Awasthi, Balcan, Haghtalab and Urner: hinge minimization in shrinking bands, as in the paper.

Its guarantee is for a very small constant eta.
"""

from math import ceil, log, pi

import numpy as np

from halfspaces.core.colours import OLIVE
from halfspaces.core.geometry import Array, Band, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema, Share
from halfspaces.learners import Learner
from halfspaces.solvers.hinge import minimize_hinge
from halfspaces.solvers.lens import Lens


class Constants(Schema):
    shrink: Share  # of the radius, each round


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    x, y = oracle.labelled(task.samples)
    w, p = unit(y @ x), np.full(task.samples, 1 / task.samples)
    for k in range(ceil(log(pi * task.epsilon / 2, constants.shrink)) + 1):
        r = constants.shrink**k
        x, y = oracle.labelled(task.samples, Band(w, r / 2))
        v = minimize_hinge(x, y, p, Lens(w, r), tau=r / 4, accuracy=2e-3).v
        w = unit(v) if np.linalg.norm(v) > 1e-12 else w
    return w


LEARNER = Learner(
    "localized-hinge",
    "Localized hinge",
    learn,
    section="localized-hinge",
    constants=Constants,
    colour=OLIVE,
    marker="d",
)
