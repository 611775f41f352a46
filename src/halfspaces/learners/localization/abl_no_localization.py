"""An ablation: the paper's algorithm with a band and a ball that never shrink."""

from halfspaces.core.colours import SAND
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Round, Stage, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.localization import abl

Constants = abl.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    step = abl.figure_1 if task.noise == "malicious" else abl.figure_3

    def first_round_again(oracle: Oracle, stage: Stage, task: Task, constants: Constants) -> Round:
        first = constants.stage(stage.phase, 1, stage.u)
        task.observer.begin(first)
        return step(oracle, first, task, constants)

    return abl.run(first_round_again, oracle, task, constants)


LEARNER = abl.LEARNER.variant(
    "abl-no-localization", "No localization", learn, colour=SAND, marker="v"
)
