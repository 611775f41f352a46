"""The Massart booster on a weak learner for unions of two rectangles.

Some box with one side from each rectangle is wholly negative, and holds a fair share of the
negative mass. The weak learner tries every box with two sides.
"""

import numpy as np

from halfspaces.core.colours import TEAL
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.learners.boosting import massart_boost
from halfspaces.learners.boosting.massart_boost import Boosted, Weak, WeakLearner

Constants = massart_boost.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Boosted:
    sample = Sample.of(*oracle.labelled(task.samples))
    return massart_boost.boost(sample, box_learner(sample), task, constants)


def box_learner(sample: Sample) -> WeakLearner:
    """Predict -1 in the box and the majority outside, with the box of greatest advantage."""
    points, which = np.unique(sample.x, axis=0, return_inverse=True)
    sides = [
        (j, sign, cut)
        for j in range(points.shape[1])
        for sign in (1, -1)
        for cut in np.unique(sign * points[:, j])
    ]
    within = np.array([sign * points[:, j] >= cut for j, sign, cut in sides], dtype=np.float32)

    def weak_learner(mass: Array) -> Weak:
        signed = np.bincount(which, mass * sample.y).astype(np.float32)
        inside = (within * signed) @ within.T
        outside = signed.sum() - inside
        best = np.unravel_index(np.argmax(np.abs(outside) - inside), inside.shape)
        box, majority = [sides[index] for index in best], 1.0 if outside[best] >= 0 else -1.0
        return lambda x: np.where(
            np.all([sign * x[:, j] >= cut for j, sign, cut in box], axis=0), -1.0, majority
        )

    return weak_learner


LEARNER = massart_boost.LEARNER.variant(
    "massart-boost-rectangles", "Booster, rectangles", learn, colour=TEAL, marker=">"
)
