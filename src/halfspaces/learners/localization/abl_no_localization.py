"""An ablation: the paper's algorithm with a band and a ball that never shrink."""

from dataclasses import replace

from halfspaces.core.colours import SAND
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Round, Stage, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.localization import abl

Constants = abl.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    def first_round_again(oracle: Oracle, stage: Stage, task: Task, constants: Constants) -> Round:
        first = replace(constants.stage(stage.phase, 1, stage.u, task.epsilon), left=stage.left)
        task.observer.begin(first)
        return abl.figure_for(task)(oracle, first, task, constants)

    return abl.run(first_round_again, oracle, task, constants)


LEARNER = abl.LEARNER.variant(
    "abl-no-localization", "No localization", learn, colour=SAND, marker="v"
)
