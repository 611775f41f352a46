"""Flips that push a one-shot learner to a hypothesis W of error epsilon.

With z = y x written as p along W and q across it, away from the target, the flipped points
have q < lean p - level / K(p), and the level gives them mass eta.
"""

from functools import cache
from math import pi, tan

import numpy as np

from halfspaces.core.geometry import Array, Mask, classify, rotate
from halfspaces.problems.marginals._spherical import Spherical
from halfspaces.problems.noise.label import BUDGET, Region
from halfspaces.problems.problem import Problem


def planar_region(problem: Problem, lean: float, h: float) -> Region:
    from halfspaces.problems.boosting import flip_gain

    if not isinstance(problem.marginal, Spherical):
        raise ValueError("this attack needs the sphere or the Gaussian; restrict it with `only`")
    theta = pi * problem.epsilon
    along, across = (rotate(problem.target, problem.side, at) for at in (theta, theta + pi / 2))
    level = _level(problem.marginal, theta, lean, h, BUDGET * problem.eta)

    def flipped(x: Array) -> Mask:
        y = classify(problem.target, x)
        p, q = y * (x @ along), y * (x @ across)
        return q < lean * p - level / flip_gain(p, h)

    return flipped


@cache
def _level(marginal: Spherical, theta: float, lean: float, h: float, mass: float) -> float:
    from scipy.optimize import brentq

    from halfspaces.problems.boosting import flip_gain, signed_grid

    p, widths = signed_grid(theta, min(marginal.radius or 8, 8))
    weights, gain = 2 * marginal.density(p) * widths, flip_gain(p, h)

    def excess(level: float) -> float:
        cut = np.minimum(p / tan(theta), lean * p - level / gain)
        return float(weights @ marginal.tail_given(p, -cut)) - mass

    return float(brentq(excess, -20, 40, xtol=1e-5))
