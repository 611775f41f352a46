"""Points that push one way in one round and another way in the next.

A band centred on a wrong hypothesis throws the hinge minimizer past the target. So an error is
cheapest from the opposite side: make one in the second-last round, then pull through or across
the target. Each round has one point, y x = L (cos psi v + sin psi e) - depth b u, where v leads
away from the target and e is orthogonal to u and v. L is measured against (tau + b) / r, the
greatest length at which the point keeps pulling across the whole ball.
"""

from typing import ClassVar

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number, Positive
from halfspaces.problems.families import Family, searched
from halfspaces.problems.noise.malicious import MaliciousAttack, View


class Attack(MaliciousAttack, Family):
    starts: ClassVar = [
        {},
        {"psi_1": 0.1, "psi_2": 0.1},
        {"psi_0": 1.8, "psi_1": 0.1, "psi_2": 0.1},
        {"psi_0": 0.1, "psi_1": 0.1, "psi_2": 0.1, "length_0": 2.5, "depth_0": 0.3},
    ]

    # The digit is the number of rounds that follow; 2 serves all the earlier rounds too.
    length_0: Number = searched(1, 0.4, 20, logarithmic=True)
    length_1: Number = searched(2.2, 0.4, 20, logarithmic=True)
    length_2: Number = searched(4, 0.4, 20, logarithmic=True)
    psi_0: Number = searched(3, 0, 3.14)
    psi_1: Number = searched(3, 0, 3.14)
    psi_2: Number = searched(3, 0, 3.14)
    depth_0: Number = searched(0.999, 0, 0.999)
    depth_1: Number = searched(0.999, 0, 0.999)
    longest: Number = searched(1.2, 0.4, 20, logarithmic=True)  # over what just passes Figure 2
    anchor: Number = searched(0, 0, 1)  # towards the weak direction of a product marginal
    last_band: Positive = 3  # over epsilon, for a learner that announces no rounds

    def points(self, view: View) -> Array:
        length, psi, depth = [
            (self.length_0, self.psi_0, self.depth_0),
            (self.length_1, self.psi_1, self.depth_1),
            (self.length_2, self.psi_2, self.depth_1),
        ][min(view.rounds_left(self.last_band), 2)]
        stage = view.stage
        length = min(length * (stage.tau + stage.b) / stage.r, self.longest * view.hidden_length)
        return view.push(length, depth, view.heading(psi, self.anchor))
