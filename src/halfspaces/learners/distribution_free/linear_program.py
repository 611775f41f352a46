"""The realizable case: any halfspace consistent with the sample, by linear programming."""

import numpy as np
from scipy.optimize import linprog

from halfspaces.core.colours import BLACK
from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, Stalled, Task
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Schema
from halfspaces.learners import Learner


def learn(oracle: Oracle, task: Task, constants: Schema) -> Array:
    z = Sample.of(*oracle.labelled(task.samples)).z
    solved = linprog(np.zeros(oracle.d), -z, -np.ones(len(z)), bounds=(None, None))
    if not solved.success:
        raise (Infeasible if solved.status == 2 else Stalled)(solved.message)
    return np.asarray(solved.x)


LEARNER = Learner("linear-program", "Linear program", learn, colour=BLACK, marker="*")
