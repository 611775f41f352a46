"""An ablation: FilterTron with every point in every gradient."""

import numpy as np

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.learners.slides import filtertron

Constants = filtertron.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    return filtertron.descend(oracle, task, constants, lambda margins, *_: np.ones(len(margins)))
