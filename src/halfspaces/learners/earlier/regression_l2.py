"""Low-degree polynomial regression, a reconstruction of KKMS05's: least squares, then a
threshold. It needs about d^degree features, so it is for small d only."""

from collections.abc import Callable
from itertools import combinations_with_replacement
from math import comb
from typing import Annotated

import numpy as np
from pydantic import Field

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Count, Schema
from halfspaces.learners import Learner
from halfspaces.learners.earlier._one_shot import TooLarge

MOST_FEATURES = 2_000


class Constants(Schema):
    degree: Annotated[Count, Field(le=15)]
    m: Annotated[Count, Field(ge=100, le=100_000)]


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    # In an orthonormal basis, least squares is a projection.
    return regress(oracle, constants, lambda basis, y: y @ basis)


def regress(
    oracle: Oracle, constants: Constants, fit: Callable[[Array, Array], Array]
) -> Hypothesis:
    if comb(oracle.d + constants.degree, oracle.d) > MOST_FEATURES:
        raise TooLarge(f"more than {MOST_FEATURES:,} monomials")
    x, y = oracle.labelled(constants.m)
    # On the sphere the monomials are dependent; the decomposition drops the surplus.
    left, sizes, right = np.linalg.svd(_monomials(x, constants.degree), full_matrices=False)
    rank = np.count_nonzero(sizes > 1e-9 * sizes[0])
    fitted = fit(left[:, :rank], y)
    coefficients = (fitted / sizes[:rank]) @ right[:rank]

    values = left[:, :rank] @ fitted
    thresholds = np.linspace(-1, 1, 41)
    t = thresholds[
        np.count_nonzero((values[:, None] >= thresholds) != (y[:, None] > 0), 0).argmin()
    ]
    return lambda x: np.where(_monomials(x, constants.degree) @ coefficients >= t, 1.0, -1.0)


def _monomials(x: Array, degree: int) -> Array:
    scaled = np.ascontiguousarray(x.T) / np.sqrt(x.shape[1])
    found: dict[tuple[int, ...], Array] = {(): np.ones(len(x))}
    for size in range(1, degree + 1):
        for term in combinations_with_replacement(range(x.shape[1]), size):
            found[term] = found[term[:-1]] * scaled[term[-1]]
    return np.array(list(found.values())).T


LEARNER = Learner(
    "regression-l2", "L2 regression", learn, section="regression-l2", constants=Constants
)
