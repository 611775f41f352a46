"""Exact empirical risk minimization, which is tractable only in the plane."""

from math import pi

import numpy as np

from halfspaces.core.geometry import Array
from halfspaces.core.learning import RunFailed, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner


def learn(oracle: Oracle, task: Task, constants: Schema) -> Array:
    """Turn w through a full circle; each y x is right for half of it."""
    if oracle.d != 2:
        raise RunFailed("exact minimization needs d = 2")
    x, y = oracle.labelled(task.samples)
    angles = np.sort(np.arctan2(y * x[:, 1], y * x[:, 0]))
    circle = np.concatenate([angles - 2 * pi, angles, angles + 2 * pi])
    events = np.unique(np.concatenate([angles - pi / 2, angles + pi / 2]))
    between = (events[1:] + events[:-1]) / 2
    right = np.searchsorted(circle, between + pi / 2) - np.searchsorted(circle, between - pi / 2)
    best = between[right.argmax()]
    return np.array([np.cos(best), np.sin(best)])


LEARNER = Learner("erm", "Risk minimization", learn)
