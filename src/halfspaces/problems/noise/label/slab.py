"""Flips, within a slab around the target's boundary, the points that pull hardest one way.

These are the x with |w* . x| < beta and y (v . x) <= -T, where T gives them mass eta.
"""

from typing import Annotated

import numpy as np
from pydantic import Field

from halfspaces.core.geometry import Band, classify
from halfspaces.core.schema import Number
from halfspaces.problems.noise.label import BUDGET, LabelAttack, Region
from halfspaces.problems.problem import Problem

CUTS = np.linspace(-6, 6, 241)


class Attack(LabelAttack):
    beta: Annotated[Number, Field(gt=0, le=100)] = 6  # in units of epsilon

    def region(self, problem: Problem) -> Region:
        target, v = problem.target, problem.side
        slab = Band(target, self.beta * problem.epsilon)
        masses = np.maximum.accumulate(problem.marginal.slab_mass(slab, v, CUTS)[::-1])
        cut = np.interp(BUDGET * problem.eta, masses, CUTS[::-1], left=np.inf)
        return lambda x: slab.contains(x) & (classify(target, x) * (x @ v) <= -cut)
