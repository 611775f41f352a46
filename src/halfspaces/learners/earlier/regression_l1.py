"""Low-degree polynomial regression in L1, which KKMS05 show to reach OPT + epsilon."""

import numpy as np
from scipy.optimize import linprog

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Hypothesis, Stalled, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.earlier import regression_l2

Constants = regression_l2.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    return regression_l2.regress(oracle, constants, least_absolute)


def least_absolute(basis: Array, y: Array) -> Array:
    """The c that minimizes |y - basis c|_1, as the multipliers of the dual program."""
    zeros = np.zeros(basis.shape[1])
    options = {"presolve": False}
    solved = linprog(
        -y, A_eq=basis.T, b_eq=zeros, bounds=(-1, 1), method="highs-ipm", options=options
    )
    if not solved.success:
        raise Stalled(solved.message)
    return -np.asarray(solved.eqlin.marginals)


LEARNER = regression_l2.LEARNER.variant("regression-l1", "L1 regression", learn)
