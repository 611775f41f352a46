"""Diakonikolas, Kontonis, Tzamos and Zarifis: the quasi-polynomial learner for Tsybakov noise.

Its certificate is a squared polynomial of degree k on a band, found by semidefinite programming.
"""

from functools import partial
from math import comb
from typing import Annotated, Literal

import numpy as np
from pydantic import Field
from scipy.linalg import null_space

from halfspaces.core.colours import WINE
from halfspaces.core.geometry import Array, Band
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count
from halfspaces.learners import Learner
from halfspaces.learners.certificates import _online
from halfspaces.learners.certificates._online import Certificate, Online, folded, validate
from halfspaces.learners.earlier._one_shot import MOST_VALUES, TooLarge
from halfspaces.solvers import moments

CAP = 0.99  # T is cut at this quantile, so that a few far points cannot decide the test


class Constants(Online):
    k: Annotated[Count, Field(le=12)]
    solver: Literal["fast", "cvxpy"]


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    refute = partial(certify, constants=constants)
    return _online.learn(oracle, task, refute, constants.practical, constants.rounds)


def certify(oracle: Oracle, band: Band, task: Task, constants: Constants) -> Certificate | None:
    value, found = candidate(oracle, band, task, constants)
    return found if value < 0 and found.z < -constants.z else None


def candidate(
    oracle: Oracle, band: Band, task: Task, constants: Constants
) -> tuple[float, Certificate]:
    """The program's value on the sample that it was fitted to, and its test on a fresh one."""
    if comb(oracle.d - 1 + constants.k, constants.k) * task.samples > MOST_VALUES / 3:
        raise TooLarge("too many polynomials for memory")
    across = null_space(band.normal[None])
    x, y, b = folded(oracle, band, task.samples)
    features = moments.hermite(x @ across, constants.k)
    fast = constants.solver == "fast"
    least = moments.least_by_eigenvalue if fast else moments.least_by_semidefinite
    value, c = least(*moments.moment_matrices(features, y, b))
    cap = np.quantile((c @ features) ** 2, CAP)

    def T(x: Array) -> Array:
        return np.asarray(np.minimum((c @ moments.hermite(x @ across, constants.k)) ** 2, cap))

    return value, validate(T, oracle, band, task.samples)


LEARNER = Learner(
    "tsybakov",
    "Polynomial certificate",
    learn,
    section="tsybakov",
    constants=Constants,
    colour=WINE,
    marker="P",
)
