"""An ablation: the perceptron with no correction for noise."""

from dataclasses import replace

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.learners.slides import rcn_perceptron

Constants = rcn_perceptron.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    return rcn_perceptron.learn(oracle, replace(task, eta=0), constants)
