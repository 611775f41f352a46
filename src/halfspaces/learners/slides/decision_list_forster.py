"""Diakonikolas, Kane and Tzamos: the decision list with a Forster transform in every round."""

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.learners.slides import decision_list
from halfspaces.solvers.frames import forster

Constants = decision_list.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    return decision_list.fit(*decision_list.halves(oracle, task), task, constants, forster)
