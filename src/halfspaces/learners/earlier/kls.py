"""PCA removal, then averaging: a reconstruction of Klivans, Long and Servedio's learner for
the sphere, with a threshold low enough to act at sizes that can be sampled."""

from collections.abc import Callable
from math import log
from typing import Annotated

import numpy as np
from pydantic import Field

from halfspaces.core.colours import WINE
from halfspaces.core.geometry import Array, Mask, unit
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Number
from halfspaces.learners import Learner
from halfspaces.learners.earlier._one_shot import OneShot, folded


class Constants(OneShot):
    L: Annotated[Number, Field(gt=1)]

    def published_threshold(self, d: int, epsilon: float) -> float:
        return 10 * log(self.size(d, epsilon))


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    m = constants.size(oracle.d, task.epsilon)

    def just_enough(squares: Array) -> Mask:
        """Keep the smallest, as many as leave the second moment under L."""
        order = np.argsort(squares)
        keep = np.empty(len(squares), dtype=bool)
        keep[order] = np.cumsum(squares[order]) < constants.L * m * (1 - 1e-9)
        return keep

    return filter_and_average(oracle, task, m, constants.L, just_enough)


def filter_and_average(
    oracle: Oracle, task: Task, m: int, limit: float, keep: Callable[[Array], Mask]
) -> Array:
    """While some direction v has second moment `limit` or more, filter on (v . z)^2."""
    task.observer.disclose(variance=limit)
    z = folded(oracle, m)
    while True:
        values, vectors = np.linalg.eigh(z.T @ z / m)
        if values[-1] < limit:
            return unit(z.sum(axis=0))
        z = z[keep((z @ vectors[:, -1]) ** 2)]


LEARNER = Learner("kls", "PCA", learn, section="kls", constants=Constants, colour=WINE, marker="P")
