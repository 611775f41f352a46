"""What the convex surrogates share: one sample, one exact minimization."""

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.solvers.surrogates import minimize_surrogate


def minimize(loss: str, oracle: Oracle, task: Task) -> Array:
    x, y = oracle.labelled(task.samples)
    folded = Sample.of(x * y[:, None], np.ones(len(y)))
    return minimize_surrogate(loss, folded.x, folded.p, leak=task.eta + task.epsilon / 2)
