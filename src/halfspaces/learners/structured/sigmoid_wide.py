"""An ablation: sigmoid SGD with sigma = 1, far above what the lemma allows."""

from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.structured import sigmoid_fixed

Constants = sigmoid_fixed.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    return sigmoid_fixed.at_sigma(1, oracle, task, constants)


LEARNER = sigmoid_fixed.LEARNER.variant("sigmoid-wide", "Sigmoid SGD, wide", learn)
