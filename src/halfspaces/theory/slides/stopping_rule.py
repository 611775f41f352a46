"""A weak learner under which the Massart booster's published stopping rule stops too soon."""

from collections.abc import Iterator
from itertools import chain, cycle

import numpy as np
from numpy.random import Generator

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Task
from halfspaces.learners.boosting.massart_boost import Boosted, Constants, Weak, WeakLearner, boost
from halfspaces.problems.finite import Finite
from halfspaces.theory.quantity import Row, quantity

LAW = Finite(np.eye(3), np.array([0.91, 0.045, 0.045]), np.ones(3), np.array([0.1, 0, 0]), 0)
ETA, EPSILON, RHO = 0.1, 0.05, 0.003


def _stubborn() -> WeakLearner:
    """Keeps the two light points just wrong for as long as the heavy one gives it an advantage."""
    answers = chain([(1, -1, -1)] * 2, cycle([(1, 1, -1), (1, -1, 1)]))

    def weak_learner(mass: Array) -> Weak:
        votes = np.array(next(answers) if mass[0] > 0 else (1, 1, 1), dtype=float)
        return lambda x: x @ votes

    return weak_learner


def _advantages(boosted: Boosted) -> Iterator[float]:
    """The advantage of each round's weak hypothesis, under that round's measure."""
    for (h, _), G in zip(boosted.rounds, boosted.scores(LAW.x), strict=False):
        right = (1 - LAW.flip) * boosted.measure(G, LAW.f)
        flipped = LAW.flip * boosted.measure(G, -LAW.f)
        measure = float(LAW.mass @ (right + flipped))
        yield float(LAW.mass @ ((right - flipped) * LAW.f * h(LAW.x))) / (2 * measure)


@quantity(
    "stopping-rule",
    "Boosting, the cited article's stopping rule",
    obtained="enumeration",
    symbols={
        "case": "whether the stopping rule is the published or the amended one",
        "rho": "the booster's step",
        "rounds": "the rounds that it took",
        "gamma": "the weak learner's least advantage in any round",
    },
    copies={"r": "rho", "k": "rounds", "t": "gamma"},
)
def stopping_rule(rng: Generator) -> Iterator[Row]:
    """The error with which the booster stops, on a distribution of three points."""
    task, constants = Task(EPSILON, "massart", rng, eta=ETA), Constants(rho=RHO, rounds=10_000)
    for case, check_error in (("published", False), ("amended", True)):
        found = boost(LAW.law(), _stubborn(), task, constants, check_error=check_error)
        about = {"case": case, "eta": ETA, "epsilon": EPSILON, "rho": RHO}
        run = {"rounds": len(found.rounds), "gamma": min(_advantages(found))}
        yield about | run | {"value": LAW.error(found)}
