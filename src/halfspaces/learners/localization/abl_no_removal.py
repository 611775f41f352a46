"""An ablation: Figure 1 with Figure 2 left out."""

from halfspaces.core.colours import ROSE
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Round, Stage, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.localization import abl

Constants = abl.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    return abl.run(_unweighted, oracle, task, constants)


def _unweighted(oracle: Oracle, stage: Stage, task: Task, constants: Constants) -> Round:
    x = oracle.draw(constants.n(oracle.d), stage.band)
    return abl.label_and_minimize(x, 1 - abl.too_long(x), oracle, stage, task, constants)


LEARNER = abl.LEARNER.variant(
    "abl-no-removal", "No outlier removal", learn, colour=ROSE, marker="s"
)
