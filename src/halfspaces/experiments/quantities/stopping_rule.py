"""A weak learner under which the Massart booster's published stopping rule stops too soon."""

from collections.abc import Iterator
from itertools import chain, cycle

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.core.learning import MassartTask
from halfspaces.experiments.boosting_rounds import replay
from halfspaces.experiments.cell import Row
from halfspaces.learners.slides.massart_boost import Constants, Weak, WeakLearner, boost
from halfspaces.problems.finite import Finite

LAW = Finite(np.eye(3), np.array([0.91, 0.045, 0.045]), np.ones(3), np.array([0.1, 0, 0]), 0)
ETA, EPSILON, RHO = 0.1, 0.05, 0.003


def _stubborn() -> WeakLearner:
    """Keeps the two light points just wrong for as long as the heavy one gives it an advantage."""
    answers = chain([(1, -1, -1)] * 2, cycle([(1, 1, -1), (1, -1, 1)]))

    def weak_learner(mass: Array) -> Weak:
        votes = np.array(next(answers) if mass[0] > 0 else (1, 1, 1), dtype=float)
        return lambda x: x @ votes

    return weak_learner


def stopping_rule(rng: Generator) -> Iterator[Row]:
    """The final error; t is the least advantage of any round, and r the step."""
    task, constants = MassartTask(EPSILON, ETA, 0, 0, rng), Constants(rho=RHO, rounds=10_000)
    for case, check_error in (("published", False), ("amended", True)):
        found = boost(LAW.law(), _stubborn(), task, constants, check_error=check_error)
        advantage = min(one["advantage"] for one in replay(found, LAW))
        about = {"case": case, "eta": ETA, "epsilon": EPSILON, "r": RHO, "k": len(found.rounds)}
        yield about | {"t": advantage, "value": LAW.error(found)}


QUANTITIES = {"stopping-rule": stopping_rule}
