"""The decision list without a margin: Dunagan and Vempala's outlier removal in every round."""

from functools import partial

from halfspaces.core.colours import ROSE
from halfspaces.core.learning import Hypothesis, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.distribution_free import decision_list
from halfspaces.solvers.frames import outlier_removal

Constants = decision_list.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Hypothesis:
    frame_of = partial(outlier_removal, keep=constants.keep)
    return decision_list.fit(*decision_list.halves(oracle, task), task, constants, frame_of)


LEARNER = decision_list.LEARNER.variant(
    "decision-list-ellipsoid", "List, outlier removal", learn, colour=ROSE, marker="s"
)
