"""A swing whose heading and length are set from the learner's present error.

In the plane tangent at the target, let a be that error. The attack aims at an error c of a given
size, at the widest angle from a that a step within the learner's ball allows.
"""

from math import acos, atan2, cos, hypot, pi, sin

from halfspaces.core.geometry import Array, angle
from halfspaces.core.schema import Number, Positive
from halfspaces.problems.families import Family, searched
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack, Family):
    # `early` values are for all rounds but the last.
    size: Number = searched(1.05, 0.5, 3, logarithmic=True)  # |c|, over pi epsilon 2^(rounds left)
    early_size: Number = searched(0.45, 0.1, 3, logarithmic=True)
    reach: Number = searched(1.1, 0.3, 2, logarithmic=True)  # the step, over the ball's radius
    early_reach: Number = searched(0.9, 0.2, 2, logarithmic=True)
    lean: Number = searched(0.1, -0.5, 1.5)  # the heading: 0 along the step, 1 along c
    length: Number = searched(1.2, 0.3, 20, logarithmic=True)  # over what just passes Figure 2
    early_length: Number = searched(1.2, 0.3, 20, logarithmic=True)
    active: Number = searched(0.95, 0.4, 10, logarithmic=True)  # over what keeps its hinge active
    depth: Number = searched(0.999, 0, 0.999)
    anchor: Number = searched(0, 0, 1)  # towards the weak direction of a product marginal
    last_band: Positive = 3  # over epsilon, for a learner that announces no rounds

    def points(self, view: View) -> Array:
        stage, left = view.stage, view.rounds_left(self.last_band)
        size, reach, length = (self.size, self.reach, self.length)
        if left:
            size, reach, length = (self.early_size, self.early_reach, self.early_length)
        a = max(angle(stage.u, view.problem.target), 1e-9 * stage.r)
        c, step = min(size * pi * view.problem.epsilon * 2**left, pi / 2), reach * stage.r

        bearing = acos(min(max((a**2 + c**2 - step**2) / (2 * a * c), -1), 1))  # from a to c
        along, across = c * cos(bearing) - a, c * sin(bearing)
        psi = (1 - self.lean) * atan2(across, along) + self.lean * bearing
        # A longer point would be classified correctly, and stop pulling, before c is reached.
        travel = max(min(hypot(along, across), step), 1e-3 * step)
        pulling = self.active * (stage.tau + self.depth * stage.b) / travel
        heading = view.heading(psi, self.anchor)
        return view.push(min(length * view.hidden_length, pulling), self.depth, heading)
