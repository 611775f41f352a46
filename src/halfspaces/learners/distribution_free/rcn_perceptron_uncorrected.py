"""An ablation: the perceptron with no correction for noise."""

from dataclasses import replace

from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.distribution_free import rcn_perceptron

Constants = rcn_perceptron.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    return rcn_perceptron.learn(oracle, replace(task, eta=0), constants)


LEARNER = rcn_perceptron.LEARNER.variant("rcn-perceptron-uncorrected", "Perceptron", learn)
