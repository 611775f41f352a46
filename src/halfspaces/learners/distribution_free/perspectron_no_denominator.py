"""An ablation: the Perspectron with every example weighted alike."""

from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.distribution_free import perspectron

Constants = perspectron.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    return perspectron.one_pass(oracle, task, constants, lambda score: 1)


LEARNER = perspectron.LEARNER.variant(
    "perspectron-no-denominator", "Perspectron, no denominator", learn
)
