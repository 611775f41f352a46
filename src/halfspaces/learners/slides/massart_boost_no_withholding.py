"""An ablation: the booster of rectangles with no point ever withheld."""

from math import inf

from halfspaces.core.learning import Hypothesis, MassartTask
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.learners.slides import massart_boost
from halfspaces.learners.slides.massart_boost_rectangles import box_learner

Constants = massart_boost.Constants


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Hypothesis:
    sample = Sample.of(*oracle.labelled(task.samples))
    return massart_boost.boost(sample, box_learner(sample), task, constants, s=inf)
