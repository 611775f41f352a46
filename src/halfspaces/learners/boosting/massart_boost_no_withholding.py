"""An ablation: the booster of rectangles with no point ever withheld."""

from math import inf

from halfspaces.core.colours import ROSE
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.learners.boosting import massart_boost
from halfspaces.learners.boosting.massart_boost_rectangles import box_learner

Constants = massart_boost.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    sample = Sample.of(*oracle.labelled(task.samples))
    return massart_boost.boost(sample, box_learner(sample), task, constants, s=inf)


LEARNER = massart_boost.LEARNER.variant(
    "massart-boost-no-withholding", "Booster, no withholding", learn, colour=ROSE, marker="X"
)
