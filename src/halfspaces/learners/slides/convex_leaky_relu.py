"""The minimizer of the LeakyReLU loss: also the decision list without its thresholds."""

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.learners.slides import _surrogate

Constants = _surrogate.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    return _surrogate.minimize("leaky-relu", oracle, task)
