"""Aim, with a share of its points spent on making Figure 2 downweight the clean ones.

Figure 2 lowers the weight of every point that is long in a direction over the cap. The bait puts
a direction over it, so that the clean points which would resist the attack lose weight too.
"""

from halfspaces.core.geometry import Array
from halfspaces.core.schema import Number
from halfspaces.problems.families import searched
from halfspaces.problems.noise.malicious import View, aim


class Attack(aim.Attack):
    bait_share: Number = searched(0.25, 0.02, 0.9, logarithmic=True)
    bait_length: Number = searched(2, 0.5, 30, logarithmic=True)  # over what passes Figure 2
    bait_psi: Number = searched(2, 0, 3.14)
    bait_depth: Number = searched(0.9, -0.999, 0.999)

    def points(self, view: View) -> Array:
        heading = view.heading(self.bait_psi, self.anchor)
        bait = view.push(self.bait_length * view.hidden_length, self.bait_depth, heading)
        return view.mixed(super().points(view), bait, self.bait_share)
