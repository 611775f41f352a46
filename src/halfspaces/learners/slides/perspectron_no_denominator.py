"""An ablation: the Perspectron with every example weighted alike."""

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.learners.slides import perspectron

Constants = perspectron.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    return perspectron.one_pass(oracle, task, constants, lambda score: 1)
