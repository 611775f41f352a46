"""FilterTron, of Chen, Koehler, Moitra and Yau, for data with a margin: a proper learner.

If w errs more than eta + epsilon, some slab around its boundary has non-negative LeakyReLU loss.
The target's loss is negative on every slab, so the gradient there leads towards it.
"""

from collections.abc import Callable
from math import sqrt

import numpy as np

from halfspaces.core.colours import GREEN
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Count, Positive, Schema
from halfspaces.learners import Learner
from halfspaces.learners.distribution_free._selection import TRAINING, select
from halfspaces.solvers.leaky_relu import slopes

# From the margins, the masses, each point's share of the loss and epsilon: the points to use.
Filter = Callable[[Array, Array, Array, float], Array]


class Constants(Schema):
    steps: Count
    step: Positive  # over the root of the step's number


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    return descend(oracle, task, constants, worst_slab)


def worst_slab(margins: Array, p: Array, losses: Array, epsilon: float) -> Array:
    """1 on the slab |w . x| <= r, of mass epsilon / 2 or more, whose mean loss is largest."""
    order = np.argsort(np.abs(margins))
    mass = np.cumsum(p[order])
    means = np.where(mass >= epsilon / 2, np.cumsum(losses[order]) / mass, -np.inf)
    return np.where(np.abs(margins) <= np.abs(margins[order[means.argmax()]]), 1.0, 0.0)


def descend(oracle: Oracle, task: Task, constants: Constants, kept: Filter) -> Array:
    train, held = Sample.split(*oracle.labelled(task.samples), TRAINING)
    leak, w = min(task.eta + task.epsilon / 2, 1 / 2), train.p @ train.z
    iterates = [w := w / (np.linalg.norm(w) or 1)]
    for t in range(1, constants.steps + 1):
        margins = train.z @ w
        c = slopes(margins, train.p, leak)
        g = (c * kept(margins, train.p, -c * margins, task.epsilon)) @ train.z
        w = w + constants.step / sqrt(t) * g / (np.linalg.norm(g) or 1)
        iterates.append(w := w / max(1.0, float(np.linalg.norm(w))))
    return select(iterates, held)


LEARNER = Learner(
    "filtertron",
    "FilterTron",
    learn,
    section="filtertron",
    constants=Constants,
    colour=GREEN,
    marker="^",
)
