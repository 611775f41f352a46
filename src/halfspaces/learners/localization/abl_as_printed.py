"""Figure 1 as printed, without the cap on norms that `abl` adds to it.

Figure 2 may return any feasible q. This learner takes the one that our solver finds from q = 1:
while a direction w breaks constraint (c), it multiplies q(x) by exp(-t (w . x)²), until the moment
along w is 95% of the cap. If that loses more than xi, it solves the linear program instead. So long
dirty points keep whatever weight the clean ones leave room for, as they would under the q of
greatest total weight. On the sphere, and under label noise, this learner is `abl`.
"""

import numpy as np

from halfspaces.core.colours import ROSE
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Round, Stage, Task
from halfspaces.core.oracle import Oracle
from halfspaces.learners.localization import abl

Constants = abl.Constants


def learn(oracle: Oracle, task: Task, constants: Constants) -> Array:
    return abl.run(figure_1 if task.noise == "malicious" else abl.figure_3, oracle, task, constants)


def figure_1(oracle: Oracle, stage: Stage, task: Task, constants: Constants) -> Round:
    x = oracle.draw(constants.n(oracle.d), stage.band)  # steps 1 and 2(e)
    q = abl.figure_2(x, stage, constants, suspect=np.zeros(len(x)))  # step 2(a)
    return abl.label_and_minimize(x, q, oracle, stage, task, constants)


LEARNER = abl.LEARNER.variant(
    "abl-as-printed", "As printed, no norm cap", learn, colour=ROSE, marker="D"
)
