"""The realizable case: any halfspace consistent with the sample, by linear programming."""

import numpy as np
from scipy.optimize import linprog

from halfspaces.core.geometry import Array
from halfspaces.core.learning import Infeasible, MassartTask, Stalled
from halfspaces.core.oracle import Oracle
from halfspaces.core.sample import Sample
from halfspaces.core.schema import Schema

Constants = Schema


def learn(oracle: Oracle, task: MassartTask, constants: Constants) -> Array:
    z = Sample.of(*oracle.labelled(task.samples)).z
    solved = linprog(np.zeros(oracle.d), -z, -np.ones(len(z)), bounds=(None, None))
    if not solved.success:
        raise (Infeasible if solved.status == 2 else Stalled)(solved.message)
    return np.asarray(solved.x)
