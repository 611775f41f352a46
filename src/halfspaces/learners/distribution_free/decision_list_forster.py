"""Diakonikolas, Kane and Tzamos: the decision list with a Forster transform in every round."""

from halfspaces.core.colours import TEAL
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.distribution_free import decision_list
from halfspaces.solvers.frames import forster

Constants = decision_list.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    return decision_list.fit(*decision_list.halves(oracle, task), task, constants, forster)


LEARNER = decision_list.LEARNER.variant(
    "decision-list-forster", "List, Forster", learn, colour=TEAL, marker="D"
)
