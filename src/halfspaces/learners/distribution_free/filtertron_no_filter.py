"""An ablation: FilterTron with every point in every gradient."""

import numpy as np

from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.distribution_free import filtertron

Constants = filtertron.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    return filtertron.descend(oracle, task, constants, lambda margins, *_: np.ones(len(margins)))


LEARNER = filtertron.LEARNER.variant("filtertron-no-filter", "FilterTron, no filter", learn)
