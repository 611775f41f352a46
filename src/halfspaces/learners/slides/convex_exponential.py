"""The minimizer of the exponential loss."""

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.learners.slides import _surrogate

Constants = _surrogate.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    return _surrogate.minimize("exponential", oracle, task)
